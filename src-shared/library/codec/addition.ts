// Starting up loads this file, so it imports nothing but types.
import type { EventRow, StoredTournament, TermsRow } from './stored-tournament';

/** All of a stored tournament that a new result changes. */
export type JournalPart = Pick<StoredTournament, 'journal' | 'terms' | 'updatedAt' | 'stations'>;

/** How far a tournament had got at some moment. */
export interface JournalEnd extends Pick<StoredTournament, 'updatedAt' | 'stations'> {
  readonly length: number;
}

/**
 * Rows for the end of a stored tournament's journal. They name their terms by the addition's own
 * list, so making one takes no look at the earlier rows. Its time and stations replace the old.
 */
export interface Addition extends JournalPart {
  /** The tournament's. */
  readonly id: string;
  /** The tournament that it was made for. It is refused by any other. */
  readonly after: Omit<JournalEnd, 'stations'>;
}

export const DOES_NOT_FOLLOW = 'The result does not follow on from the tournament that is stored.';

const TERMS_CELL: Partial<Record<EventRow[0], number>> = { win: 13, draw: 12 };

function termsPlaceIn(row: EventRow): number | undefined {
  const cell = TERMS_CELL[row[0]];
  return cell === undefined ? undefined : (row[cell] as number | undefined);
}

/** A tournament or an addition, with later parts added. Equal terms share a row, as when encoded. */
export function extended<T extends JournalPart>(first: T, later: readonly JournalPart[]): T {
  const last = later.at(-1);
  if (!last) return first;
  const journal = [...first.journal];
  const terms = [...(first.terms ?? [])];
  const known = new Map(terms.map((row, place) => [JSON.stringify(row), place]));
  const placeOf = (row: TermsRow): number => {
    const text = JSON.stringify(row);
    const place = known.get(text) ?? terms.push(row) - 1;
    known.set(text, place);
    return place;
  };
  for (const part of later) {
    const places = (part.terms ?? []).map(placeOf);
    for (const row of part.journal) {
      const own = termsPlaceIn(row);
      const cells: readonly unknown[] = row;
      journal.push(own === undefined ? row : (cells.with(-1, places[own]) as unknown as EventRow));
    }
  }
  return withPart(first, { journal, terms, updatedAt: last.updatedAt, stations: last.stations });
}

/** A tournament as it was before the additions that came after `end`. */
export function cutBack(stored: StoredTournament, end: JournalEnd): StoredTournament {
  const journal = stored.journal.slice(0, end.length);
  const used = journal.reduce((most, row) => Math.max(most, termsPlaceIn(row) ?? -1), -1);
  return withPart(stored, { ...end, journal, terms: stored.terms?.slice(0, used + 1) });
}

function withPart<T extends JournalPart>(whole: T, part: JournalPart): T {
  const { journal, terms, updatedAt, stations } = part;
  const made = { ...whole, journal, terms, updatedAt, stations };
  if (!terms?.length) delete made.terms;
  if (!stations) delete made.stations;
  return made;
}
