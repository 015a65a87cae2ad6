import { plainNumber } from '../table/cell-values';

/** A date as one cell gives it. */
export interface WrittenDate {
  /** As written: it may have only two digits. */
  readonly year: number | null;
  readonly month: number;
  readonly day: number;
  /** Both are figures, read here with the day first. They may be the other way round. */
  readonly eitherWay?: true;
  /** From 0 for Sunday. */
  readonly weekday?: number;
}

const DAY_MS = 86_400_000;
/** The serial number that a spreadsheet gives to 1 January 1970. */
const SERIAL_OF_1970 = 25_569;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'];

const TIME =
  /(?:(?<=\d)t|\b(?:at|um|a) |@ ?|\b)(?:\d\d?(?::\d\d){1,2}(?:\.\d+)?(?: ?[ap]\.?m?\b\.?| ?uhr\b| ?h\b)?|\d\d?(?:\.\d\d)? ?[ap]\.?m\b\.?|\d\d?h\d\d)(?: ?(?:z|utc|gmt|bst|[ecmp][sd]?t|ces?t)\b)?(?: ?[+-]\d\d:?\d\d$)?/;

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();
}

let names: { months: string[][]; weekdays: string[][] } | undefined;

/** In each language. They are made at first need, since `Intl` is slow to start. */
function calendarNames(): NonNullable<typeof names> {
  const all = (part: 'month' | 'weekday', dates: Date[]): string[][] =>
    LANGUAGES.map((language) => {
      const format = new Intl.DateTimeFormat(language, { [part]: 'long', timeZone: 'UTC' });
      return dates.map((date) => plain(format.format(date)));
    });
  const run = (length: number, make: (index: number) => number): Date[] =>
    Array.from({ length }, (_, index) => new Date(make(index)));
  return (names ??= {
    months: all(
      'month',
      run(12, (month) => Date.UTC(2023, month)),
    ),
    weekdays: all(
      'weekday',
      run(7, (day) => Date.UTC(2023, 0, 1 + day)),
    ),
  });
}

/** The place of the one name that starts with a word, in the first language that has one. */
function placeOf(word: string, languages: readonly string[][]): number | undefined {
  for (const list of languages) {
    const [place, another] = list.flatMap((name, index) => (name.startsWith(word) ? index : []));
    if (place !== undefined && another === undefined) return place;
  }
  return undefined;
}

function monthIn(word: string): number | undefined {
  const place = placeOf(word === 'mrz' || word === 'mrt' ? 'mar' : word, calendarNames().months);
  return word.length < 3 || place === undefined ? undefined : place + 1;
}

function isWeekday(word: string): boolean {
  return (
    word.length > 1 &&
    calendarNames()
      .weekdays.flat()
      .some((name) => name.startsWith(word))
  );
}

/** Reads a date in any usual form, with or without its weekday and time. Null for anything else. */
export function parseDateCell(text: string): WrittenDate | null {
  if (text.length > 80 || !/\p{Nd}/u.test(text)) return null;
  const written = plain(plainNumber(text));
  if (/^[1-7]\d{4}([.,]\d+)?$/.test(written)) {
    const date = new Date((parseInt(written) - SERIAL_OF_1970) * DAY_MS);
    return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
  }
  const bare = written
    .replace(TIME, ' ')
    .replace(/^(18|19|20)(\d\d)(\d\d)(\d\d)\s*$/, '$1$2-$3-$4')
    .replace(/(?<=\d)(st|nd|rd|th|er|o)\b|\b(of|the|de|del|on|tb[acd])\b|-feira|\(\p{L}\)$/gu, ' ');
  const marked = /[年月년월]/.test(bare);
  const parts = bare.replace(/[年月日년월일]/g, ' ').match(/\d+|[^\d\s\p{P}]+/gu) ?? [];
  const figures = parts.filter((part) => /^\d/.test(part));
  const words = parts.filter((part) => !/^\d/.test(part));
  // "mar" is also a Tuesday, so the month is the last word that could be one.
  const named = figures.length < 3 ? words.findLastIndex((word) => monthIn(word)) : -1;
  const others = words.filter((_, index) => index !== named);
  if (others.length > 1 || !others.every(isWeekday)) return null;
  if (figures.some(({ length }) => length === 3 || length > 4)) return null;
  if (figures[2]?.length === 1 && figures[0]?.length !== 4 && !marked) return null;
  const [english = []] = calendarNames().weekdays;
  const weekday = others[0] && others[0].length > 2 ? placeOf(others[0], [english]) : undefined;
  const date = fromFigures(figures, monthIn(words[named] ?? ''), marked);
  return date && { ...date, weekday };
}

function fromFigures(
  figures: readonly string[],
  month: number | undefined,
  monthFirst: boolean,
): WrittenDate | null {
  const [first, second, third, more] = figures.map(Number);
  if (first === undefined || more !== undefined) return null;
  if (month !== undefined) {
    if (first < 100) return { year: second ?? null, month, day: first };
    return second === undefined ? null : { year: first, month, day: second };
  }
  if (second === undefined || second >= 100) return null;
  if (third !== undefined && (first >= 100 || monthFirst))
    return { year: first, month: second, day: third };
  if (monthFirst) return { year: null, month: first, day: second };
  return first < 100 ? { year: third ?? null, month: second, day: first, eitherWay: true } : null;
}

/** Whether a text is a date wherever it stands. Outside a column of dates, "3-1" is a score. */
export function isPlainlyDate(text: string): boolean {
  return (
    !/^[\s(]*\d+(\s*[-–—:.,\s]\s*\d+)?[\s).,:]*$/.test(text.replace(/^(\d+\.\d+)\.$/, '$1/')) &&
    parseDateCell(text) !== null
  );
}

/** Whether a text is only a time of day, such as "19:30" or "7pm". */
export function isTime(text: string): boolean {
  return /^(([01]?\d|2[0-3]):[0-5][05](:00)?|\d\d?([:.]\d\d|:\d[05]:00)? ?[ap]\.?m\.?|\d\d?:\d\d[ap])( [a-z]{2,4})?$/i.test(
    text,
  );
}
