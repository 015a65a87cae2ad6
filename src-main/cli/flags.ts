import { Option, type Command } from 'commander';
import type { Result } from '../../src-shared/base/result';
import { listed } from '../../src-shared/base/words';
import { quoted } from '../../src-shared/files/text/remark';
import type { Sport } from '../../src-shared/sports/core/sport';

/** Something wrong with what was asked. It ends the command with one line and exit code 2. */
export class UsageError extends Error {}

/** The value, or a `UsageError` that starts with the flag or file at fault. */
export function must<T>(result: Result<T>, source?: string): T {
  if (result.ok) return result.value;
  throw new UsageError(source ? `${source}: ${result.reason}` : result.reason);
}

/** One heading in the help, and its flags: `['--seed <N>', 'what it does']`. */
export interface FlagGroup {
  readonly title: string;
  readonly flags: readonly (readonly [usage: string, help: string])[];
}

export function flagsIn(groups: readonly FlagGroup[]): string[] {
  return groups.flatMap(({ flags }) => flags.map(([usage]) => usage.replace(/ .*/, '')));
}

/** The game that `--game` names. */
export interface GivenGame {
  readonly path: string;
  readonly sport: Sport;
  readonly warnings: readonly string[];
}

/** What the flags for rules and handicaps are made from. */
export interface FlaggedSports {
  /** The built-in sports, or else only `game`. */
  readonly all: readonly Sport[];
  readonly game?: GivenGame;
  /** The command's own flags, which a game's settings must keep clear of. */
  readonly reserved?: ReadonlySet<string>;
}

/** The flags that were given, under their own spelling: `--no-ad` is not a negation of `--ad`. */
export class Flags {
  readonly #given = new Map<string, string[]>();

  /** Declares the flags on a verb, and records their values as commander parses them. */
  constructor(
    verb: Command,
    groups: readonly FlagGroup[],
    readonly sports: FlaggedSports,
  ) {
    for (const { title, flags } of groups) {
      for (const [usage, help] of flags) {
        const option = new Option(usage, help).helpGroup(`${title}:`);
        verb.addOption(option).on(`option:${option.name()}`, (value?: string) => {
          const flag = `--${option.name()}`;
          // Commander would take the next flag for the value that was left out.
          if (value && flagsIn(groups).includes(value))
            throw new UsageError(`${flag} needs a value.`);
          this.#given.set(flag, [...this.all(flag), value ?? 'yes']);
        });
      }
    }
  }

  /** Those of `flags` that were given, in the order they were typed. */
  among(flags: readonly string[]): string[] {
    return [...this.#given.keys()].filter((flag) => flags.includes(flag));
  }

  has(flag: string): boolean {
    return this.#given.has(flag);
  }

  /** The last value, if the flag was given more than once. */
  text(flag: string): string | undefined {
    return this.all(flag).at(-1);
  }

  /** Every value of a flag that can be repeated, in order. */
  all(flag: string): readonly string[] {
    return this.#given.get(flag) ?? [];
  }

  read<T>(flag: string, parse: (text: string) => Result<T>): T | undefined {
    const text = this.text(flag);
    return text === undefined ? undefined : must(parse(text), flag);
  }

  choice<T extends string>(flag: string, options: readonly T[]): T | undefined {
    const text = this.text(flag);
    return text === undefined ? undefined : oneOf(flag, options, text);
  }

  whole(flag: string): number | undefined {
    const text = this.text(flag);
    return text === undefined ? undefined : wholeNumber(flag, text);
  }

  /** Splits a flag's value on commas. */
  list(flag: string): string[] | undefined {
    return this.text(flag)
      ?.split(',')
      .map((item) => item.trim());
  }

  /** Refuses the first of `flags` that was given. `why` follows its name in the message. */
  forbid(flags: readonly string[], why: string): void {
    const [flag] = this.among(flags);
    if (flag) throw new UsageError(`${flag} ${why}`);
  }
}

export function oneOf<T extends string>(flag: string, options: readonly T[], text: string): T {
  const option = options.find((candidate) => candidate === text.trim().toLowerCase());
  if (option) return option;
  throw new UsageError(`${flag} must be ${listed(options, 'or')}, not ${quoted(text)}.`);
}

export function wholeNumber(flag: string, text: string): number {
  if (/^\s*[+-]?\d+\s*$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  throw new UsageError(`${flag} must be a whole number of up to 15 digits, not ${quoted(text)}.`);
}
