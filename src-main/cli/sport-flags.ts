import { randomInt } from 'node:crypto';
import { at } from '../../src-shared/result';
import { sportById, SPORTS } from '../../src-shared/sports/list';
import { parseSetting, type Field, type Settings } from '../../src-shared/sports/settings';
import type { Sport } from '../../src-shared/sports/sport';
import { listed } from '../../src-shared/words';
import { flagsIn, type FlagGroup, type Flags } from './flags';

/** The flags for rules and handicaps are made from the sports' fields, so none is named here. */

const SPORT_IDS = SPORTS.map(({ id }) => id);

export const SPORT_FLAG = [
  '--sport <ID>',
  `${listed(SPORT_IDS, 'or')} (the first is the default)`,
] as const;

export const SEED_FLAG = [
  '--seed <N>',
  'the same seed gives the same dice (default: drawn)',
] as const;

export function sportOf(flags: Flags): Sport {
  return sportById(flags.choice('--sport', SPORT_IDS) ?? at(SPORT_IDS, 0));
}

export function seedOf(flags: Flags): number {
  return flags.whole('--seed') ?? randomInt(1_000_000_000);
}

type Part = 'rules' | 'handicap';

function flagOf(field: Field, prefix: string): string {
  return `--${prefix}${field.key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

function placeholder(field: Field): string {
  if (field.kind === 'flag') return '';
  if (field.kind === 'choice')
    return field.options.every(({ value }) => typeof value === 'number') ? ' <N>' : ' <KIND>';
  return field.kind === 'faces' ? ' <FACES>' : ' <N>';
}

function helpFor(field: Field, sports: readonly Sport[]): string {
  const label = field.label.toLowerCase();
  const values =
    field.kind === 'choice'
      ? listed(
          field.options.map(({ value }) => value),
          'or',
        )
      : '';
  const example = field.kind === 'faces' ? 'like 123 or none' : values;
  const owners = sports.length < SPORTS.length ? ` (${sports.map(({ id }) => id).join(', ')})` : '';
  return `${label}${example && `: ${example}`}${owners}`;
}

/** One flag for each field of any sport, under each prefix. */
export function settingFlags(part: Part, prefixes: readonly string[]): FlagGroup['flags'] {
  const owners = new Map<string, { field: Field; sports: Sport[] }>();
  for (const sport of SPORTS) {
    for (const field of sport[part].fields) {
      const sports = [...(owners.get(field.key)?.sports ?? []), sport];
      owners.set(field.key, { field, sports });
    }
  }
  return [...owners.values()].flatMap(({ field, sports }) =>
    prefixes.map((prefix, index) => {
      const help =
        index === 0
          ? helpFor(field, sports)
          : `the same for ${prefix ? 'the Visitors' : 'everyone'}`;
      return [flagOf(field, prefix) + placeholder(field), help] as const;
    }),
  );
}

export const RULE_FLAGS: FlagGroup = { title: 'Rules', flags: settingFlags('rules', ['']) };

/** The settings that were given under a prefix. Another sport's flag is a mistake. */
export function settingsOf(flags: Flags, sport: Sport, part: Part, prefix: string): Settings {
  const own = sport[part].fields.map((field) => flagOf(field, prefix));
  const all = flagsIn([{ title: '', flags: settingFlags(part, [prefix]) }]);
  flags.forbid(
    all.filter((flag) => !own.includes(flag)),
    `does not apply to ${sport.id}. Choose the sport with --sport.`,
  );
  return Object.fromEntries(
    sport[part].fields.flatMap((field) => {
      const value = flags.read(flagOf(field, prefix), (text) => parseSetting(field, text));
      return value === undefined ? [] : [[field.key, value]];
    }),
  );
}

export function rulesOf(flags: Flags, sport: Sport, warnings: string[]): Settings {
  const rules = { ...sport.rules.defaults, ...settingsOf(flags, sport, 'rules', '') };
  for (const field of sport.rules.fields) {
    if (!flags.has(flagOf(field, '')) || (field.applies?.(rules) ?? true)) continue;
    warnings.push(`${flagOf(field, '')} makes no difference here: ${sport.rules.describe(rules)}.`);
  }
  return rules;
}
