import type { SettingField, Settings } from '../core/settings';
import {
  POWER_LABELS,
  POWERS,
  spanOf,
  STROKE_DICE,
  type Power,
  type StrokeLimits,
  type TennisTables,
} from './tables';

/**
 * The rules name ready-made tables (`variant`), and may replace any of their numbers (`hardLow`).
 * Rules that say nothing of tables are the book's.
 */

export const VARIANT_IDS = ['book', 'tour'] as const;
export type VariantId = (typeof VARIANT_IDS)[number];

export const VARIANT_LABELS: Readonly<Record<VariantId, string>> = { book: 'Book', tour: 'Tour' };

/** Stored matches replay by these numbers, so they must never change. */
export const VARIANTS: Readonly<Record<VariantId, TennisTables>> = {
  book: { hard: { low: 7, ace: 13, high: 14 }, soft: { low: 4, ace: 10, high: 10 }, plus: 0 },
  tour: { hard: { low: 12, ace: 14, high: 15 }, soft: { low: 3, ace: 11, high: 11 }, plus: 2 },
};

export const MOST_PLUS = 6;

type NumberSetting = SettingField & { readonly kind: 'number' };

function limitFields(power: Power): Readonly<Record<keyof StrokeLimits, NumberSetting>> {
  const dice = STROKE_DICE[power];
  const field = (key: string, label: string): NumberSetting => ({
    key: `${power}${key}`,
    label: `${POWER_LABELS[power]} ${label}`,
    houseRule: true,
    kind: 'number',
    least: dice,
    most: 6 * dice,
  });
  return {
    low: field('Low', 'in from'),
    high: field('High', 'in up to'),
    ace: field('Ace', 'ace from'),
  };
}

export const LIMIT_FIELDS = { hard: limitFields('hard'), soft: limitFields('soft') };

export const PLUS_FIELD: NumberSetting = {
  key: 'returnPlus',
  label: 'Added to every return',
  houseRule: true,
  kind: 'number',
  least: 0,
  most: MOST_PLUS,
};

export const TABLE_FIELDS: readonly SettingField[] = [
  {
    key: 'variant',
    label: 'Tables',
    kind: 'choice',
    options: VARIANT_IDS.map((value) => ({ value, label: VARIANT_LABELS[value] })),
  },
  ...POWERS.flatMap((power) => Object.values(LIMIT_FIELDS[power])),
  PLUS_FIELD,
];

export function tablesOf(rules: Settings): TennisTables {
  const base = rules.variant === 'tour' ? VARIANTS.tour : VARIANTS.book;
  const read = ({ key }: SettingField, usual: number): number => Number(rules[key] ?? usual);
  const limits = (power: Power): StrokeLimits => {
    const fields = LIMIT_FIELDS[power];
    const { low, ace, high } = base[power];
    return {
      low: read(fields.low, low),
      ace: read(fields.ace, ace),
      high: read(fields.high, high),
    };
  };
  return { hard: limits('hard'), soft: limits('soft'), plus: read(PLUS_FIELD, base.plus) };
}

export function tablesKey({ hard, soft, plus }: TennisTables): string {
  return `${hard.low} ${hard.ace} ${hard.high} ${soft.low} ${soft.ace} ${soft.high} ${plus}`;
}

/** The ready-made tables that have these numbers, or null for a person's own. */
export function variantOf(tables: TennisTables): VariantId | null {
  return VARIANT_IDS.find((id) => tablesKey(VARIANTS[id]) === tablesKey(tables)) ?? null;
}

export function isTableSetting(key: string): boolean {
  return TABLE_FIELDS.some((field) => field.key === key);
}

/** The same scoring under other tables. */
export function withTables(rules: Settings, tables: TennisTables): Settings {
  const scoring = Object.fromEntries(Object.entries(rules).filter(([key]) => !isTableSetting(key)));
  const variant = variantOf(tables);
  if (variant) return variant === 'book' ? scoring : { ...scoring, variant };
  const numbers = POWERS.flatMap((power) =>
    (['low', 'high', 'ace'] as const).map(
      (limit) => [LIMIT_FIELDS[power][limit].key, tables[power][limit]] as const,
    ),
  );
  return { ...scoring, ...Object.fromEntries(numbers), [PLUS_FIELD.key]: tables.plus };
}

/** For a description of the rules. The book's tables go without saying. */
export function describeTables(tables: TennisTables): string {
  const variant = variantOf(tables);
  if (variant) return variant === 'book' ? '' : `${VARIANT_LABELS[variant]} tables`;
  const parts = POWERS.map((power) => `${power} ${spanOf(tables[power].low, tables[power].high)}`);
  if (tables.plus > 0) parts.push(`return +${tables.plus}`);
  return `own tables (${parts.join(', ')})`;
}
