import { at, sum } from '../../base/arrays';
import { perSide, SIDES, type PerSide } from '../../base/side';
import { ordinal } from '../../base/words';
import type { BlankSheet, SheetBlock, SheetRow } from '../core/paper';
import type { Settings } from '../core/settings';
import { amountFor, varyingAmounts } from '../definition/amounts';
import type { GameDefinition } from '../definition/game-definition';
import { capitalised } from '../periods/narration';
import { planTurn, type PlannedRoll, type TurnPlan } from '../turn/plan';
import { amountName, sideLabelsIn } from './amount-words';
import { periodNoun, pointNoun } from './phrases';
import { reminderOf } from './reminder';
import { sampleTurns } from './sample-turns';
import { plannedRolls } from './turn-words';

/** With more periods than this, a sheet has one box for each. */
const MOST_IN_DETAIL = 5;
/** Boxes for extra periods. Beside a long turn there is room for fewer. */
const EXTRA_BOXES = { usual: 5, besideLong: 3 };
/** A long turn is written in lines of so many boxes. */
const LINE = 24;
const MOST_LINES = 10;

interface SheetTerms {
  readonly game: GameDefinition;
  readonly rules: Settings;
  readonly handicaps: PerSide<Settings>;
}

/** Some blocks, and what to write in them. */
interface SheetLayout {
  readonly blocks: readonly SheetBlock[];
  readonly keys: readonly string[];
}

/** A box for each die, for each roll or for each period, whichever suits the game. */
export function blankSheetOf(
  game: GameDefinition,
  rules: Settings,
  handicaps: PerSide<Settings>,
  readyMade: boolean,
): Omit<BlankSheet, 'headStart'> {
  const terms = { game, rules, handicaps };
  const plans = Array.from({ length: game.periods }, (_, period) =>
    perSide((side) => planTurn(game, { side, rules, handicap: handicaps[side] }, period)),
  );
  const { blocks, keys } =
    (plans.length <= MOST_IN_DETAIL && inDetail(terms, plans)) || byPeriod(terms);
  return {
    reminder: [...reminderOf(game, rules, handicaps, readyMade), ...keys],
    sides: sideLabelsIn(game),
    blocks: [
      ...blocks,
      extraBlock(game, blocks[0]?.unbroken ? EXTRA_BOXES.besideLong : EXTRA_BOXES.usual),
    ],
  };
}

function inDetail({ game }: SheetTerms, plans: readonly PerSide<TurnPlan>[]): SheetLayout | null {
  const points = pointNoun(game).many;
  const sides = plans.flatMap((plan) => SIDES.map((side) => plan[side]));
  const openEnded = sides.some((plan) => plannedRolls(plan) === null);
  const layout = (key: string, rowsOf: (plan: PerSide<TurnPlan>) => SheetRow[]): SheetLayout => ({
    keys: [key],
    blocks: plans.map((plan, period) => ({
      label: capitalised(
        `${plans.length > 1 ? `${ordinal(period + 1)} ` : ''}${game.words.period}`,
      ),
      rows: rowsOf(plan),
      total: capitalised(points),
      ...(openEnded && { unbroken: true }),
    })),
  });

  if (openEnded) {
    const ending = game.counters?.find(({ ends }) => ends);
    const ringed = ending ? `, and ring each roll that adds to the ${ending.name}` : '';
    const longest = Math.max(...[...new Set(sides)].map(longTurn));
    const lines = Math.min(Math.ceil(longest / LINE), MOST_LINES);
    return layout(`Write the ${points} of each roll in a box of its own${ringed}.`, () =>
      Array.from({ length: lines }, (_, line) => ({
        label: lines > 1 ? `${line * LINE + 1}–${(line + 1) * LINE}` : 'Each roll',
        cells: Math.min(longest, LINE),
      })),
    );
  }
  if (sides.some((plan) => plannedRolls(plan) !== 1)) {
    return layout(`Write the ${points} of each roll in a box of its own.`, (plan) => [
      sizedRow(
        'Each roll',
        perSide((side) => plannedRolls(plan[side]) ?? 1),
      ),
    ]);
  }
  const first = (plan: TurnPlan): PlannedRoll => at(plan.rolls, at(plan.parts, 0).roll);
  if (sides.some((plan) => !first(plan).values || first(plan).dice === 1)) return null;
  return layout('Write each die in a box of its own.', (plan) => {
    const { home, visitor } = perSide((side) => first(plan[side]));
    const dice = { home: home.dice, visitor: visitor.dice };
    const coloured = { home: home.reroll?.coloured ?? 0, visitor: visitor.reroll?.coloured ?? 0 };
    return [
      { ...sizedRow('Roll', dice), coloured },
      ...(home.reroll ? [sizedRow('Re-rolls', dice)] : []),
    ];
  });
}

export function sizedRow(label: string, sideCells: PerSide<number>): SheetRow {
  return { label, cells: Math.max(sideCells.home, sideCells.visitor), sideCells };
}

/** The rolls, leaving out called ones, that are enough for nearly every turn. */
function longTurn(plan: TurnPlan): number {
  const lengths = sampleTurns(plan, 60).map(
    (rolls) => rolls.filter(({ before }) => !before.called && !before.rerolling).length,
  );
  const mean = sum(lengths) / lengths.length;
  const variance = sum(lengths.map((length) => (length - mean) ** 2)) / lengths.length;
  return Math.ceil(mean + 2.2 * Math.sqrt(variance));
}

/** A number that changes from period to period is noted in the corner of each box. */
function byPeriod({ game, rules, handicaps }: SheetTerms): SheetLayout {
  const periods = Array.from({ length: game.periods }, (_, period) => period);
  const changing = varyingAmounts(game).flatMap(({ amount, path }) => {
    const values = perSide((side) =>
      periods.map((period) =>
        amountFor(amount, { side, rules, handicap: handicaps[side] }, game.periods, period),
      ),
    );
    const changes = SIDES.some((side) => new Set(values[side]).size > 1);
    return changes && path[0] !== 'extraTurn' ? [{ values, name: amountName(game, path) }] : [];
  });
  const noted = changing.filter(
    ({ values }, place) =>
      changing.findIndex((first) => JSON.stringify(first.values) === JSON.stringify(values)) ===
      place,
  );
  const hints = perSide((side) =>
    periods.map((period) => noted.map(({ values }) => at(values[side], period)).join('/')),
  );
  const { one, many } = periodNoun(game);
  return {
    keys: [
      `Write the ${pointNoun(game).many} of each ${one} in its box.`,
      ...(noted.length > 0
        ? [`In the corner is ${noted.map(({ name }) => name).join(' / ')}.`]
        : []),
    ],
    blocks: [
      {
        label: capitalised(game.periods > 1 ? many : one),
        heads: game.periods > 1 ? periods.map((period) => String(period + 1)) : undefined,
        rows: [{ label: capitalised(pointNoun(game).many), cells: game.periods, hints }],
        total: game.periods > 1 ? 'Total' : null,
      },
    ],
  };
}

function extraBlock(game: GameDefinition, cells: number): SheetBlock {
  const { extra = 'overtime', numbersOn } = game.words;
  const from = numbersOn ? game.periods + 1 : 1;
  return {
    label: capitalised(extra),
    extra: true,
    heads: Array.from({ length: cells }, (_, index) => String(from + index)),
    rows: [{ label: capitalised(pointNoun(game).many), cells }],
    total: 'Total',
  };
}
