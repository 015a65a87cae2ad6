import { SIDE_LABELS, type PerSide } from '../../base/side';
import type { BlankSheet } from '../core/paper';
import type { Settings } from '../core/settings';
import type { Feat, Sport } from '../core/sport';
import type { GameTurn } from '../turn/turn';
import { boxScore, matchCounts } from './box-score';
import type { GameHandicap, PeriodGame } from './game';
import { commentary, rollFor, situation } from './narration';
import { periodOdds } from './odds';
import { apply, pastTurns, prompt, start, startingTotals, type PeriodState } from './play';
import { pointsTablesOf } from './points-tables';
import { score } from './score';
import { parseFinal, shortcut } from './totals';

export type PeriodSport = Sport<Settings, GameHandicap, PeriodState>;

/** What a sport must supply besides the rules of a turn: its names, board, handicap and guide. */
type PeriodSportDetails = Pick<
  PeriodSport,
  | 'id'
  | 'name'
  | 'shortName'
  | 'tagline'
  | 'sides'
  | 'board'
  | 'opening'
  | 'rules'
  | 'handicap'
  | 'guide'
> & {
  readonly blankSheet: (
    rules: Settings,
    handicaps: PerSide<GameHandicap>,
  ) => Omit<BlankSheet, 'headStart'>;
  /** A typical final score. */
  readonly example: (rules: Settings) => string;
  readonly feats?: readonly Feat<PeriodState>[];
};

/** Makes a whole sport from the rules of one turn. */
export function periodSport(
  game: PeriodGame,
  { example, blankSheet, feats = [], ...profile }: PeriodSportDetails,
): PeriodSport {
  const { words } = game;
  const tables = pointsTablesOf(game);
  const bestTurn: Feat<PeriodState> = {
    key: 'bestTurn',
    label: `${game.lowWins ? 'Worst' : 'Biggest'} ${words.period.one}`,
    unit: words.unit.one,
    measure: (state) => pastTurns(state).reduce((best, { points }) => Math.max(best, points), 0),
  };
  return {
    ...profile,
    overtimeBadge: words.numbersOn ? 'Extras' : words.badge,
    lowWins: game.lowWins,
    canDraw: () => game.draws,
    tallyUnit: () => words.unit.one,
    tallyPlural: words.unit.many,
    start: (terms) => start(game, terms),
    prompt,
    shortcut: (state) => shortcut(game, state),
    apply: (state, entry) => apply(game, state, entry),
    choices: null,
    score: (state) => score(game, state),
    stretches: (state) => [
      { label: words.turn, completed: pastTurns(state).length },
      { label: words.period.one, completed: state.period + (state.turn ? 0 : 1) },
    ],
    situation: (state, names) => situation(game, state, names),
    rollFor: (state) => rollFor(game, state),
    commentary: (step, names) => commentary(game, step, names),
    boxScore: (timeline, names = SIDE_LABELS) => boxScore(game, timeline, names),
    counts: (timeline) => matchCounts(game, timeline),
    blankSheet: (rules, handicaps) => ({
      ...blankSheet(rules, handicaps),
      headStart: startingTotals(game, handicaps),
    }),
    parseFinal: (text, terms, names) =>
      parseFinal(game, tables, text, terms, () => example(terms.rules), names),
    exampleFinal: example,
    odds: periodOdds(game, tables),
    feats: [bestTurn, ...feats],
  };
}

/** A record for the most of something by one side in a match. Turns typed as totals add nothing. */
export function sideFeat(
  named: Omit<Feat, 'measure'>,
  count: (turn: GameTurn) => number,
): Feat<PeriodState> {
  return {
    ...named,
    measure(state) {
      const counts = { home: 0, visitor: 0 };
      for (const { side, turn } of pastTurns(state)) counts[side] += turn ? count(turn) : 0;
      return Math.max(counts.home, counts.visitor);
    },
  };
}
