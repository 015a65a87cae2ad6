import { handicapsIn, lengthsIn } from '../../../../src-shared/sports/definition/amounts';
import type {
  Amount,
  GameDefinition,
  NamedSetting,
  VaryingAmount,
} from '../../../../src-shared/sports/definition/game-definition';
import { RESERVED_KEYS } from '../../../../src-shared/sports/definition/rule-problems';

type PeriodValues = VaryingAmount['value'];

export function varying(amount: Amount): VaryingAmount {
  return typeof amount === 'number' ? { value: amount } : amount;
}

/** Home's in the first period. */
export function firstNumber(amount: Amount): number {
  return eachPeriod(varying(amount).value, 1)[0] ?? 0;
}

export function eachPeriod(values: PeriodValues, periods: number): number[] {
  return Array.from({ length: periods }, (_, period) =>
    typeof values === 'number' ? values : (values[period] ?? values.at(-1) ?? 0),
  );
}

/** Changes some of the ways in which a number differs. One that no longer does is a number again. */
export function varied(amount: Amount, change: Partial<VaryingAmount>): Amount {
  const next = { ...varying(amount), ...change };
  const { value, visitor, extra, handicaps = [], lengths } = next;
  const plain = visitor === undefined && extra === undefined && handicaps.length === 0 && !lengths;
  return plain && typeof value === 'number' ? value : next;
}

/** "Extra dice" becomes `extraDice`, or `extraDiceB` if the game has that already. */
export function keyFor(name: string, game: GameDefinition, own?: string): string {
  const words = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z]+/g);
  const camel = words?.join(' ').replace(/ (.)/g, (_, letter: string) => letter.toUpperCase());
  const stem = (camel ?? 'setting').slice(0, 30);
  const taken = settingsIn(game).flatMap(({ key }) => (key === own ? [] : [key.toLowerCase()]));
  const keys = ['', ...'BCDEFGHIJ'].map((letter) => stem + letter);
  return keys.find((key) => !taken.includes(key.toLowerCase()) && !RESERVED_KEYS.has(key)) ?? stem;
}

/** A game's handicaps, and its choice of lengths. */
export function settingsIn(game: GameDefinition): NamedSetting[] {
  const lengths = lengthsIn(game);
  return [...handicapsIn(game), ...(lengths ? [lengths] : [])];
}
