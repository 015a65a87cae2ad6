import { LIMITS } from '../../base/limits';
import { tidyName } from '../../base/name';
import { ok, refuse, type Result } from '../../base/result';
import { listed } from '../../base/words';
import { allStyles, type SportCatalogue } from '../../sports/core/catalogue';
import { parseSetting, type SettingField, type SettingValue } from '../../sports/core/settings';
import { plainNumber } from '../table/cell-values';
import { quoted } from '../text/remark';

/** The values in a team list's cells, as people type them and spreadsheets rewrite them. */

const DATES = [
  /^\d{4}[-/.]\d\d?[-/.]\d\d?/,
  /^\d\d?[-/.]\d\d?[-/.]\d{2,4}\b/,
  /^(0\d[-/.]\d\d?|\d\d?[-/.]0\d|\d\/\d)\.?$/,
  /^\d\d?[-/. ]+\p{L}{3,9}\.?([-/. ]+\d{2,4})?$/u,
  /^\p{L}{3,9}[-/. ]+\d\d?(,? \d{4})?$/u,
  /^\d\d?[月월] ?\d\d?[日일]$/,
  // A spreadsheet's serial number for a date, such as 45660. Faces in rising order never match.
  /^(3[6-9]\d{3}|4\d{4})$/,
];

export function parseHandicapCell(field: SettingField, text: string): Result<SettingValue> {
  const plain = plainNumber(text.slice(0, 40));
  const dated = DATES.some((date) => date.test(plain)) && !/and|to|face|roll/i.test(plain);
  if (field.kind === 'faces' && dated) {
    return refuse(
      `${quoted(text)} is a date: a spreadsheet has changed these faces. Write them together, like 123.`,
    );
  }
  return parseSetting(field, field.kind === 'number' && /^none$/i.test(plain) ? '0' : plain);
}

export function parseStyle(text: string, sports: SportCatalogue): Result<string> {
  const plain = text.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  const styles = allStyles(sports);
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
