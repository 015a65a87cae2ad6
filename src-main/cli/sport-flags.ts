import { randomInt } from 'node:crypto';
import { listed } from '../../src-shared/base/words';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { catalogueOf, type SportCatalogue } from '../../src-shared/sports/core/catalogue';
import {
  completeSettings,
  parseSetting,
  type SettingField,
  type Settings,
} from '../../src-shared/sports/core/settings';
import type { Sport } from '../../src-shared/sports/core/sport';
import { flagsIn, must, UsageError, type FlaggedSports, type FlagGroup, type Flags } from './flags';

/** The flags for rules and handicaps are made from the sports' fields, so none is named here. */

const SPORT_IDS = BUILT_IN_SPORTS.all.map(({ id }) => id);

export const SPORT_FLAGS: FlagGroup['flags'] = [
  ['--sport <ID>', `${listed(SPORT_IDS, 'or')} (the first is the default)`],
  ['--game <FILE>', 'a game file, in place of --sport. With --help, it lists the game’s own flags'],
];

export const SEED_FLAG = [
  '--seed <N>',
  'the same seed gives the same dice (default: drawn)',
] as const;

/** The chosen sport, which may have scores only. */
export function anySportOf(flags: Flags): Sport {
  const { game } = flags.sports;
  if (game) flags.forbid(['--sport'], 'does not go with --game. Give one or the other.');
  if (game) return game.sport;
  return BUILT_IN_SPORTS.get(flags.choice('--sport', SPORT_IDS) ?? BUILT_IN_SPORTS.usual.id);
}

/** The chosen sport, for a verb that rolls its dice or works out their odds. */
export function sportOf(flags: Flags): Sport {
  const sport = anySportOf(flags);
  if (!sport.scoresOnly) return sport;
  throw new UsageError(`${sport.name} has scores only, and no dice to roll. Run it in the app.`);
}

export function catalogueFor({ sports: { game } }: Flags): SportCatalogue {
  if (!game || BUILT_IN_SPORTS.find(game.sport.id)) return BUILT_IN_SPORTS;
  return catalogueOf(game.sport, ...BUILT_IN_SPORTS.all);
}

/** How a message names a sport: as `--sport` does, or else by its name. */
export function calledBy({ id, name }: Sport): string {
  return SPORT_IDS.includes(id) ? id : name;
}

export function seedOf(flags: Flags): number {
  return flags.whole('--seed') ?? randomInt(1_000_000_000);
}

type SettingsKind = 'rules' | 'handicap';

const SIDE_PREFIXES = ['home-', 'visitor-'];

/** A game's setting whose flag would mean something else has "game-" before it: `--home-game-rating`. */
function flagOf({ reserved }: FlaggedSports, field: SettingField, prefix: string): string {
  const words = field.key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const clashes =
    reserved &&
    (/^(home|visitor|game)-/.test(words) ||
      ['', ...SIDE_PREFIXES].some((each) => reserved.has(`--${each}${words}`)));
  return `--${prefix}${clashes ? 'game-' : ''}${words}`;
}

function placeholder(field: SettingField): string {
  if (field.kind === 'flag') return '';
  if (field.kind === 'choice')
    return field.options.every(({ value }) => typeof value === 'number') ? ' <N>' : ' <KIND>';
  return field.kind === 'faces' ? ' <FACES>' : ' <N>';
}

function helpFor(field: SettingField, sports: readonly Sport[], among: number): string {
  const label = field.label.toLowerCase();
  const values =
    field.kind === 'choice'
      ? listed(
          field.options.map(({ value }) => value),
          'or',
        )
      : '';
  const example = field.kind === 'faces' ? 'like 123 or none' : values;
  const owners = sports.length < among ? ` (${sports.map(({ id }) => id).join(', ')})` : '';
  return `${label}${example && `: ${example}`}${owners}`;
}

/** One flag for each field of any sport, under each prefix. */
function settingFlags(
  flagged: FlaggedSports,
  part: SettingsKind,
  prefixes: readonly string[],
): FlagGroup['flags'] {
  const owners = new Map<string, { field: SettingField; sports: Sport[] }>();
  for (const sport of flagged.all) {
    for (const field of sport[part].fields) {
      const sports = [...(owners.get(field.key)?.sports ?? []), sport];
      owners.set(field.key, { field, sports });
    }
  }
  return [...owners.values()].flatMap(({ field, sports }) =>
    prefixes.map((prefix, index) => {
      const help =
        index === 0
          ? helpFor(field, sports, flagged.all.length)
          : `the same for ${prefix ? 'the Visitors' : 'everyone'}`;
      return [flagOf(flagged, field, prefix) + placeholder(field), help] as const;
    }),
  );
}

export function ruleFlags(sports: FlaggedSports): FlagGroup {
  return { title: 'Rules', flags: settingFlags(sports, 'rules', ['']) };
}

export function sideHandicapFlags(sports: FlaggedSports): FlagGroup {
  return { title: 'Handicaps', flags: settingFlags(sports, 'handicap', SIDE_PREFIXES) };
}

export function evenHandicapFlags(sports: FlaggedSports): FlagGroup {
  const title = 'Handicap for everyone, with --handicap even';
  return { title, flags: settingFlags(sports, 'handicap', ['']) };
}

/** The settings that were given under a prefix. Another sport's flag is a mistake. */
export function settingsOf(
  flags: Flags,
  sport: Sport,
  part: SettingsKind,
  prefix: string,
): Settings {
  const own = sport[part].fields.map((field) => flagOf(flags.sports, field, prefix));
  const all = flagsIn([{ title: '', flags: settingFlags(flags.sports, part, [prefix]) }]);
  flags.forbid(
    all.filter((flag) => !own.includes(flag)),
    `does not apply to ${sport.id}. Choose the sport with --sport.`,
  );
  return Object.fromEntries(
    sport[part].fields.flatMap((field) => {
      const value = flags.read(flagOf(flags.sports, field, prefix), (text) =>
        parseSetting(field, text),
      );
      return value === undefined ? [] : [[field.key, value]];
    }),
  );
}

export function rulesOf(flags: Flags, sport: Sport, warnings: string[]): Settings {
  const rules = must(completeSettings(sport.rules, settingsOf(flags, sport, 'rules', '')));
  for (const field of sport.rules.fields) {
    if (!flags.has(flagOf(flags.sports, field, '')) || (field.applies?.(rules) ?? true)) continue;
    warnings.push(
      `${flagOf(flags.sports, field, '')} makes no difference here: ${sport.rules.describe(rules)}.`,
    );
  }
  return rules;
}
