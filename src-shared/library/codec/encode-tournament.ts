// The first screen loads this file, so it imports nothing but types.
import type {
  JournalEvent,
  MeetingRef,
  PlayedTerms,
  ResultEvent,
} from '../../tournament/play/events';
import type { FinalScore } from '../../tournament/play/result';
import type { Entrant } from '../../tournament/setup/entrant';
import type { Tournament } from '../../tournament/tournament';
import type {
  EntrantRow,
  EventRow,
  MeetingCells,
  ScoreCells,
  StoredTournament,
  TermsRow,
} from './stored-tournament';

export function encodeTournament(tournament: Tournament): StoredTournament {
  const { id, name, sport, seed, rules, policy, format, copyOf, createdAt, updatedAt } = tournament;
  const { journal, terms } = encodeEvents(tournament.journal.events);
  return {
    id,
    name,
    sport: sport.id,
    seed,
    rules,
    policy,
    format,
    entrants: tournament.entrants.map(encodeEntrant),
    ...(tournament.schedule && { schedule: tournament.schedule }),
    ...(tournament.amendments && { amendments: tournament.amendments }),
    journal,
    copyOf,
    createdAt,
    updatedAt,
    ...(terms && { terms }),
    ...(tournament.outset && { outset: tournament.outset }),
    ...(tournament.stations && { stations: tournament.stations }),
  };
}

export function encodeEvents(
  events: readonly JournalEvent[],
): Pick<StoredTournament, 'journal' | 'terms'> {
  const terms = new TermsList();
  const journal = events.map((event) => encodeEvent(event, terms));
  return { journal, ...(terms.rows.length > 0 && { terms: terms.rows }) };
}

/** Gives each distinct set of terms one row, in order of first use. */
class TermsList {
  readonly rows: TermsRow[] = [];
  /** Both by their text and by the object, which spares most results the making of that text. */
  readonly #places = new Map<PlayedTerms | string, number>();

  placeOf(terms: PlayedTerms): number {
    const known = this.#places.get(terms);
    if (known !== undefined) return known;
    const { handicaps, chance, neutral, draw } = terms;
    const cells = [handicaps.home, handicaps.visitor, chance, neutral] as const;
    const row: TermsRow = draw ? [...cells, draw] : cells;
    const text = JSON.stringify(row);
    const place = this.#places.get(text) ?? this.rows.push(row) - 1;
    this.#places.set(terms, place).set(text, place);
    return place;
  }
}

export function encodeEntrant(entrant: Entrant): EntrantRow {
  const { key, seed, line, region, id, name, short, colour, handicaps, style } = entrant;
  const row = [key, seed, line, region, id, name, short, colour] as const;
  const { ratings, group, former } = entrant;
  if (ratings || group || former) {
    const more = {
      ...(ratings && { ratings }),
      ...(group && { group }),
      ...(former && { former }),
    };
    return [...row, handicaps, style, more];
  }
  return style === null && Object.keys(handicaps).length === 0 ? row : [...row, handicaps, style];
}

function encodeEvent(event: JournalEvent, list: TermsList): EventRow {
  switch (event.kind) {
    case 'result':
      return encodeResult(event, list);
    case 'sides':
      return ['sides', ...meetingCells(event.meeting)];
    case 'handicaps': {
      const { meeting, handicaps } = event;
      return [
        'handicaps',
        ...meetingCells(meeting),
        handicaps && [handicaps.home, handicaps.visitor],
      ];
    }
    case 'venue':
      return ['venue', ...meetingCells(event.meeting), event.neutral];
    case 'replay':
      return ['replay', event.place.fixture, event.place.index];
    case 'withdrawal':
      return event.struck ? ['withdrawal', event.entrant, true] : ['withdrawal', event.entrant];
    case 'walkovers':
      return ['walkovers', event.entrant, event.fixtures];
    case 'pairing':
      return [event.byHand ? 'hand-pairing' : 'pairing', event.round, event.seats];
  }
}

function encodeResult({ meeting, result, terms }: ResultEvent, list: TermsList): EventRow {
  const last: [terms?: number] = terms ? [list.placeOf(terms)] : [];
  const cells = meetingCells(meeting);
  switch (result.kind) {
    case 'win':
      return ['win', ...cells, ...scoreCells(result.score, result.typed), result.winner, ...last];
    case 'draw':
      return ['draw', ...cells, ...scoreCells(result.score, result.typed), ...last];
    case 'forfeit':
      return ['forfeit', ...cells, result.winner];
    case 'double-forfeit':
      return ['double-forfeit', ...cells];
  }
}

function meetingCells({ fixture, index, home, visitor }: MeetingRef): MeetingCells {
  return [fixture, index, home, visitor];
}

function scoreCells(
  { scoreline, totals, tally, overtimes }: FinalScore,
  typed: boolean,
): ScoreCells {
  const how = typed ? 'typed' : 'played';
  return [how, scoreline, totals.home, totals.visitor, tally.home, tally.visitor, overtimes];
}
