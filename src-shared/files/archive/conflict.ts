import { unwrap } from '../../base/result';
import { dashed, formatCount, listed } from '../../base/words';
import { describePolicy } from '../../handicap/policy';
import type { Preset } from '../../handicap/preset';
import { decodeTournament } from '../../library/codec/decode-tournament';
import type { StoredTournament } from '../../library/codec/stored-tournament';
import type { Collection } from '../../library/collections';
import type { Match } from '../../match/match';
import type { Season } from '../../season/season';
import type { SportCatalogue } from '../../sports/core/catalogue';
import type { Sport } from '../../sports/core/sport';
import { formatRating } from '../../teams/rating';
import { TEAM_COLOURS, type Team } from '../../teams/team';
import { summaryOf } from '../../tournament/view/summarise';

export const CHOICES = ['keep', 'replace', 'copy'] as const;
/** Keep ours, replace ours with the file's, or add the file's as a copy. */
export type ImportChoice = (typeof CHOICES)[number];

/** Enough of one version of a record to choose by. */
export interface RecordVersion {
  readonly name: string;
  readonly facts: string;
  readonly updatedAt?: number;
}

/** A record that is both here and in the file, and differs. A tournament stands for its matches. */
export interface Conflict {
  readonly collection: Collection;
  readonly ours: RecordVersion;
  readonly theirs: RecordVersion;
}

/** A game, by the first of its rules that the `other` version of it lacks. */
export function gameVersion(sport: Sport, other: Sport): RecordVersion {
  const theirs = new Set(ruleLinesOf(other));
  const facts = ruleLinesOf(sport).find((line) => !theirs.has(line)) ?? sport.tagline;
  return { name: sport.name, facts };
}

function ruleLinesOf(sport: Sport): string[] {
  return sport
    .guide()
    .flatMap(({ rules, table }) => [
      ...rules.map(({ text }) => text),
      ...(table?.rows ?? []).map((row) => row.join(' · ')),
    ]);
}

export function teamVersion(
  { name, short, colour, handicaps, style, ratings = {} }: Team,
  sports: SportCatalogue,
): RecordVersion {
  const own = Object.entries(handicaps).map(([id, given]) => {
    const { name, handicap } = sports.get(id);
    return `${name}: ${handicap.describe({ ...handicap.defaults, ...given })}`;
  });
  const rated = Object.entries(ratings).map(
    ([id, rating]) => `${sports.find(id)?.name ?? id}: rated ${formatRating(rating)}`,
  );
  const colourName = TEAM_COLOURS.find(({ hex }) => hex === colour)?.name ?? colour;
  return {
    name,
    facts: [short, colourName, ...(style ? [style] : []), ...own, ...rated].join(' · '),
  };
}

export function presetVersion(
  { name, sport, policy }: Preset,
  sports: SportCatalogue,
): RecordVersion {
  return { name, facts: describePolicy(sports.get(sport), policy) };
}

export function seasonVersion({ name, competitions }: Season): RecordVersion {
  const begun = competitions.filter(
    ({ field, members }) => !field || members.some(({ places }) => places),
  );
  const all = listed(competitions.map((each) => each.name));
  return { name, facts: `${all} · ${begun.length} of ${competitions.length} with a field` };
}

export function tournamentVersion(stored: StoredTournament, sports: SportCatalogue): RecordVersion {
  const { name, played, total, updatedAt } = summaryOf(unwrap(decodeTournament(stored, sports)));
  return { name, facts: `${formatCount(played)} of ${formatCount(total)} played`, updatedAt };
}

export function matchVersion({ teams, outcome, updatedAt }: Match): RecordVersion {
  const facts = outcome ? dashed(outcome.scoreline) : 'Unfinished';
  return { name: `${teams.home.name} v ${teams.visitor.name}`, facts, updatedAt };
}
