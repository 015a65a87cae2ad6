import { ok, refuse, type Result } from '../../base/result';
import { listed } from '../../base/words';
import type { Match } from '../../match/match';
import type { Settings } from '../../sports/core/settings';
import type { Tournament } from '../../tournament/tournament';

/** What can be printed. This file is light: menus and flags read it without loading pdfmake. */

export const PAPERS = ['A4', 'Letter'] as const;
export type Paper = (typeof PAPERS)[number];

/** The most pages for the print dialog: the window holds them all at once while it is open. */
export const MOST_PAGES_TO_PRINT = 200;

export type PrintSubject =
  | {
      readonly kind: 'match';
      readonly match: Match;
      /** The tournament that it belongs to, for the heading and the seeds. */
      readonly tournament?: Tournament;
    }
  | {
      readonly kind: 'tournament';
      readonly tournament: Tournament;
      /** Its stored matches, in any order. */
      readonly matches: readonly Match[];
      /** The id of one round, for the sheets that go `byRound`. */
      readonly round?: string | null;
    }
  | { readonly kind: 'sport'; readonly sport: string; readonly rules?: Settings };

interface SheetInfo {
  readonly label: string;
  readonly hint: string;
  readonly subjects: readonly PrintSubject['kind'][];
  /** It can be limited to one round of a tournament. */
  readonly byRound?: true;
  /** It shows odds, unless a request leaves them out. */
  readonly chances?: true;
}

const TABLE = {
  'box-score': {
    label: 'Box scores',
    hint: 'Every die of every match.',
    subjects: ['match', 'tournament'],
    byRound: true,
    chances: true,
  },
  compact: {
    label: 'Compact box scores',
    hint: 'Line scores only, many to a page.',
    subjects: ['match', 'tournament'],
    byRound: true,
  },
  bracket: { label: 'Bracket', hint: 'As it stands.', subjects: ['tournament'], chances: true },
  'empty-bracket': {
    label: 'Prediction bracket',
    hint: 'Only the draw and a scoring key, to fill in with a pencil.',
    subjects: ['tournament'],
    chances: true,
  },
  poster: {
    label: 'Bracket poster',
    hint: 'Large, on pages to trim and tape together.',
    subjects: ['tournament'],
    chances: true,
  },
  pairings: {
    label: 'Pairings and results',
    hint: 'Who plays whom, and how it ended.',
    subjects: ['tournament'],
    chances: true,
    byRound: true,
  },
  tables: {
    label: 'Tables',
    hint: 'Standings and cross-tables. Before play, a wall chart to fill in.',
    subjects: ['tournament'],
  },
  results: {
    label: 'Full results',
    hint: 'The bracket or tables, then every box score.',
    subjects: ['tournament'],
    chances: true,
  },
  programme: {
    label: 'Programme',
    hint: 'The whole story, from cover to champion.',
    subjects: ['tournament'],
    chances: true,
  },
  certificate: {
    label: 'Champion’s certificate',
    hint: 'One page, ready to sign.',
    subjects: ['tournament'],
  },
  'score-sheet': {
    label: 'Score sheets with names',
    hint: 'For the coming matches, with their handicaps.',
    subjects: ['match', 'tournament'],
    chances: true,
    byRound: true,
  },
  'blank-sheet': {
    label: 'Blank score sheets',
    hint: 'To fill in with a pencil.',
    subjects: ['sport', 'match', 'tournament'],
  },
  'rules-card': {
    label: 'Rules card',
    hint: 'How to play, on one page.',
    subjects: ['sport', 'match', 'tournament'],
  },
} as const satisfies Record<string, SheetInfo>;

export type SheetKind = keyof typeof TABLE;
export const SHEETS: Readonly<Record<SheetKind, SheetInfo>> = TABLE;

export const DEFAULT_SHEETS: Readonly<Record<PrintSubject['kind'], SheetKind>> = {
  match: 'box-score',
  tournament: 'results',
  sport: 'blank-sheet',
};

export interface PrintRequest {
  readonly sheet: SheetKind;
  readonly paper: Paper;
  readonly subject: PrintSubject;
  /** Whether to show win chances, their charts and title odds. They are shown unless this is false. */
  readonly chances?: boolean;
  /** The file’s date, in milliseconds since 1970. */
  readonly now: number;
}

export interface PageSize {
  readonly width: number;
  readonly height: number;
}

export interface Printed {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly pages: number;
  readonly sizes: readonly PageSize[];
  /** A name for the file, without its ending. */
  readonly title: string;
  readonly warnings: readonly string[];
}

export function sheetsFor(subject: PrintSubject['kind']): SheetKind[] {
  const kinds = Object.keys(SHEETS) as SheetKind[];
  return kinds.filter((kind) => SHEETS[kind].subjects.includes(subject));
}

export function parseSheet(text: string, subject: PrintSubject['kind']): Result<SheetKind> {
  const kinds = sheetsFor(subject);
  const kind = kinds.find((candidate) => candidate === text.toLowerCase());
  if (kind) return ok(kind);
  return refuse(`The sheet for a ${subject} must be ${listed(kinds, 'or')}, not “${text}”.`);
}

export function parsePaper(text: string): Result<Paper> {
  const paper = PAPERS.find((candidate) => candidate.toLowerCase() === text.toLowerCase());
  return paper ? ok(paper) : refuse(`The paper must be ${listed(PAPERS, 'or')}, not “${text}”.`);
}

const LETTER_REGIONS = /[-_](BZ|CA|CL|CO|CR|GT|MX|NI|PA|PH|PR|SV|US|VE)(?![a-z])/i;

/** The usual paper for a locale such as `en-US`. */
export function paperFor(locale: string): Paper {
  return LETTER_REGIONS.test(locale) ? 'Letter' : 'A4';
}
