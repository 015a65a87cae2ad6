import type { Sport } from '../sports/sport';
import { formatChance } from '../words';
import { chanceFor, type Played } from './played';

export interface Mark {
  readonly match: Played;
  readonly figure: string;
  readonly unit: string;
}

export interface RecordEntry {
  readonly label: string;
  /** Best first. Of equal marks, the earliest holds the record. */
  readonly marks: readonly Mark[];
}

interface Measure {
  readonly label: string;
  /** Higher is better, and only what is above 0 counts. */
  rank(match: Played): number;
  mark(match: Played): Omit<Mark, 'match'>;
}

const PLACES = 3;
/** Below this, a side is an underdog and not just the loser of a rounding. */
const UNDERDOG = 0.5 - 1e-9;

function counting(label: string, rank: Measure['rank'], unit?: string): Measure {
  return {
    label,
    rank,
    mark: (match) => ({
      figure: String(rank(match)),
      unit: (unit ?? match.unit) + (rank(match) === 1 ? '' : 's'),
    }),
  };
}

const winnersChance = (match: Played): number => chanceFor(match, match.outcome.winner);

function measuresOf(sport: Sport): Measure[] {
  return [
    counting('Highest score', ({ outcome: { tally } }) => Math.max(tally.home, tally.visitor)),
    counting('Biggest comeback', ({ feats }) => feats.comeback ?? 0),
    {
      label: 'Least likely upset',
      rank: (match) => UNDERDOG - winnersChance(match),
      mark: (match) => ({ figure: formatChance(winnersChance(match), 1), unit: 'chance' }),
    },
    ...sport.feats.map(({ key, label, unit }) =>
      counting(label, ({ feats }) => feats[key] ?? 0, unit),
    ),
    counting('Widest margin', ({ outcome: { tally } }) => Math.abs(tally.home - tally.visitor)),
  ];
}

export function recordBook(sport: Sport, played: readonly Played[]): RecordEntry[] {
  const matches = played.filter((match) => match.sport === sport.id);
  return measuresOf(sport).map(({ label, rank, mark }) => ({
    label,
    marks: matches
      .map((match) => ({ match, value: rank(match) }))
      .filter(({ value }) => value > 0)
      .sort((a, b) => b.value - a.value || a.match.playedAt - b.match.playedAt)
      .slice(0, PLACES)
      .map(({ match }) => ({ match, ...mark(match) })),
  }));
}
