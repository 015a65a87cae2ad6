import { describePolicy } from '../handicap/policy';
import type { Preset } from '../library/preset';
import type { Shelf } from '../library/shelf';
import { TEAM_COLOURS, type Team } from '../library/team';
import type { Match } from '../match/match';
import { sportById } from '../sports/list';
import { summaryOf, type Tournament } from '../tournament/tournament';
import { dashed, formatCount } from '../words';

export const CHOICES = ['keep', 'replace', 'copy'] as const;
/** Keep ours, replace ours with the file's, or add the file's as a copy. */
export type Choice = (typeof CHOICES)[number];

/** Enough of one version of a record to choose by. */
export interface Version {
  readonly name: string;
  readonly facts: string;
  readonly updatedAt?: number;
}

/** A record that is both here and in the file, and differs. A tournament stands for its matches. */
export interface Conflict {
  readonly shelf: Shelf;
  readonly ours: Version;
  readonly theirs: Version;
}

export function teamVersion({ name, short, colour, handicaps, style }: Team): Version {
  const own = Object.entries(handicaps).map(([id, given]) => {
    const { name, handicap } = sportById(id);
    return `${name}: ${handicap.describe({ ...handicap.defaults, ...given })}`;
  });
  const colourName = TEAM_COLOURS.find(({ hex }) => hex === colour)?.name ?? colour;
  return { name, facts: [short, colourName, ...(style ? [style] : []), ...own].join(' · ') };
}

export function presetVersion({ name, sport, policy }: Preset): Version {
  return { name, facts: describePolicy(sportById(sport), policy) };
}

export function tournamentVersion(tournament: Tournament): Version {
  const { name, played, total, updatedAt } = summaryOf(tournament);
  return { name, facts: `${formatCount(played)} of ${formatCount(total)} played`, updatedAt };
}

export function matchVersion({ teams, outcome, updatedAt }: Match): Version {
  const facts = outcome ? dashed(outcome.scoreline) : 'Unfinished';
  return { name: `${teams.home.name} v ${teams.visitor.name}`, facts, updatedAt };
}
