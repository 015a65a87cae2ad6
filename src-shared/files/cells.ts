import { tidyName } from '../library/name';
import { LIMITS } from '../limits';
import { ok, refuse, type Result } from '../result';
import { SPORTS } from '../sports/list';
import { parseSetting, type Field, type SettingValue } from '../sports/settings';
import type { Named } from '../sports/sport';
import { listed } from '../words';
import { quoted } from './remark';

/** The values in a team list's cells, as people type them and spreadsheets rewrite them. */

const DATES = [
  /^\d{4}[-/.]\d\d?[-/.]\d\d?/,
  /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/,
  /^(0\d[-/.]\d\d?|\d\d?[-/.]0\d|\d\/\d)\.?$/,
  /^\d\d?[-/. ]+\p{L}{3,9}\.?([-/. ]+\d{2,4})?$/u,
  /^\p{L}{3,9}[-/. ]+\d\d?(,? \d{4})?$/u,
  /^\d\d?[月월] ?\d\d?[日일]$/,
  // A date shown as its day number, which faces in rising order never look like.
  /^(3[6-9]\d{3}|4\d{4})$/,
];

/** Whether a cell says "nothing here". A dash in a column of faces means none instead. */
export function isAbsent(text: string): boolean {
  return /^(|[-–—]|n\/?a|null)$/i.test(text);
}

export function isSheetError(text: string): boolean {
  return /^#(N\/A|NAME\?|(REF|VALUE|NUM|NULL|SPILL|ERROR|DIV\/0)!)$/.test(text);
}

/** `12` for `12.0`, `1.2E+01` or `１２`; other text is only made plain. */
function plainNumber(text: string): string {
  const plain = text.normalize('NFKC').replace(/^'/, '');
  return /^\d+(\.0+|(\.\d+)?e[+-]?\d+)$/i.test(plain) ? String(Number(plain)) : plain;
}

/** Reads `3`, `#3`, `3rd`, `3.` or, for the teams of a play-in, `11a`. */
export function parseSeed(text: string): Result<number> {
  const digits = /^(?:#|no\.? ?|\()?(\d{1,6})(?:st|nd|rd|th|[ab*.)]|,0+)?$/i.exec(
    plainNumber(text),
  );
  const seed = Number(digits?.[1]);
  return seed >= 1 ? ok(seed) : refuse(`A seed is a whole number from 1, not ${quoted(text)}.`);
}

export function parseHandicapCell(field: Field, text: string): Result<SettingValue> {
  const plain = plainNumber(text.slice(0, 40));
  const dated = DATES.some((date) => date.test(plain)) && !/and|to|face|roll/i.test(plain);
  if (field.kind === 'faces' && dated) {
    return refuse(
      `${quoted(text)} is a date: a spreadsheet has changed these faces. Write them together, like 123.`,
    );
  }
  return parseSetting(field, field.kind === 'number' && /^none$/i.test(plain) ? '0' : plain);
}

/** Every sport's styles of play. A team has one style, which sports that lack it pass over. */
export function allStyles(): Named[] {
  return SPORTS.flatMap((sport) => sport.choices?.styles ?? []);
}

export function parseStyle(text: string): Result<string> {
  const plain = text.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  const styles = allStyles();
  const style = styles.find(({ id, label }) => id === plain || label.toLowerCase() === plain);
  const ids = styles.map(({ id }) => id);
  return style
    ? ok(style.id)
    : refuse(`The style must be ${listed(ids, 'or')}, not ${quoted(text)}.`);
}

export function parseShortName(text: string): Result<string> {
  const short = tidyName(text);
  if (short !== '' && [...short].length <= LIMITS.shortNameLength) return ok(short);
  return refuse(
    `A short name has 1 to ${LIMITS.shortNameLength} characters, unlike ${quoted(text)}.`,
  );
}
