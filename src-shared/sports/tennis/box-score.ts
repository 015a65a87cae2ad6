import { perSide, SIDE_LABELS, type PerSide } from '../../base/side';
import { counted, dashed } from '../../base/words';
import type { BoxScore, BoxSection, GridCell } from '../core/paper';
import type { MatchCount, Timeline } from '../core/sport';
import { pointLabels } from './calls';
import type { TennisStep } from './play';
import { ralliesOf } from './rallies';
import type { TennisState } from './rally';
import { headStart, oneMore, prizeOf, serverOf, setsOf, type TennisScore } from './scoreboard';
import { isMatchTiebreak, makePair, setLabel } from './scoreline';
import { diceRows, formatRow, pointsOf, scoreRows, type FinishedPoint } from './statistics';
import { hasGames } from './terms';

export function boxScore({ state, steps }: Timeline<TennisState>, names = SIDE_LABELS): BoxScore {
  const points = pointsOf(steps);
  const withDice = points.filter((point) => point.ending !== 'unknown');
  const rows = [
    ...scoreRows(points, hasGames(state.terms.rules)),
    ...(withDice.length > 0 ? diceRows(withDice) : []),
  ].map((row) => ({ label: row.label, values: perSide((side) => formatRow(row, side)) }));
  const statistics: BoxSection[] = [{ kind: 'stats', title: 'Statistics', rows }];
  return {
    line: lineOf(state),
    sections: [
      ...(points.length > 0 ? statistics : []),
      ...gameGrid(points),
      ...pointGrid(points),
      ...playsSection(steps),
    ],
    notes: [...progressNote(state.score, names), ...diceNote(points.length, withDice.length)],
  };
}

/** The figures that need dice are left out unless every point was rolled. */
export function matchCounts({ state, steps }: Timeline<TennisState>): MatchCount[] {
  const points = pointsOf(steps);
  if (points.length === 0) return [];
  const allRolled = points.every(({ ending }) => ending !== 'unknown');
  return [
    ...scoreRows(points, hasGames(state.terms.rules)),
    ...(allRolled ? diceRows(points) : []),
  ];
}

function lineOf({ terms, score }: TennisState): BoxScore['line'] {
  const column = (label: string, counts: PerSide<number>): BoxScore['line'][number] => {
    return { label, values: perSide((side) => String(counts[side])) };
  };
  if (!hasGames(terms.rules)) {
    const start = headStart(terms, score.game);
    const parts = [column('Start', start), column('Won', score.won)];
    const total = column(score.game.kind === 'simple' ? 'Points' : 'Tie-break', score.points);
    return [...(start.home + start.visitor > 0 ? parts : []), total];
  }
  const sets = setsOf(score).map((set, index) => {
    const { games, tiebreak } = set;
    const label = setLabel(set, index);
    if (!tiebreak) return column(label, games);
    if (isMatchTiebreak(set)) return column(label, tiebreak);
    return { label, values: perSide((side) => `${games[side]} (${tiebreak[side]})`) };
  });
  return [...sets, column('Sets', score.sets)];
}

function progressNote(score: TennisScore, names: PerSide<string>): string[] {
  if (score.winner || score.game.kind !== 'game' || score.played === 0) return [];
  const { home, visitor } = pointLabels(score);
  return [`The game in progress stands at ${home}–${visitor}, ${names[serverOf(score)]} serving.`];
}

function diceNote(points: number, withDice: number): string[] {
  if (withDice === points) return [];
  if (withDice === 0)
    return ['Only who won each point was recorded, so there are no shot figures.'];
  const unknown = `Only the winner was recorded for ${counted(points - withDice, 'point')}.`;
  return [`${unknown} The figures from aces to the longest rally cover the other ${withDice}.`];
}

/** Gathers items under their labels, in order. */
function grouped<T>(items: readonly (readonly [label: string, item: T])[]): [string, T[]][] {
  const groups = new Map<string, T[]>();
  for (const [label, item] of items) {
    const group = groups.get(label);
    if (group) group.push(item);
    else groups.set(label, [item]);
  }
  return [...groups];
}

function grid(title: string, legend: string, cells: [string, GridCell][]): BoxSection[] {
  const rows = grouped(cells).map(([label, row]) => ({ label, cells: row }));
  return rows.length > 0 ? [{ kind: 'grid', title, legend, rows }] : [];
}

function setName(score: TennisScore): string {
  if (score.game.kind === 'simple') return 'Points';
  return score.game.kind === 'match-tiebreak' ? 'Match' : `Set ${score.finishedSets.length + 1}`;
}

function gameGrid(points: readonly FinishedPoint[]): BoxSection[] {
  const cells = points.flatMap(({ before, after, winner, server }): [string, GridCell][] => {
    const { kind } = before.game;
    if (prizeOf(before, after) === 'point' || (kind !== 'game' && kind !== 'tiebreak')) return [];
    const text = dashed(makePair(oneMore(before.games, winner)));
    return [[setName(before), { text, winner, marked: kind === 'game' && winner !== server }]];
  });
  return grid('Game by game', 'A marked game is a break of serve.', cells);
}

function pointGrid(points: readonly FinishedPoint[]): BoxSection[] {
  const counting = points.filter(({ before }) => before.game.kind !== 'game');
  const cells = counting.map(({ before, winner, server }): [string, GridCell] => {
    const text = dashed(makePair(oneMore(before.points, winner)));
    return [setName(before), { text, winner, marked: winner !== server }];
  });
  const simple = counting[0]?.before.game.kind === 'simple';
  const title = simple ? 'Point by point' : 'Tie-breaks, point by point';
  return grid(title, 'A marked point was won against the serve.', cells);
}

const POINTS_A_LINE = 10;

function lineName(score: TennisScore): string {
  const { game, games, played } = score;
  if (game.kind === 'game') return `${setName(score)}, game ${games.home + games.visitor + 1}`;
  if (game.kind !== 'simple') return `${setName(score)} tie-break`;
  return `From point ${played - (played % POINTS_A_LINE) + 1}`;
}

function playsSection(steps: readonly TennisStep[]): BoxSection[] {
  const rallies = ralliesOf(steps);
  const dice = rallies.flatMap(({ rolls }) => rolls.flatMap((roll) => roll.dice));
  if (dice.length === 0) return [];
  const lines = grouped(rallies.map(({ score, ...point }) => [lineName(score), point] as const));
  const legend = [
    'Each point’s rolls in order, and who won it. A + shows bonus spent on a shot.',
    ...(dice.some((die) => die.coloured)
      ? ['A coloured die is read first, for return steps.']
      : []),
  ].join(' ');
  return [
    {
      kind: 'plays',
      title: 'Every die',
      legend,
      lines: lines.map(([label, points]) => ({ label, text: '', points })),
    },
  ];
}
