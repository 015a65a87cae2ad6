import { at } from '../../base/arrays';
import { filledCells, type ListRow } from '../table/table';
import { quoted, type ListRemarks } from '../text/remark';
import { noteTitles, type ListLayout } from './layout';
import { parseSeed } from './seed-cell';

/** A list with one name a line, which may be numbered or bulleted and have headings. */

const NUMBERED =
  /^(?:#|no\.? ?|\()?(\d{1,4})(?:[.):]\s*(?!\d+\b)|[.):]\s+|\s+[-–—]\s+|(\s+))(\S.*)$/is;
/** A tied rank or the seed of a play-in: "T-3. Owls", "11a) Owls". */
const MARKED = /^((?:T-?|=)\d{1,4}|\(?\d{1,4}[ab=])(?:[.):]\s*|\s+[-–—]\s+|(\s+))(\S.*)$/s;
const BULLET = /^(?:[-*–—+]\s+|[•◦▪‣·●○■☐]\s*)(?:\[[ x]\]\s+)?/;
const TITLE_WORDS =
  /\b(teams|players|entrants|list|roster|cup|tournament|league|bracket|championships?|open|season|draw|20\d\d)\b/i;
/** Lines that are certainly titles. "Justice League" or "Bracket Busters" could be a team. */
const PLAIN_TITLES = [
  /\s(teams|entrants|roster|tournament|bracket|championships?)( 20\d\d)?$/i,
  /\b(class|team|player|entry) list\b|^list of /i,
  /\b(cup|league|open|season) 20\d\d$|^20\d\d .*\b(cup|league|open|season)$/i,
];

interface ListLine {
  readonly row: ListRow;
  readonly text: string;
}

export function nameListLayout(
  rows: readonly ListRow[],
  headed: boolean,
  found: ListRemarks,
): ListLayout {
  const all = rows.map((row) => ({ row, text: filledCells(row).join(' ').trim() }));
  const numbered = numberedLayout(all, found);
  if (numbered) return numbered;
  const first = headed ? 0 : firstName(all);
  noteTitles(rows.slice(0, first), found);
  const lines = all.slice(first);
  const [doubtful, ...others] = lines.filter(({ text }) => TITLE_WORDS.test(text));
  if (doubtful && doubtful === all[0] && others.length === 0 && !headed && lines.length > 2) {
    const text = `${quoted(doubtful.text)} is taken as a team. If it is a title, leave a blank line under it.`;
    found.warnings.push({ row: doubtful.row.number, text });
  }
  const bulleted = lines.length > 1 && lines.every(({ text }) => BULLET.test(text));
  return {
    columns: [{ kind: 'name' }],
    rows: lines.map(({ row, text }) => ({
      number: row.number,
      cells: [bulleted ? text.replace(BULLET, '') : text],
    })),
  };
}

/** The index of the first team: 1 if the first line is plainly a title, and otherwise 0. */
function firstName(lines: readonly ListLine[]): number {
  if (lines.length < 3) return 0;
  const [top, next] = [at(lines, 0), at(lines, 1)];
  const apart = next.row.number > top.row.number + 1;
  const overBullets =
    !BULLET.test(top.text) && lines.slice(1).every(({ text }) => BULLET.test(text));
  const plain =
    PLAIN_TITLES.some((form) => form.test(top.text)) &&
    !lines.slice(1).some(({ text }) => TITLE_WORDS.test(text));
  const title =
    /^#+ |:$/.test(top.text) || plain || (apart && TITLE_WORDS.test(top.text)) || overBullets;
  return title ? 1 : 0;
}

/** Numbers are seeds only if most lines have one: "1. FC Köln" among plain names is a name. */
function numberedLayout(lines: readonly ListLine[], found: ListRemarks): ListLayout | null {
  const plain = lines.map(({ text }) => NUMBERED.exec(text));
  const parts = lines.map(({ text }, index) => plain[index] ?? MARKED.exec(text));
  const numbers = parts.flatMap((part) => {
    const seed = part && parseSeed(part[1] ?? '');
    return seed ? (seed.ok ? seed.value.number : 0) : [];
  });
  const distinct = new Set(numbers);
  // Marked numbers count only among plain ones: "1a Lions" and "T1 Esports" are names.
  const marked = numbers.length - plain.filter(Boolean).length;
  if (numbers.length <= lines.length / 2 || marked === numbers.length || distinct.size < 2)
    return null;
  // With only a space after them, as in "1860 Munich", numbers must also count from 1.
  const counting = Math.max(...numbers) <= distinct.size + marked && !distinct.has(0);
  if (!counting && parts.some((part) => part?.[2])) return null;

  const heads = (index: number): boolean => !parts[index] && parts[index + 1]?.[1] === '1';
  const regional = lines.filter((_, index) => heads(index)).length > 1;
  const first =
    parts.findIndex(Boolean) - (regional && heads(parts.findIndex(Boolean) - 1) ? 1 : 0);
  noteTitles(
    lines.slice(0, first).map(({ row }) => row),
    found,
  );
  const rows: ListRow[] = [];
  let region = '';
  for (const [index, { row, text }] of lines.entries()) {
    if (index < first) continue;
    const [, seed = '', , name = text] = parts[index] ?? [];
    if (regional && heads(index)) region = text.replace(/^#+ |:$/g, '');
    else rows.push({ number: row.number, cells: [name, seed, region] });
  }
  return { columns: [{ kind: 'name' }, { kind: 'seed' }, { kind: 'region' }], rows };
}

/** Takes the number off "1. Owls" in a table whose names are all numbered, in order. */
export function withoutNumbering(layout: ListLayout): ListLayout {
  const kinds = layout.columns.map((column) => column?.kind);
  // An exported list has short names, and its names must come back exactly as they are.
  if (kinds.includes('short')) return layout;
  const name = kinds.indexOf('name');
  const parts = layout.rows.map(({ cells }) => NUMBERED.exec(cells[name]?.trim() ?? ''));
  const counting = parts.every((part, index) => part && !part[2] && Number(part[1]) === index + 1);
  if (!counting || parts.length < 2) return layout;
  const rows = layout.rows.map((row, index) => ({
    ...row,
    cells: row.cells.with(name, parts[index]?.[3] ?? ''),
  }));
  return { ...layout, rows };
}
