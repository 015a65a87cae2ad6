import { nameKey } from '../../src-shared/base/name';
import { listed } from '../../src-shared/base/words';
import { quoted } from '../../src-shared/files/text/remark';
import { changeRounds } from '../../src-shared/tournament/edit/rounds';
import { withRoundSetting } from '../../src-shared/tournament/layout/round-settings';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { roundsOf, type Round } from '../../src-shared/tournament/view/fixture';
import { must, UsageError, type FlagGroup, type Flags } from './flags';

const ROUNDS_TOLD = 12;

export const ROUND_FLAGS: FlagGroup['flags'] = [
  ['--round-name <USUAL=NEW>', 'rename a round: "Semi-finals=Final Four" (repeatable)'],
  ['--neutral-round <USUAL>', 'nobody is at home in that round: Final (repeatable)'],
];

/** A new tournament, with any rounds that the flags rename or make neutral. */
export function withRoundFlags(tournament: Tournament, flags: Flags): Tournament {
  let { format } = tournament;
  for (const text of flags.all('--round-name')) {
    const [, usual, name] = /^([^=]*)=(.*\S.*)$/s.exec(text) ?? [];
    if (usual === undefined) {
      throw new UsageError(`--round-name takes USUAL=NEW, as in Final=Cup, not ${quoted(text)}.`);
    }
    format = withRoundSetting(format, roundCalled(tournament, '--round-name', usual), { name });
  }
  for (const usual of flags.all('--neutral-round')) {
    const round = roundCalled(tournament, '--neutral-round', usual);
    format = withRoundSetting(format, round, { neutral: true });
  }
  if (format === tournament.format) return tournament;
  return must(changeRounds(tournament, format, tournament.createdAt), '--round-name').tournament;
}

function roundCalled(tournament: Tournament, flag: string, name: string): Round {
  const keyOf = (text: string): string => nameKey(text).replaceAll('’', "'");
  const rounds = roundsOf(tournament);
  const round = rounds.find(({ usualName }) => keyOf(usualName) === keyOf(name));
  if (round) return round;
  const names = rounds.slice(-ROUNDS_TOLD).map(({ usualName }) => usualName);
  const which = rounds.length > ROUNDS_TOLD ? 'last rounds' : 'rounds';
  throw new UsageError(
    `${flag}: there is no round called ${quoted(name)}. The ${which} are ${listed(names)}.`,
  );
}
