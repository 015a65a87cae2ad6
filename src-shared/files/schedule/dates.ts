import { at } from '../../base/arrays';
import { quoted } from '../text/remark';
import { isCalledOff, isPutOff, isUndecided } from './cell-words';
import { parseDateCell, type WrittenDate } from './date-cell';
import { DATE_ORDERS, type DateOrder, type ScheduleReading } from './options';

/** The dates of a schedule are read together: one row can settle how all the others are written. */

interface DateInRow extends WrittenDate {
  readonly row: number;
  readonly text: string;
}

const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );
const LEAP_YEAR = 2000;

/** Each row's date as YYYY-MM-DD, by row number. */
export function datesOf(
  cells: readonly { readonly row: number; readonly date: string }[],
  reading: ScheduleReading,
): Map<number, string> {
  const { found, thisYear } = reading;
  const parsed = new Map<string, WrittenDate | null>();
  const written = cells.flatMap(({ row, date: text }): DateInRow | [] => {
    if (isUndecided(text) || isPutOff(text) || isCalledOff(text)) return [];
    if (!parsed.has(text)) parsed.set(text, parseDateCell(text));
    const date = parsed.get(text);
    if (date) return { ...date, year: fullYear(date.year, thisYear), row, text };
    found.problems.push({
      row,
      text: `${quoted(text)} is not a date. Write it like ${thisYear}-09-14.`,
    });
    return [];
  });
  const order = reading.options.dateOrder ?? orderOf(written, reading);
  if (!order) return new Map();
  noteHalfConverted(written, reading);
  const dates = new Map<number, string>();
  for (const date of withYears(
    written.map((each) => inOrder(each, order)),
    reading,
  )) {
    const { row, text, year, month, day } = date;
    if (momentOf(date)) {
      dates.set(row, [year, month, day].map((part) => String(part).padStart(2, '0')).join('-'));
    } else if (date.eitherWay && momentOf({ ...date, month: day, day: month })) {
      const first = order === 'day-first' ? 'day' : 'month';
      const reason = `${quoted(text)} is not a date if the ${first} comes first.`;
      found.problems.push({ row, text: reason, remedy: { kind: 'date-order' } });
    } else found.problems.push({ row, text: `There is no such day as ${quoted(text)}.` });
  }
  return dates;
}

function fullYear(year: number | null, thisYear: number): number | null {
  if (year === null || year >= 100) return year;
  return 2000 + year > thisYear + 10 ? 1900 + year : 2000 + year;
}

function inOrder(date: DateInRow, order: DateOrder): DateInRow {
  return date.eitherWay && order === 'month-first'
    ? { ...date, month: date.day, day: date.month }
    : date;
}

/** Null if the calendar has no such day. */
function momentOf({ year, month, day }: WrittenDate): Date | null {
  const moment = new Date(Date.UTC(year ?? LEAP_YEAR, month - 1, day));
  const exists = moment.getUTCMonth() === month - 1 && moment.getUTCDate() === day;
  return exists && (year ?? LEAP_YEAR) >= 1000 ? moment : null;
}

function fitsWeekday(date: WrittenDate): boolean {
  return (
    date.weekday === undefined || date.year === null || momentOf(date)?.getUTCDay() === date.weekday
  );
}

/** The order that the dates themselves show. Null, with a problem, if they leave it open. */
function orderOf(dates: readonly DateInRow[], { found }: ScheduleReading): DateOrder | null {
  const open = dates.filter(({ eitherWay, day, month }) => eitherWay && day !== month);
  const onlyAs = (order: DateOrder, test: (date: WrittenDate) => unknown): DateInRow | undefined =>
    open.find((date) =>
      DATE_ORDERS.every((each) => Boolean(test(inOrder(date, each))) === (each === order)),
    );
  const remedy = { kind: 'date-order' } as const;
  const [byDay, byMonth] = DATE_ORDERS.map((order) => onlyAs(order, momentOf));
  if (byDay && byMonth) {
    const text = `${quoted(byMonth.text)} has the month first, but ${quoted(byDay.text)} in row ${byDay.row} has the day first. Write them all one way.`;
    found.problems.push({ row: byMonth.row, text });
    return null;
  }
  if (byDay ?? byMonth) return byDay ? 'day-first' : 'month-first';
  const [told, contradicted] = DATE_ORDERS.filter((order) => onlyAs(order, fitsWeekday));
  if (told && !contradicted) return told;
  const doubtful = open.find(momentOf);
  if (!doubtful) return 'day-first';
  const { row, day, month } = doubtful;
  const text = `${quoted(doubtful.text)} could be ${day} ${MONTHS[month - 1]} or ${month} ${MONTHS[day - 1]}, and no other date says which.`;
  found.problems.push({ row, text, remedy });
  return null;
}

/** A spreadsheet set to the other order turns the early days of a month into wrong dates, and leaves the rest as text. */
function noteHalfConverted(dates: readonly DateInRow[], { found }: ScheduleReading): void {
  const [left, turned] = [
    dates.filter((date) => date.eitherWay),
    dates.filter((date) => !date.eitherWay),
  ];
  const suspect = turned.find(({ day, month }) => day !== month);
  const split =
    turned.every(({ day }) => day <= 12) &&
    left.every(({ day, month }) => Math.max(day, month) > 12);
  if (!suspect || left.length === 0 || !split) return;
  const text = `${quoted(suspect.text)} is not written like ${quoted(at(left, 0).text)}. Check that a spreadsheet has not swapped its day and month.`;
  found.warnings.push({ row: suspect.row, text });
}

/** A date with no year takes the one that puts it nearest the date before: a season may run into January. */
function withYears(dates: readonly DateInRow[], reading: ScheduleReading): readonly DateInRow[] {
  const bare = dates.find(({ year }) => year === null);
  if (!bare) return dates;
  const from = (start: Pick<WrittenDate, 'year' | 'month'>): DateInRow[] => {
    let last = start;
    return dates.map((date) => {
      const step = date.month - last.month;
      const year = date.year ?? (last.year ?? 0) + (step < -5 ? 1 : step > 6 ? -1 : 0);
      return (last = { ...date, year }) as DateInRow;
    });
  };
  const dated = dates.find(({ year }) => year !== null);
  if (dated) return from(dated);
  const { options, thisYear, found } = reading;
  const startingIn = (year: number): DateInRow[] => from({ year, month: bare.month });
  if (options.year !== undefined) return startingIn(options.year);
  const near = [0, -1, 1, -2, -3, -4, -5, -6, -7, -8, -9, -10].map((step) => thisYear + step);
  const year =
    near.find((each) => startingIn(each).every((date) => momentOf(date) && fitsWeekday(date))) ??
    thisYear;
  const text = `${quoted(bare.text)} has no year, so the schedule is taken to start in ${year}.`;
  found.warnings.push({ row: bare.row, text, remedy: { kind: 'year' } });
  return startingIn(year);
}
