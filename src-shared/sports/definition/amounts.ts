import { at } from '../../base/arrays';
import type { Side } from '../../base/side';
import type { Settings } from '../core/settings';
import type {
  Amount,
  FacesHandicap,
  GameDefinition,
  GameLengths,
  NumberHandicap,
  RulePath,
  VaryingAmount,
} from './game-definition';

/** One side of a match, as far as its numbers go. A setting that is left out has its default. */
export interface SideTerms {
  readonly side: Side;
  readonly rules: Settings;
  readonly handicap: Settings;
}

/**
 * One period's share of something that is dealt round the periods like cards, from the first. A
 * negative count is taken away from the last period backwards.
 */
function dealt(count: number, periods: number, period: number): number {
  return Math.floor((count + periods - 1 - period) / periods);
}

/** What an amount is for one side in one period. From `periods` on, they are extra periods. */
export function amountFor(
  amount: Amount,
  { side, rules, handicap }: SideTerms,
  periods: number,
  period: number,
): number {
  if (typeof amount === 'number') return amount;
  const extra = period >= periods;
  const own = (side === 'visitor' ? amount.visitor : undefined) ?? amount.value;
  const listed =
    typeof own === 'number' ? own : at(own, Math.min(period, periods - 1, own.length - 1));
  const chosen = (amount.lengths && numberIn(rules, amount.lengths.key)) ?? listed;
  let value = (extra ? amount.extra : undefined) ?? chosen;
  // Shared handicaps cancel each other before they are dealt.
  let shared = 0;
  for (const { key, applies, subtracts } of amount.handicaps ?? []) {
    const given = (numberIn(handicap, key) ?? 0) * (subtracts ? -1 : 1);
    const reaches = {
      always: true,
      each: !extra,
      first: period === 0,
      last: period === periods - 1,
    };
    if (applies === 'shared') shared += given;
    else if (reaches[applies]) value += given;
  }
  return extra ? value : value + dealt(shared, periods, period);
}

function numberIn(settings: Settings, key: string): number | undefined {
  const value = settings[key];
  return typeof value === 'number' ? value : undefined;
}

export interface PlacedAmount {
  readonly amount: VaryingAmount;
  readonly path: RulePath;
}

/** Every number of a game that can differ. */
export function varyingAmounts(game: GameDefinition): PlacedAmount[] {
  const found: PlacedAmount[] = [];
  function look(amount: Amount | string | undefined, ...path: RulePath): void {
    if (typeof amount === 'object') found.push({ amount, path });
  }
  for (const turn of ['turn', 'extraTurn'] as const) {
    game[turn]?.forEach(({ times }, index) => look(times, turn, index, 'times'));
  }
  game.rolls.forEach(({ dice, reroll, keep, read }, index) => {
    look(dice, 'rolls', index, 'dice');
    look(reroll?.coloured, 'rolls', index, 'reroll', 'coloured');
    look(keep?.dice, 'rolls', index, 'keep', 'dice');
    if (read.kind === 'count') look(read.each, 'rolls', index, 'read', 'each');
    if (read.kind !== 'table') return;
    read.rows.forEach(({ when, score }, row) => {
      const path = ['rolls', index, 'read', 'rows', row];
      if (typeof when === 'object' && 'total' in when) {
        look(when.total, ...path, 'when', 'total');
        look(when.upTo, ...path, 'when', 'upTo');
      }
      look(score, ...path, 'score');
    });
  });
  game.counters?.forEach(({ starts, most }, index) => {
    look(starts, 'counters', index, 'starts');
    look(most, 'counters', index, 'most');
  });
  return found;
}

/** A handicap, and the `path` to it. */
export type PlacedHandicap = { readonly path: RulePath } & (
  | (NumberHandicap & { readonly kind: 'number' })
  | (FacesHandicap & { readonly kind: 'faces'; readonly usual: readonly number[] })
);

/** A game's own handicaps, in the order that forms show them. The head start is not among them. */
export function handicapsIn(game: GameDefinition): PlacedHandicap[] {
  const faces = game.rolls.flatMap(({ reroll }, index): PlacedHandicap[] => {
    if (!reroll?.handicap) return [];
    const path = ['rolls', index, 'reroll', 'handicap'];
    return [{ ...reroll.handicap, kind: 'faces', usual: reroll.faces, path }];
  });
  const numbers = varyingAmounts(game).flatMap(({ amount, path }) =>
    (amount.handicaps ?? []).map((handicap, index): PlacedHandicap => ({
      ...handicap,
      kind: 'number',
      path: [...path, 'handicaps', index],
    })),
  );
  return [...faces, ...numbers];
}

/** The lengths that a game offers, if it has any. `usual` is not among the `choices`. */
export function lengthsIn(game: GameDefinition): (GameLengths & { readonly usual: number }) | null {
  for (const { amount } of varyingAmounts(game)) {
    const { lengths, value: usual } = amount;
    if (!lengths || typeof usual !== 'number') continue;
    return {
      ...lengths,
      usual,
      choices: [...new Set(lengths.choices)].filter((choice) => choice !== usual),
    };
  }
  return null;
}

/** Faces as a setting holds them: ascending digits. */
export function facesSetting(faces: readonly number[]): string {
  return faces.toSorted().join('');
}
