import { z } from 'zod';
import { ok, refuse, type Result } from '../../base/result';
import { listed } from '../../base/words';

/**
 * A sport's rules and handicaps are flat settings, declared as fields. Forms, command-line
 * flags, team-list columns and validation are all made from the fields, so none names a sport.
 */
export type SettingValue = number | string | boolean;
export type Settings = Readonly<Record<string, SettingValue>>;

interface SettingFieldBase {
  /** In camel case. It names the flag (`noAd` is `--no-ad`) and the team-list column. */
  readonly key: string;
  readonly label: string;
  readonly hint?: string;
  readonly houseRule?: boolean;
  /**
   * A number, 0 by default, that makes a handicap's small steps. Such fields are reached through
   * `Handicaps.steps`, since their combinations are too many to try.
   */
  readonly fine?: true;
  /** More of this fine field weakens a side. More of any other strengthens it. */
  readonly hurts?: true;
  /** Points that are given, and not rolled for. */
  readonly headStart?: true;
  /** Whether the field matters, given the other settings. Forms hide one that does not. */
  readonly applies?: (settings: Settings) => boolean;
}

export type SettingField = SettingFieldBase &
  /** A set of faces, held as ascending digits: "123", or "" for none. */
  (
    | { readonly kind: 'faces' }
    | { readonly kind: 'flag' }
    | { readonly kind: 'number'; readonly least: number; readonly most: number }
    | {
        readonly kind: 'choice';
        readonly options: readonly { readonly value: string | number; readonly label: string }[];
      }
  );

export interface SettingsSpec<S extends Settings> {
  readonly fields: readonly SettingField[];
  readonly defaults: S;
  /** A short phrase, such as "Re-rolls 1, 2, 3". */
  describe(settings: S): string;
  /** Why settings that are each allowed cannot work together, or null if they can. */
  check?(settings: S): string | null;
}

export const settingsSchema: z.ZodType<Settings> = z.record(
  z.string().regex(/^[a-z][A-Za-z]{0,31}$/),
  z.union([z.number(), z.string().max(32), z.boolean()]),
);

/** Reads faces as people write them: `123`, `1,2,3`, `1 2 3`, `1-3`, `none`. */
function parseFaces(text: string): Result<string> {
  const plain = text.trim().toLowerCase();
  if (/^(none|no|0|-|–|)$/.test(plain)) return ok('');
  const spread = plain.replace(/(?<![\d-])([1-6])\s*(?:-|–|to)\s*([1-6])(?![\d-])/g, spreadRange);
  const digits = spread.replace(/[\s,;+&]|and/g, '');
  if (!/^\d+$/.test(digits)) return refuse(`“${text}” is not a set of faces, like 123 or none.`);
  const wrong = /[^1-6]/.exec(digits);
  if (wrong) return refuse(`“${text}” has a face of ${wrong[0]}; faces run from 1 to 6.`);
  if (new Set(digits).size < digits.length) return refuse(`“${text}” names a face twice.`);
  return ok([...digits].sort().join(''));
}

function spreadRange(range: string, from: string, to: string): string {
  return from < to ? '123456'.slice(Number(from) - 1, Number(to)) : range;
}

/** Reads one setting from a flag or a table's cell. */
export function parseSetting(field: SettingField, text: string): Result<SettingValue> {
  const plain = text.trim().toLowerCase();
  if (field.kind === 'faces') return parseFaces(text);
  if (field.kind === 'flag') return checkSetting(field, FLAG_WORDS.get(plain) ?? text);
  return checkSetting(field, /^[+-]?\d+([.,]0{1,2})?$/.test(plain) ? parseInt(plain, 10) : plain);
}

const FLAG_WORDS = new Map([
  ['yes', true],
  ['true', true],
  ['no', false],
  ['false', false],
]);

/** The text that `parseSetting` reads back. */
export function makeSetting(value: SettingValue): string {
  return value === '' ? 'none' : String(value);
}

function checkSetting(field: SettingField, value: SettingValue): Result<SettingValue> {
  const wanted = unmet(field, value);
  return wanted ? refuse(`${field.label} must be ${wanted}, not “${value}”.`) : ok(value);
}

function unmet(field: SettingField, value: SettingValue): string | null {
  switch (field.kind) {
    case 'faces':
      return typeof value === 'string' && /^1?2?3?4?5?6?$/.test(value) ? null : 'faces from 1 to 6';
    case 'flag':
      return typeof value === 'boolean' ? null : 'yes or no';
    case 'number': {
      const whole = typeof value === 'number' && Number.isInteger(value);
      if (whole && value >= field.least && value <= field.most) return null;
      return `a whole number from ${field.least} to ${field.most}`;
    }
    case 'choice': {
      const values = field.options.map((option) => option.value);
      return values.some((allowed) => allowed === value) ? null : listed(values, 'or');
    }
  }
}

/** Checks the settings given, and fills in the rest from the defaults. */
export function completeSettings<S extends Settings>(
  spec: SettingsSpec<S>,
  given: Settings = {},
): Result<S> {
  for (const [key, value] of Object.entries(given)) {
    const field = spec.fields.find((candidate) => candidate.key === key);
    if (!field) return refuse(`This sport has no setting called “${key}”.`);
    const checked = checkSetting(field, value);
    if (!checked.ok) return checked;
  }
  const settings = { ...spec.defaults, ...given };
  const fault = spec.check?.(settings);
  return fault ? refuse(fault) : ok(settings);
}

/** Equal for equal settings, whatever the order of their keys. */
export function settingsKey(settings: Settings): string {
  return Object.keys(settings)
    .sort()
    .map((key) => `${key}=${settings[key]}`)
    .join();
}
