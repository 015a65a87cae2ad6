import { isWorded, most, plainNumber } from '../table/cell-values';
import {
  isBye,
  isCalledOff,
  isPutOff,
  isUndecided,
  isUnderWay,
  overtimesIn,
  siteIn,
} from './cell-words';
import { isPlainlyDate, isTime, parseDateCell } from './date-cell';
import type { ScheduleHeading } from './headings';
import { parseMatchLine } from './match-line';
import type { ScheduleReading } from './options';
import { roundNumberIn } from './rounds';

/** What a column's values say about it. Most of them decide, so one mistyped cell cannot hide it. */

const VALUES_JUDGED = 200;

export function isTotal(value: string): boolean {
  return /^\d{1,6}(\/\d\d?|\s*\(\d\d?\))?$/.test(plainNumber(value));
}

export function flagIn(value: string): boolean | null {
  if (/^(y|yes|true|t|1|x|✓|✔|\*|ja|oui|s[ií]|wahr|vrai|verdadero)$/i.test(plainNumber(value)))
    return true;
  return /^(n|no|false|f|0|nein|non|falsch|faux|falso)$/i.test(plainNumber(value)) ? false : null;
}

function isTeam(value: string, { findTeam }: ScheduleReading): boolean {
  if (findTeam(value)) return true;
  const other =
    siteIn(value) !== null || overtimesIn(value) !== null || roundNumberIn(value) !== null;
  const weekday = /^(mon|tues?|wed(nes)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\.?$/i.test(value);
  return (
    (isWorded(value) || /\p{Extended_Pictographic}/u.test(value)) &&
    !other &&
    !weekday &&
    !isTime(value) &&
    !isPlainlyDate(value) &&
    !hasPair(value)
  );
}

function hasPair(value: string): boolean {
  return /^\W{0,2}([WLDT],? ?)?(\(\d+\) ?)?\d+\s*([-‐‑‒–—−:x]|to)\s*\d+(?![-\d:/])/i.test(
    value.normalize('NFKC'),
  );
}

/** Whether a column's values could be what its heading may mean. */
export function suits(
  meaning: ScheduleHeading,
  all: readonly string[],
  reading: ScheduleReading,
): boolean {
  const said = all.filter((value) => !isUndecided(value));
  if (meaning === 'status')
    return said.some((value) => isPutOff(value) || isCalledOff(value) || isUnderWay(value));
  if (meaning === 'neutral')
    return (
      said.some((value) => /(^|\()neutral|^n$|^@$/i.test(value)) ||
      most(said, (value) => siteIn(value) !== null)
    );
  const values = said
    .filter((value) => !isPutOff(value) && !isCalledOff(value) && !isBye(value))
    .slice(0, VALUES_JUDGED);
  switch (meaning) {
    case 'home':
    case 'visitor':
    case 'first':
    case 'second':
    case 'winner':
      return most(values, (value) => isTeam(value, reading));
    case 'home-score':
    case 'visitor-score':
    case 'total':
      return most(values, isTotal);
    case 'score':
      return values.some((value) => hasPair(value) && !isTime(value));
    case 'round':
      return most(values, (value) => roundNumberIn(value) !== null);
    case 'date':
      return most(values, (value) => parseDateCell(value) !== null);
    case 'overtime':
      return most(values, (value) => overtimesIn(value) !== null);
    case 'match':
      return most(
        values,
        (value) =>
          !reading.findTeam(value) &&
          /\p{L}{2}/u.test(value) &&
          !isPlainlyDate(value) &&
          parseMatchLine(value, reading) !== null,
      );
  }
}
