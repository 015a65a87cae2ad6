import type { Settings } from '../settings';
import type { Feat, Sport } from '../sport';
import { boxScore } from './box-score';
import type { HeadStart, PeriodGame, Turn } from './game';
import { commentary, situation } from './narration';
import { periodOdds } from './odds';
import { outlooksOf } from './outlook';
import { apply, pastTurns, prompt, start, type PeriodState } from './play';
import { score } from './score';
import { parseFinal, shortcut } from './totals';

export type PeriodSport<Handicap extends HeadStart & Settings, T extends Turn> = Sport<
  Settings,
  Handicap,
  PeriodState<Handicap, T>
>;

/** What a sport says for itself, beside the rules of a turn. */
type Profile<H extends HeadStart & Settings, T extends Turn> = Pick<
  PeriodSport<H, T>,
  'id' | 'name' | 'shortName' | 'tagline' | 'opening' | 'handicap' | 'guide' | 'blankSheet'
> & {
  /** A typical final score. */
  readonly example: string;
  readonly feats?: readonly Feat<PeriodState<H, T>>[];
};

/** Makes a whole sport from the rules of one turn. */
export function periodSport<H extends HeadStart & Settings, T extends Turn>(
  game: PeriodGame<H, T>,
  { example, feats = [], ...profile }: NoInfer<Profile<H, T>>,
): PeriodSport<H, T> {
  const { words } = game;
  const outlooks = outlooksOf(game);
  const bestTurn: Feat<PeriodState<H, T>> = {
    key: 'bestTurn',
    label: `Biggest ${words.period}`,
    unit: words.unit,
    measure: (state) => pastTurns(state).reduce((best, { points }) => Math.max(best, points), 0),
  };
  return {
    ...profile,
    rules: { fields: [], defaults: {}, describe: () => '', lengths: [] },
    overtimeBadge: words.numbersOn ? 'Extras' : 'OT',
    tallyUnit: () => words.unit,
    start: (terms) => start(game, terms),
    prompt,
    shortcut: (state) => shortcut(game, state),
    apply: (state, entry) => apply(game, state, entry),
    choices: null,
    score: (state) => score(game, state),
    stretches: (state) => [
      { label: words.turn, completed: pastTurns(state).length },
      { label: words.period, completed: state.period + (state.turn ? 0 : 1) },
    ],
    situation: (state, names) => situation(game, state, names),
    commentary: (step, names) => commentary(game, step, names),
    boxScore: (timeline) => boxScore(game, timeline),
    parseFinal: (text, terms) => parseFinal(game, outlooks, text, terms.handicaps, example),
    exampleFinal: () => example,
    odds: periodOdds(game, outlooks),
    feats: [bestTurn, ...feats],
  };
}

/** A record for the most of something by one side in a game. Turns typed as totals add nothing. */
export function sideFeat<T extends Turn>(
  named: Omit<Feat, 'measure'>,
  count: (turn: T) => number,
): Feat<PeriodState<HeadStart, T>> {
  return {
    ...named,
    measure(state) {
      const counts = { home: 0, visitor: 0 };
      for (const { side, turn } of pastTurns(state)) counts[side] += turn ? count(turn) : 0;
      return Math.max(counts.home, counts.visitor);
    },
  };
}
