import { at } from '../../base/arrays';
import { SIDES } from '../../base/side';
import { counted, formatChance, formatCount } from '../../base/words';
import { hasNoDice, timelineOf, type Match } from '../../match/match';
import type { MatchCount, Sport } from '../../sports/core/sport';
import type { Badge } from '../../teams/team';
import { ranked, type Ranked } from '../ranking';

interface TeamCount {
  /** Those in which it was counted. */
  games: number;
  /** The sum or, of a `best`, the greatest. */
  value: number;
  tries: number;
}

/** One of a game's counts over many matches. */
export interface CountTotal {
  readonly label: string;
  readonly kind: MatchCount['kind'];
  /** By team id. */
  readonly teams: Map<string, TeamCount>;
}

/** Plain data, so that it can pass to a worker and back. */
export interface CountTotals {
  /** How many matches had dice to count. */
  matches: number;
  readonly counts: Map<string, CountTotal>;
}

export function noTotals(): CountTotals {
  return { matches: 0, counts: new Map() };
}

/** Adds a finished match to `totals`, in place. One with no dice to replay adds nothing. */
export function addMatch(totals: CountTotals, sport: Sport, match: Match): void {
  if (!match.outcome || hasNoDice(match)) return;
  const timeline = timelineOf(sport, match);
  const counts = timeline.ok ? sport.counts(timeline.value) : [];
  if (counts.length > 0) totals.matches++;
  const uses = new Map<string, number>();
  for (const count of counts) {
    const { label, kind } = count;
    // An invented game may give a row the name of a count that every game has, such as "Rolls".
    uses.set(label, (uses.get(label) ?? 0) + 1);
    const key = `${uses.get(label)} ${label}`;
    const total = totals.counts.get(key) ?? { label, kind, teams: new Map<string, TeamCount>() };
    totals.counts.set(key, total);
    for (const side of SIDES) {
      const { id } = match.teams[side];
      const { games, value, tries } = total.teams.get(id) ?? { games: 0, value: 0, tries: 0 };
      total.teams.set(id, {
        games: games + 1,
        value: kind === 'best' ? Math.max(value, count.values[side]) : value + count.values[side],
        tries: tries + (count.kind === 'share' ? count.tries[side] : 0),
      });
    }
  }
}

export interface LeaderLine {
  readonly team: Badge;
  readonly value: number;
  readonly games: number;
  /** The value in words: "41", "3.42", "67.5%" */
  readonly figure: string;
  /** What the figure comes from: "12 matches", "41 in 12", "27 of 40". */
  readonly basis: string;
}

export interface LeaderBoard {
  readonly key: string;
  readonly label: string;
  /** The games that a team needs to be ranked. Above 1 only for an average or a share. */
  readonly leastGames: number;
  readonly lines: readonly Ranked<LeaderLine>[];
}

export const LEADER_ORDERS = [
  { label: 'Most in all', perGame: false, fewest: false },
  { label: 'Most a match', perGame: true, fewest: false },
  { label: 'Fewest in all', perGame: false, fewest: true },
  { label: 'Fewest a match', perGame: true, fewest: true },
] as const;

export type LeaderOrder = (typeof LEADER_ORDERS)[number];

/** Ranks `teams` in each count, but for those that never happened at all. */
export function leaderBoards(
  { counts }: CountTotals,
  teams: readonly Badge[],
  { perGame, fewest }: LeaderOrder,
): LeaderBoard[] {
  return [...counts].flatMap(([key, { label, kind, teams: byTeam }]) => {
    const all = [...byTeam.values()];
    if (all.every(({ value }) => value === 0)) return [];
    const measure = MEASURES[kind === 'sum' && perGame ? 'average' : kind];
    const leastGames = measure.needsGames ? halfTheUsual(all.map(({ games }) => games)) : 1;
    const entered = teams.flatMap((team) => {
      const count = byTeam.get(team.id);
      const value = count && count.games >= leastGames ? measure.value(count) : NaN;
      return count && !Number.isNaN(value) ? { team, count, value } : [];
    });
    const lines = ranked(entered, ({ value }) => value, fewest).map(({ place, item }) => ({
      place,
      item: {
        team: item.team,
        value: item.value,
        games: item.count.games,
        figure: measure.text(item.value),
        basis: measure.basis(item.count),
      },
    }));
    return { key, label, leastGames, lines };
  });
}

/** What the boards were counted from, out of `scored` matches with a score, and who is left out. */
export function leadersNote(
  { matches }: CountTotals,
  scored: number,
  boards: readonly LeaderBoard[],
): string {
  const least = Math.max(...boards.map(({ leastGames }) => leastGames));
  const from = `From the dice of ${counted(matches, 'match', 'matches')}`;
  const typed = scored > matches ? `, leaving out ${formatCount(scored - matches)} typed in` : '';
  const needed = least > 1 ? ` An average or a share needs ${least} matches to be ranked.` : '';
  return `${from}${typed}.${needed}`;
}

interface CountMeasure {
  /** One lucky game could otherwise lead it. */
  readonly needsGames?: true;
  value(count: TeamCount): number;
  text(value: number): string;
  basis(count: TeamCount): string;
}

const WHOLE: CountMeasure = {
  value: ({ value }) => value,
  text: formatCount,
  basis: ({ games }) => counted(games, 'match', 'matches'),
};

const MEASURES: Readonly<Record<MatchCount['kind'] | 'average', CountMeasure>> = {
  sum: WHOLE,
  best: WHOLE,
  average: {
    needsGames: true,
    value: ({ value, games }) => value / games,
    text: (value) => value.toFixed(2),
    basis: ({ value, games }) => `${formatCount(value)} in ${formatCount(games)}`,
  },
  share: {
    needsGames: true,
    value: ({ value, tries }) => value / tries,
    text: (value) => formatChance(value, 1),
    basis: ({ value, tries }) => `${formatCount(value)} of ${formatCount(tries)}`,
  },
};

/** Half the median, rounded up. */
function halfTheUsual(games: readonly number[]): number {
  const sorted = games.toSorted((a, b) => a - b);
  return Math.ceil(at(sorted, (sorted.length - 1) >> 1) / 2);
}
