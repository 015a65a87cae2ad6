import type { RowFilter } from '../../src-shared/files/table/row-filter';
import type { ListSports } from '../../src-shared/files/team-list/columns';
import { parseHeading } from '../../src-shared/files/team-list/headings';
import type { ColumnChoice, ListOptions } from '../../src-shared/files/team-list/options';
import { parseEncoding } from '../../src-shared/files/text/encoding';
import { quoted, type ListRemedy } from '../../src-shared/files/text/remark';
import { UsageError, type FlagGroup, type Flags } from './flags';

export const TEAM_LIST_FLAGS: FlagGroup = {
  title: 'The list of teams',
  flags: [
    [
      '--encoding <NAME>',
      'of a text file, such as windows-1251 (default: Unicode, or else Windows-1252)',
    ],
    [
      '--column <FIELD=HEADING>',
      'which column is which, such as rating=Elo, name=2 or seed=none (repeatable)',
    ],
    ['--where <HEADING=VALUE>', 'only those rows, such as gender=womens (repeatable)'],
    ['--decimal-mark <MARK>', 'point or comma, for a rating such as 1,850'],
  ],
};

const DECIMAL_MARKS = { point: '.', comma: ',' } as const;

export function listOptionsOf(flags: Flags, sports: ListSports): ListOptions {
  const mark = flags.choice('--decimal-mark', ['point', 'comma']);
  return {
    encoding: flags.read('--encoding', parseEncoding),
    columns: flags.all('--column').map((text) => choiceIn(text, sports)),
    where: filtersOf(flags, '--where', 'gender=womens'),
    decimalMark: mark && DECIMAL_MARKS[mark],
  };
}

export function filtersOf(flags: Flags, flag: string, example: string): RowFilter[] {
  return flags.all(flag).map((text) => {
    const [column, value] = halvesOf(text, `${flag} takes HEADING=VALUE, such as ${example}`);
    return { column, value };
  });
}

function choiceIn(text: string, sports: ListSports): ColumnChoice {
  const [field, heading] = halvesOf(text, '--column takes FIELD=HEADING, such as rating=Elo');
  const meaning = parseHeading(field, sports) ?? parseHeading(sports.chosen.id + field, sports);
  const holds = meaning?.column;
  if (holds) return { holds, column: /^(none)?$/i.test(heading) ? null : heading };
  throw new UsageError(
    `--column: ${quoted(field)} is not a field. Before the = goes name, first, last, seed, region, group, rating, stars, short, colour, style or a handicap.`,
  );
}

export function halvesOf(text: string, usage: string): [string, string] {
  const cut = text.indexOf('=');
  if (cut < 1) throw new UsageError(`${usage}, not ${quoted(text)}.`);
  return [text.slice(0, cut).trim(), text.slice(cut + 1).trim()];
}

/** The flags that would settle a doubt, as a sentence. */
export function flagsFor(remedy: ListRemedy): string {
  switch (remedy.kind) {
    case 'column':
      return `To choose, add ${typed('--column', remedy.field, remedy.example)}.`;
    case 'decimal-mark':
      return 'Or add --decimal-mark point or --decimal-mark comma.';
    case 'rows': {
      const all = remedy.examples.map(({ heading, value }) => typed('--where', heading, value));
      if (all.length === 0) return 'To keep only some rows, add --where HEADING=VALUE.';
      return `For example, add ${all.join(' ')}.`;
    }
  }
}

/** A flag as it would be typed. It may be pasted into a shell, so a file's text is kept inert. */
export function typed(flag: string, name: string, value: string): string {
  const pair = `${name}=${value}`;
  if (/^[\p{L}\d_.=:/+-]+$/u.test(pair)) return `${flag} ${pair}`;
  return `${flag} "${pair.replace(/["$`\\!\p{Cc}]/gu, ' ')}"`;
}
