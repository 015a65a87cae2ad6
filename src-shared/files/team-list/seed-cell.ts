import { ok, refuse, type Result } from '../../base/result';
import { plainNumber } from '../table/cell-values';
import { quoted } from '../text/remark';

/** A seed as a tournament or a ranking writes it. */
export interface WrittenSeed {
  readonly number: number;
  /** "a" and "b" are the two teams of a play-in. "tie" is a rank that is marked as shared. */
  readonly mark: 'a' | 'b' | 'tie' | null;
  /** The region that is written into it, as in "East 1" or "W01". */
  readonly region: string | null;
}

const SEED =
  /^(t[- ]?|= ?)?(?:#|n[or]\.? ?|seed #?|[([])?(\d{1,6})(?:st|nd|rd|th)?(?: ?([ab])|( ?=|[- ]?t| ?\(t\))|\*|,0+| seed)?[.)\]]?$/i;
const REGION_FIRST = /^(?<region>\p{L}[\p{L} ]*?)[ :-]*(?<seed>(?:no\.? ?|[#(])?\d.*)$/iu;
const REGION_LAST = /^(?<seed>\S*\d\S*)[ -]+\(?(?<region>\p{L}[\p{L} ]*)\)?$/u;
/** "Jan 3" is what a spreadsheet makes of "1-3". */
const MONTH = /^(jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)$/i;
const LONGEST = 60;

/** Reads `3`, `#3`, `No. 3`, `(3)`, `3rd`, `T-3`, `=3`, `11a`, `East 1` and `X16a`. */
export function parseSeed(text: string): Result<WrittenSeed> {
  const plain = text.length > LONGEST ? '' : plainNumber(text.trim());
  const seed = seedIn(plain) ?? regionalSeedIn(plain);
  return seed ? ok(seed) : refuse(notASeed(text));
}

export function notASeed(text: string): string {
  return `A seed is a whole number from 1, not ${quoted(text)}.`;
}

function seedIn(text: string): WrittenSeed | null {
  const [, tieBefore, digits, letter, tieAfter] = SEED.exec(text) ?? [];
  const number = Number(digits);
  const lettered = letter?.toLowerCase() as 'a' | 'b' | undefined;
  const mark = (tieBefore ?? tieAfter) ? 'tie' : (lettered ?? null);
  return number >= 1 ? { number, mark, region: null } : null;
}

function regionalSeedIn(text: string): WrittenSeed | null {
  const { region, seed } = (REGION_FIRST.exec(text) ?? REGION_LAST.exec(text))?.groups ?? {};
  const found = region && seed && !MONTH.test(region) ? seedIn(seed) : null;
  return found && { ...found, region: region?.trim() ?? null };
}

/** How a draw or a ranking says that a team has no seed: unranked, a wild card, a qualifier. */
export function isUnseeded(text: string): boolean {
  return /^\(?(nr|ur|un(ranked|seeded)|none|wc|q|ll|pr|se|alt)\)?$/i.test(text);
}
