import { swapped, type PerSide } from '../../base/side';
import { isCalledOff, isPutOff, isUnderWay, overtimesIn } from './cell-words';
import { isPlainlyDate, isTime } from './date-cell';
import type { ScheduleReading } from './options';
import { ROUND_NUMBER, ROUND_WORD } from './rounds';
import { BLANK_FIXTURE, type WrittenFixture } from './written-fixture';

/** A match written as a line: "Owls v Foxes", "Foxes at Owls", "Sat 14 Sep: Owls 3-1 Foxes (N)". */

export type MatchLine = Omit<WrittenFixture, 'row'>;
type LineNotes = Partial<MatchLine>;

const LONGEST_LINE = 400;
const DASH = '[-‐‑‒–—−]';
const PAIR = String.raw`\d{1,6} ?(?:${DASH}|:) ?\d{1,6}`;
const SCORE = String.raw`[([]?${PAIR}[)\]]?(?:,? ?[([]\d{1,3}(?: ?(?:${DASH}|:) ?\d{1,3})?[)\]]|,? ${PAIR})*(?: \(?(?:\d? ?ot|aet|et)\)?)?`;

/** What may stand between the two names, the surest first. */
const BETWEEN = [
  /(?<= )(?:vs?\.?|versus|(?<away>@))(?= )|(?<= )(?<tight>@)/gi,
  new RegExp(String.raw`(?<= )(?<score>${SCORE}|p ?${DASH} ?p)(?= )`, 'gi'),
  /(?<= )(?<away>at)(?= )/gi,
  new RegExp(String.raw`(?<= )(?:${DASH}|x|plays?|hosts?|against|gegen|contre)(?= )`, 'gi'),
];
/** These are believed only between two known names. */
const BARELY_BETWEEN = new RegExp(String.raw`${DASH}|[:/,@]`, 'g');
const TRAILING_SCORE = new RegExp(String.raw`^(.+?)(?:[,:;]| ${DASH})? (${SCORE})$`, 'i');
const LEADING_ROUND = new RegExp(
  String.raw`^(${ROUND_WORD}\.? ?${ROUND_NUMBER}|r\d{1,3}\b)(?:[:.,)]| ${DASH})? (.+)$`,
  'i',
);
/** Each team's wins and losses so far, as in "Foxes (10-2) at Owls (8-4, 3-1 East)". */
const RECORD = String.raw` \(\d{1,3}${DASH}\d{1,3}[^()]*\)`;
const RECORDS = new RegExp(String.raw`${RECORD}( (?:at|@|vs?\.?) .+?)${RECORD}`, 'i');
const NUMBERING = /^(?:[-*•–] |(?:(?:match|game) )?#?\d{1,4}[.):] )/i;

/** Null if the line is not a match. Of several ways to read it, the one with most known names is taken. */
export function parseMatchLine(written: string, reading: ScheduleReading): MatchLine | null {
  if (written.length > LONGEST_LINE) return null;
  const text = written.replace(/\s+/g, ' ').trim().replace(RECORDS, '$1');
  const known = ({ teams }: MatchLine): number =>
    Number(Boolean(reading.findTeam(teams.home))) +
    Number(Boolean(reading.findTeam(teams.visitor)));
  let best: MatchLine | null = null;
  for (const { rest, notes } of peelings(text).reverse()) {
    for (const line of readingsOf(rest, reading)) {
      if (!best || known(line) > known(best)) best = { ...line, ...notes };
      if (known(best) === 2) return best;
    }
  }
  return best;
}

interface Peeling {
  readonly rest: string;
  readonly notes: LineNotes;
}

/** The line, and then the line less each thing that stands around its teams, one after another. */
function peelings(text: string): Peeling[] {
  const all: Peeling[] = [];
  let next: Peeling | null = { rest: text, notes: {} };
  while (next && all.length < 8) {
    all.push(next);
    const { rest, notes }: Peeling = next;
    const less: Peeling | null = withoutStart(rest, notes) ?? withoutEnd(rest, notes);
    next = less && { rest: less.rest, notes: { ...notes, ...less.notes } };
  }
  return all;
}

function withoutStart(text: string, { date }: LineNotes): Peeling | null {
  const [, round, afterRound] = LEADING_ROUND.exec(text) ?? [];
  if (round && afterRound) return { rest: afterRound, notes: { round } };
  const words = text.split(' ');
  for (let count = Math.min(7, words.length - 2); count > 0; count--) {
    const start = words
      .slice(0, count)
      .join(' ')
      .replace(/[:,;|]$/, '');
    const rest = words
      .slice(count)
      .join(' ')
      .replace(/^[-–—|] /, '');
    if (!date && isPlainlyDate(start)) return { rest, notes: { date: start } };
    if (isTime(start) && count === 1)
      return { rest: rest.replace(/^[ap]\.?m\.? /i, ''), notes: {} };
  }
  return NUMBERING.test(text) ? { rest: text.replace(NUMBERING, ''), notes: {} } : null;
}

function withoutEnd(text: string, { date }: LineNotes): Peeling | null {
  const words = text.split(' ');
  for (let count = Math.min(6, words.length - 2); count > 0; count--) {
    const end = words.slice(-count).join(' ');
    const rest = words
      .slice(0, -count)
      .join(' ')
      .replace(/([,;:]| [-–—|]| at| on)$/, '');
    const inner = end.replace(/^[([](.*)[)\]]$/, '$1');
    if (/^([([]n[)\]]|[([]?(at )?neutral( (site|ground|venue|court|field))?[)\]]?)$/i.test(end))
      return { rest, notes: { neutral: true } };
    if (
      (inner !== end && isUnderWay(inner)) ||
      (inner.length > 3 && (isPutOff(inner) || isCalledOff(inner)))
    )
      return { rest, notes: { status: inner } };
    if (inner !== end && /\b(pens?|penalties|pso|ht)\b/i.test(inner)) return { rest, notes: {} };
    if (overtimesIn(end) !== null) return { rest, notes: { overtime: end } };
    if (/^\d.*[ap]\.?m\b/i.test(inner) && isTime(inner)) return { rest, notes: {} };
    // A date at the end must be set apart or have slashes, or a score and a name might pass for one.
    const apart =
      inner !== end ||
      rest !== words.slice(0, -count).join(' ') ||
      /^\d+([/.-]\d+[/.-]|\/)\d+$/.test(end);
    if (!date && apart && isPlainlyDate(inner)) return { rest, notes: { date: inner } };
  }
  return null;
}

/** Every way to split a text into two teams and their scores, the likeliest first. */
function* readingsOf(text: string, { findTeam, sport }: ScheduleReading): Generator<MatchLine> {
  const [, before, trailing = ''] = TRAILING_SCORE.exec(text) ?? [];
  for (const [teams, after] of [
    ...(before ? [[before, trailing] as const] : []),
    [text, ''] as const,
  ]) {
    for (const pattern of [...BETWEEN, BARELY_BETWEEN]) {
      for (const { 0: mark, index, groups = {} } of teams.matchAll(pattern)) {
        const named = {
          home: teams.slice(0, index).trim(),
          visitor: teams.slice(index + mark.length).trim(),
        };
        const barely =
          pattern === BARELY_BETWEEN && !(findTeam(named.home) && findTeam(named.visitor));
        if (barely || /^$|,$/.test(named.home) || named.visitor === '') continue;

        const score = wholeScore(groups.score ?? '', after, Boolean(sport.choices));
        const line = { ...BLANK_FIXTURE, teams: named, score };
        const turned = Boolean(groups.away ?? groups.tight) || mark === '@';
        const scored = line.score === '' ? withTotals(line) : null;
        // Unless the known names say otherwise, "Class 4 v Year 5" has no score and "Owls 3 v 1 Foxes" has one.
        const likely = pattern !== BETWEEN[0] || turned || /^\d{1,3} /.test(named.visitor);
        const ways = !scored ? [line] : likely ? [scored, line] : [line, scored];
        for (const each of ways) yield turned ? turnedRound(each) : each;
      }
    }
  }
  for (const { 0: mark, index } of text.matchAll(/(?<= \d{1,6}),? (?=\S)/g)) {
    const teams = { home: text.slice(0, index), visitor: text.slice(index + mark.length) };
    const scored = withTotals({ ...BLANK_FIXTURE, teams });
    if (scored) yield scored;
  }
}

/** A line may have figures both between its names and after them: "Owls 3-1 Foxes (1-0)". */
function wholeScore(between: string, after: string, hasSets: boolean): string {
  const bare = after.replace(/^[([](.*)[)\]]$/, '$1');
  if (!between || !after) return between || after;
  if (isTime(bare)) return between;
  // The sets say more than the count of them.
  if ((hasSets && bare === after) || (isTime(between) && !after.includes(':'))) return after;
  return `${between} ${after}`;
}

/** Takes each side's score from the end of its name, or the Visitors' from the start of theirs. */
function withTotals(line: MatchLine): MatchLine | null {
  const [, home, homeTotal] = /^(.*[^,]) (0|[1-9]\d{0,5})$/.exec(line.teams.home) ?? [];
  const { visitor, total } =
    (
      /^(?<visitor>.*[^,]) (?<total>0|[1-9]\d{0,5})$/.exec(line.teams.visitor) ??
      /^(?<total>\d{1,6}) (?<visitor>.+)$/.exec(line.teams.visitor)
    )?.groups ?? {};
  if (!home || !homeTotal || !visitor || !total || home === visitor) return null;
  const totals: PerSide<string> = { home: homeTotal, visitor: total };
  return { ...line, teams: { home, visitor }, totals };
}

export function turnedRound<T extends MatchLine>(line: T): T {
  return {
    ...line,
    teams: swapped(line.teams),
    totals: swapped(line.totals),
    visitorFirst: !line.visitorFirst,
  };
}
