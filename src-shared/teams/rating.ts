import { z } from 'zod';
import { ok, refuse, type Result } from '../base/result';
import { counted, formatCount } from '../base/words';

export const MOST_STARS = 5;
const RATING_LIMIT = 1_000_000;

/**
 * How strong a team is. A number is on whichever scale the tournament says. Stars are whole, from
 * one to five, and three is the middle of the field.
 */
export type Rating = number | { readonly stars: number };

export type DecimalMark = '.' | ',';

export const ratingSchema: z.ZodType<Rating> = z.union([
  z.number().min(-RATING_LIMIT).max(RATING_LIMIT),
  z.object({ stars: z.number().int().min(1).max(MOST_STARS) }),
]);

const LONGEST = 60;
const STAR_SIGNS = /^([*★⭐]+)☆*$/u;
const STAR_COUNT = /^(\d+(?:[.,]\d+)?)[ -]?(?:[*★⭐]|stars?)$/iu;

/** "1,850" is 1850 in one country and 1.85 in the next. So is "1.850", in the range of Elo. */
const AMBIGUOUS = /^([+-]?[1-9]\d{0,2},|[1-3]\.)\d{3}$/;

/** A number under each decimal mark, with the other mark between its thousands, if any. */
const NUMBER_FORMS: Readonly<Record<DecimalMark, RegExp>> = {
  '.': /^[+-]?(?=\.?\d)(\d*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?(e[+-]?\d+)?$/i,
  ',': /^[+-]?(?=,?\d)(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?(e[+-]?\d+)?$/i,
};

/**
 * Reads a number (`91.5`, `91,5`, `+21.3`, `1 850`) or stars (`★★★`, `***`, `3 stars`). A number
 * such as `1,850` is refused, unless `mark` says which mark is the decimal one.
 */
export function parseRating(text: string, mark?: DecimalMark): Result<Rating> {
  const plain = plainForm(text);
  const shown = `“${text.trim().slice(0, 40)}”`;
  const stars = STAR_SIGNS.exec(plain)?.[1]?.length ?? STAR_COUNT.exec(plain)?.[1];
  if (stars !== undefined) return starsOf(Number(stars), shown);
  const ambiguous = AMBIGUOUS.test(plain);
  if (ambiguous && !mark) {
    const [small, large] = [Number(plain.replace(',', '.')), Number(plain.replace(/[.,]/, ''))];
    return refuse(`${shown} could mean two numbers. Write ${makeRating(small)} or ${large}.`);
  }
  const decimal = (ambiguous ? mark : decimalMarkIn(plain)) ?? '.';
  if (!NUMBER_FORMS[decimal].test(plain)) {
    return refuse(`A rating is a number or 1 to ${MOST_STARS} stars, not ${shown}.`);
  }
  const value = Number(plain.replaceAll(decimal === '.' ? ',' : '.', '').replace(',', '.'));
  if (Math.abs(value) <= RATING_LIMIT) return ok(value === 0 ? 0 : value);
  return refuse(`A rating is within ${formatCount(RATING_LIMIT)} of zero, unlike ${shown}.`);
}

/** Reads a rating that is known to be in stars, so that a plain `3` is three stars. */
export function parseStars(text: string): Result<Rating> {
  const rating = parseRating(text, '.');
  if (!rating.ok || typeof rating.value !== 'number') return rating;
  return starsOf(rating.value, `“${text.trim()}”`);
}

function starsOf(stars: number, shown: string): Result<Rating> {
  if (Number.isInteger(stars) && stars >= 1 && stars <= MOST_STARS) return ok({ stars });
  return refuse(`Stars are a whole number from 1 to ${MOST_STARS}, not ${shown}.`);
}

/** Without typographic signs, and without the spaces or apostrophes that set thousands apart. */
function plainForm(text: string): string {
  return (text.length > LONGEST ? '' : text)
    .normalize('NFKC')
    .trim()
    .replace(/^'|\ufe0f/g, '')
    .replace(/^[−–]/, '-')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '');
}

/** Whether a number's value depends on which mark is the decimal one. */
export function isAmbiguous(text: string): boolean {
  return AMBIGUOUS.test(plainForm(text));
}

/** The decimal mark that a number shows beyond doubt, if it does. */
export function decimalMarkIn(text: string): DecimalMark | undefined {
  const plain = plainForm(text);
  if (!/[.,]/.test(plain) || AMBIGUOUS.test(plain)) return undefined;
  return (['.', ','] as const).find((mark) => NUMBER_FORMS[mark].test(plain));
}

/** The text that `parseRating` reads back. */
export function makeRating(rating: Rating): string {
  if (typeof rating !== 'number') return counted(rating.stars, 'star');
  return AMBIGUOUS.test(String(rating)) ? `${rating}0` : String(rating);
}

/** A rating to show: "91.5", "−4.25" or "★★★". */
export function formatRating(rating: Rating): string {
  if (typeof rating !== 'number') return '★'.repeat(rating.stars);
  return String(Number(rating.toFixed(Math.abs(rating) < 1 ? 3 : 2))).replace('-', '−');
}

export function sameRating(a: Rating | undefined, b: Rating | undefined): boolean {
  return typeof a === 'object' && typeof b === 'object' ? a.stars === b.stars : a === b;
}
