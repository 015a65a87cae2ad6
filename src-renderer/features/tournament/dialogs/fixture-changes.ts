import { at } from '../../../../src-shared/base/arrays';
import { inProse } from '../../../../src-shared/base/words';
import type { FixtureTime } from '../../../../src-shared/tournament/edit/fixtures';
import type { Plan } from '../../../../src-shared/tournament/layout/plan';
import type { EntrantKey } from '../../../../src-shared/tournament/setup/entrant';
import { entrantOf, type Tournament } from '../../../../src-shared/tournament/tournament';
import type { Fixture } from '../../../../src-shared/tournament/view/fixture';
import { goesByDate } from '../../../../src-shared/tournament/view/listed-schedule';
import { homeFirst } from '../../../../src-shared/tournament/view/meeting-words';
import type { Option } from '../../../ui/option';

/** "Owls v Foxes" */
export function pairingOf(fixture: Fixture): string {
  return homeFirst(fixture)
    .map(({ label }) => inProse(label))
    .join(' v ');
}

/** A league's rounds by their numbers, and then one that it does not have yet. */
export function roundOptions({ stages }: Plan): Option<number>[] {
  const { rounds } = at(stages, 0);
  return [
    ...rounds.map(({ number, name }) => ({ value: number, label: name })),
    { value: at(rounds, rounds.length - 1).number + 1, label: 'A new last round' },
  ];
}

/** Says which of two teams already play at that time, in any fixture but `own`. Null if neither does. */
export function doubleBooking(
  tournament: Tournament,
  teams: readonly EntrantKey[],
  { round, date }: FixtureTime,
  own?: number,
): string | null {
  const { state, plan } = tournament.journal;
  const inRound = at(plan.stages, 0).rounds.find(({ number }) => number === round)?.fixtures ?? [];
  const onDay = [...plan.dates].flatMap(([fixture, day]) => (day === date ? fixture : []));
  const others = (date || goesByDate(plan) ? onDay : inRound).filter((key) => key !== own);
  const names = teams
    .filter((team) => others.some((fixture) => state.occupantsOf(fixture).includes(team)))
    .map((team) => inProse(entrantOf(tournament, team).name));
  if (names.length === 0) return null;
  return `That makes a second match ${date ? 'on that day' : 'in that round'} for ${names.join(' and ')}.`;
}
