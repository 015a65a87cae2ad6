import { formatChance } from '../base/words';
import { isUnderdog } from '../match/upset';
import type { Sport } from '../sports/core/sport';
import { type Played } from './played';

export interface RecordMark {
  readonly match: Played;
  readonly figure: string;
  readonly unit: string;
}

export interface RecordEntry {
  readonly label: string;
  /** Best first. Of equal marks, the earliest holds the record. */
  readonly marks: readonly RecordMark[];
}

interface RecordMeasure {
  readonly label: string;
  /** Higher is better, and only what is above 0 counts. */
  rank(match: Played): number;
  mark(match: Played): Omit<RecordMark, 'match'>;
}

const PLACES = 3;

function counting(label: string, rank: RecordMeasure['rank'], unit?: string): RecordMeasure {
  return {
    label,
    rank,
    mark(match) {
      const { one, many } =
        unit && unit !== match.unit.one ? { one: unit, many: `${unit}s` } : match.unit;
      return { figure: String(rank(match)), unit: rank(match) === 1 ? one : many };
    },
  };
}

const winnersChance = ({ chances, outcome: { winner } }: Played): number =>
  winner ? chances[winner] : 1;

const lowerScore = ({ outcome: { tally } }: Played): number => Math.min(tally.home, tally.visitor);

/** A winner that was picked has no score, which is not a score of 0. */
const LOWEST_SCORE: RecordMeasure = {
  ...counting('Lowest score', lowerScore),
  rank: (match) => (match.outcome.scoreline ? 1 / (1 + lowerScore(match)) : 0),
};

function measuresOf(sport: Sport): RecordMeasure[] {
  return [
    sport.lowWins
      ? LOWEST_SCORE
      : counting('Highest score', ({ outcome: { tally } }) => Math.max(tally.home, tally.visitor)),
    ...(sport.scoresOnly ? [] : [counting('Biggest comeback', ({ feats }) => feats.comeback ?? 0)]),
    {
      label: 'Least likely upset',
      rank: (match) =>
        isUnderdog(winnersChance(match), match.chances.draw) ? 1 - winnersChance(match) : 0,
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
