import { ok, refuse, type Result } from '../../base/result';
import type { JournalEvent, MeetingRef, PlayedTerms } from '../../tournament/play/events';
import type { FinalScore } from '../../tournament/play/result';
import type { Entrant, FormerTeam } from '../../tournament/setup/entrant';
import type { EntrantRow, EventRow, TermsRow } from './stored-tournament';

// Rows are checked with plain functions, because a schema for each of a large bracket's 8,000
// rows would take longer than all the rest of opening it.
type CellCheck = (cell: unknown) => boolean;

/** Keys index arrays, so a damaged one must not be huge. */
const MOST_KEY = 65_535;

const whole =
  (least: number, most = Number.MAX_SAFE_INTEGER): CellCheck =>
  (cell) =>
    typeof cell === 'number' && Number.isInteger(cell) && cell >= least && cell <= most;
const orNull =
  (check: CellCheck): CellCheck =>
  (cell) =>
    cell === null || check(cell);

const count = whole(0);
const key = whole(0, MOST_KEY);
const seriesIndex = whole(0, 6);
const text: CellCheck = (cell) => typeof cell === 'string' && cell.length <= 200;
const object: CellCheck = (cell) => typeof cell === 'object' && !!cell && !Array.isArray(cell);
const flag: CellCheck = (cell) => typeof cell === 'boolean';
const chance: CellCheck = (cell) => typeof cell === 'number' && cell >= 0 && cell <= 1;
const side: CellCheck = (cell) => cell === 'home' || cell === 'visitor';
const how: CellCheck = (cell) => cell === 'played' || cell === 'typed';
const pair: CellCheck = (cell) => Array.isArray(cell) && cell.length === 2 && cell.every(object);
const seats: CellCheck = (cell) => Array.isArray(cell) && cell.every(whole(-1, MOST_KEY));
const counts: CellCheck = (cell) => Array.isArray(cell) && cell.every(count);

const MEETING = [count, seriesIndex, key, key];
const SCORE = [how, text, count, count, count, count, count];
const DRAW = [text, ...MEETING, ...SCORE];
const WIN = [...DRAW, side];
const EVENT_CELLS = new Map<EventRow[0], readonly CellCheck[]>([
  ['win', WIN],
  ['draw', DRAW],
  ['forfeit', [text, ...MEETING, side]],
  ['double-forfeit', [text, ...MEETING]],
  ['sides', [text, ...MEETING]],
  ['handicaps', [text, ...MEETING, orNull(pair)]],
  ['venue', [text, ...MEETING, orNull(flag)]],
  ['replay', [text, count, seriesIndex]],
  ['withdrawal', [text, key]],
  ['walkovers', [text, key, counts]],
  ['pairing', [text, text, seats]],
  ['hand-pairing', [text, text, seats]],
]);
const PLAIN_ENTRANT = [key, whole(1), whole(1), orNull(text), text, text, text, text];
const OWN_ENTRANT = [...PLAIN_ENTRANT, object, orNull(text)];
const isFormer = (team: FormerTeam): boolean => object(team) && counts(team.played);
const more: CellCheck = (cell) => {
  if (!object(cell)) return false;
  const { ratings = {}, group = '', former = [] } = cell as Partial<Entrant>;
  return object(ratings) && text(group) && Array.isArray(former) && former.every(isFormer);
};
const ENTRANT_CELLS = [PLAIN_ENTRANT, OWN_ENTRANT, [...OWN_ENTRANT, more]];
const TERMS_CELLS = [object, object, chance, flag];

function holds(row: readonly unknown[], checks: readonly CellCheck[] | undefined): boolean {
  return row.length === checks?.length && checks.every((check, place) => check(row[place]));
}

export function decodeEntrants(rows: readonly EntrantRow[]): Result<Entrant[]> {
  const unreadable = rows.findIndex((row) => !ENTRANT_CELLS.some((cells) => holds(row, cells)));
  if (unreadable >= 0) return refuse(`Line ${unreadable + 1} of its team list cannot be read.`);
  return ok(
    rows.map((row) => {
      const [key, seed, line, region, id, name, short, colour, handicaps = {}, style = null] = row;
      const entrant = { id, name, short, colour, handicaps, style, key, seed, line, region };
      if (!row[10]) return entrant;
      const { ratings, group, former } = row[10];
      // Spread copies would not share one shape, which makes a large field slow to read.
      return Object.assign(
        entrant,
        ratings && { ratings },
        group && { group },
        former && { former },
      );
    }),
  );
}

export function decodeEvents(
  rows: readonly EventRow[],
  termsRows: readonly TermsRow[],
): Result<JournalEvent[]> {
  const terms = termsRows.map(decodeTerms);
  // A result with a score may end with the place of its terms, which must be there and readable.
  const known: CellCheck = (cell) => typeof cell === 'number' && terms[cell] !== undefined;
  const longer = new Map<EventRow[0], readonly CellCheck[]>([
    ['win', [...WIN, known]],
    ['draw', [...DRAW, known]],
    ['withdrawal', [text, key, (cell) => cell === true]],
  ]);
  const unreadable = rows.findIndex(
    (row) => !holds(row, longer.get(row[0])) && !holds(row, EVENT_CELLS.get(row[0])),
  );
  if (unreadable >= 0) return refuse(`Line ${unreadable + 1} of its results cannot be read.`);
  return ok(rows.map((row) => decodeEvent(row, terms)));
}

function decodeTerms(row: TermsRow): PlayedTerms | undefined {
  if (!holds(row, TERMS_CELLS) && !holds(row, [...TERMS_CELLS, chance])) return undefined;
  const terms = { handicaps: { home: row[0], visitor: row[1] }, chance: row[2], neutral: row[3] };
  return row[4] ? { ...terms, draw: row[4] } : terms;
}

function decodeEvent(row: EventRow, list: readonly (PlayedTerms | undefined)[]): JournalEvent {
  if (row[0] === 'replay') return { kind: 'replay', place: { fixture: row[1], index: row[2] } };
  if (row[0] === 'withdrawal')
    return { kind: 'withdrawal', entrant: row[1], ...(row[2] && { struck: true }) };
  if (row[0] === 'walkovers') return { kind: 'walkovers', entrant: row[1], fixtures: row[2] };
  if (row[0] === 'pairing') return { kind: 'pairing', round: row[1], seats: row[2] };
  if (row[0] === 'hand-pairing') {
    return { kind: 'pairing', round: row[1], seats: row[2], byHand: true };
  }

  const meeting: MeetingRef = { fixture: row[1], index: row[2], home: row[3], visitor: row[4] };
  switch (row[0]) {
    case 'sides':
      return { kind: 'sides', meeting };
    case 'handicaps':
      return {
        kind: 'handicaps',
        meeting,
        handicaps: row[5] && { home: row[5][0], visitor: row[5][1] },
      };
    case 'venue':
      return { kind: 'venue', meeting, neutral: row[5] };
    case 'forfeit':
      return { kind: 'result', meeting, result: { kind: 'forfeit', winner: row[5] } };
    case 'double-forfeit':
      return { kind: 'result', meeting, result: { kind: 'double-forfeit' } };
  }

  const typed = row[5] === 'typed';
  const score: FinalScore = {
    scoreline: row[6],
    totals: { home: row[7], visitor: row[8] },
    tally: { home: row[9], visitor: row[10] },
    overtimes: row[11],
  };
  const place = row[0] === 'win' ? row[13] : row[12];
  const terms = place === undefined ? undefined : list[place];
  return row[0] === 'win'
    ? { kind: 'result', meeting, result: { kind: 'win', winner: row[12], score, typed }, terms }
    : { kind: 'result', meeting, result: { kind: 'draw', score, typed }, terms };
}
