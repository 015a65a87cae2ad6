import { LIMITS } from '../../base/limits';
import { parseName, tidyName } from '../../base/name';
import { counted, formatCount } from '../../base/words';
import type { ListedFixture } from '../../tournament/setup/schedule';
import { isSheetError, plainNumber } from '../table/cell-values';
import { quoted } from '../text/remark';
import { isPutOff, isUndecided } from './cell-words';
import { isPlainlyDate } from './date-cell';
import type { ScheduleReading } from './options';

type ListedRound = Pick<ListedFixture, 'round' | 'roundName'>;

/** The last round, for the rows that name none when others do. */
const NO_ROUND = 'No round';

/** The words for a round, as a pattern. */
export const ROUND_WORD = String.raw`(?:round|rnd|rd|week|wk|match ?day|match ?week|game ?week|game ?day|gw|md|day|session|night|spieltag|runde|jornada|journ[eé]e|giornata|rodada|speelronde|ronde)`;

const SPELT =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );
export const ROUND_NUMBER = String.raw`(?:\d{1,4}|${SPELT.join('|')})\b`;

const NUMBERED = new RegExp(
  String.raw`^(?:(?:${ROUND_WORD}|r|w|regular season)[\s.:#-]*|#)?(${ROUND_NUMBER})(?:\.|st|nd|rd|th)?$|^(\d{1,4})(?:\.|st|nd|rd|th|e|ª)? ?${ROUND_WORD}$`,
  'i',
);

/** 3 for "3", "Week 3", "Round three" or "3. Spieltag". Null for "Round of 16". */
export function roundNumberIn(text: string): number | null {
  const [, after, before] = NUMBERED.exec(plainNumber(text)) ?? [];
  const figure = (after ?? before)?.toLowerCase();
  if (figure === undefined) return null;
  return SPELT.includes(figure) ? SPELT.indexOf(figure) + 1 : Number(figure);
}

/** What a round with this number is called under a heading such as "Wk". */
function nameOf(number: number, text: string, heading: string): string {
  const word = /^[^\p{L}]*$/u.test(plainNumber(text)) ? heading : text;
  if (/week|^wk?(\b|\d)|^gw/i.test(word)) return `Week ${number}`;
  if (/^match ?day|^md/i.test(word)) return `Matchday ${number}`;
  return word === heading || /^(r|rd|rnd|round|regular season)[\s.:#\d-]/i.test(word)
    ? `Round ${number}`
    : text;
}

/**
 * Each row's round, by row number. Numbered rounds keep their numbers and their order. A named one,
 * such as "Rivalry week", comes after the highest number above it, and moves later ones up.
 */
export function roundsIn(
  cells: readonly { readonly row: number; readonly round: string }[],
  heading: string,
  { found }: ScheduleReading,
): Map<number, ListedRound> {
  const rounds = new Map<
    number | string,
    { after: number; own: number | null; name: string; rows: number[] }
  >();
  const named: { row: number; text: string }[] = [];
  let [highest, sound] = [-1, true];
  for (const { row, round: cell } of cells) {
    const text = tidyName(cell);
    if (isUndecided(text) || isPutOff(text)) continue;
    const own = roundNumberIn(text);
    const name = parseName(own === null ? text : nameOf(own, text, heading), 'round');
    const fits = own === null ? /\p{L}/u.test(text) || isPlainlyDate(text) : own <= LIMITS.rounds;
    if (!name.ok || !fits || isSheetError(text)) {
      sound = false;
      const reason = `${quoted(text)} is not a round. Give a whole number up to ${formatCount(LIMITS.rounds)}, or a short name.`;
      found.problems.push({ row, text: reason });
      continue;
    }
    highest = Math.max(highest, own ?? -1);
    const key = own ?? text.toLowerCase();
    const round = rounds.get(key) ?? {
      after: own ?? highest + 0.5,
      own,
      name: name.value,
      rows: [],
    };
    if (own === null && !rounds.has(key)) named.push({ row, text });
    rounds.set(key, round);
    round.rows.push(row);
  }
  // Among numbers, a word may be a slip. A line of its own that names a round is not.
  if (named[0] && highest >= 0 && heading !== '') {
    const text = `${quoted(named[0].text)} is not a number, and is taken as the name of a round.`;
    found.warnings.push({ row: named[0].row, text });
  }
  const byRow = new Map<number, ListedRound>();
  // "Regular season" on every row, or a title over them all, is not one great round.
  if (rounds.size === 1 && highest < 0) return byRow;
  let round = -1;
  for (const { after, own, name, rows } of [...rounds.values()].sort((a, b) => a.after - b.after)) {
    round = Math.max(round + 1, own ?? 1);
    const listed = {
      ...(after <= highest && { round }),
      ...((after > highest || name !== `Round ${round}`) && { roundName: name }),
    };
    for (const row of rows) byRow.set(row, listed);
  }
  const lacking = cells.filter(({ row }) => !byRow.has(row));
  if (byRow.size === 0 || !lacking[0]) return byRow;
  const text = `${counted(lacking.length, 'match has', 'matches have')} no round, and will be in a last one called “${NO_ROUND}”.`;
  if (sound) found.warnings.push({ row: lacking[0].row, text });
  for (const { row } of lacking) byRow.set(row, { roundName: NO_ROUND });
  return byRow;
}
