import type { PerSide } from '../../base/side';
import type { Settings } from '../../sports/core/settings';
import type { FixtureKey } from '../layout/plan';
import type { EntrantKey } from '../setup/entrant';
import type { MeetingResult } from './result';

/** Which meeting of which fixture. */
export interface MeetingPlace {
  readonly fixture: FixtureKey;
  /** From 0 within the series. A single match is 0. */
  readonly index: number;
}

/** It names both entrants, so an event can never be taken for one between two others. */
export interface MeetingRef extends MeetingPlace, PerSide<EntrantKey> {}

/** One number for a meeting. Its dice follow from it, so it must never change. */
export function meetingKey({ fixture, index }: MeetingPlace): number {
  return fixture * 8 + index;
}

/** What a match was played on. Its result keeps this, so that no later change moves its odds. */
export interface PlayedTerms {
  readonly handicaps: PerSide<Settings>;
  /** Home's chance before the first roll. */
  readonly chance: number;
  /** The chance of a draw, where there was one. */
  readonly draw?: number;
  readonly neutral: boolean;
}

export interface ResultEvent {
  readonly kind: 'result';
  readonly meeting: MeetingRef;
  readonly result: MeetingResult;
  /** A forfeit has none. Nor has a result from format 1, until a change would alter them. */
  readonly terms?: PlayedTerms;
}

/** The organiser chose who is Home. */
export interface SidesEvent {
  readonly kind: 'sides';
  readonly meeting: MeetingRef;
}

/** The organiser set a meeting's handicaps or, with null, handed them back to the policy. */
export interface HandicapsEvent {
  readonly kind: 'handicaps';
  readonly meeting: MeetingRef;
  readonly handicaps: PerSide<Settings> | null;
}

/** The organiser said whether a meeting is neutral or, with null, left that to its round. */
export interface VenueEvent {
  readonly kind: 'venue';
  readonly meeting: MeetingRef;
  readonly neutral: boolean | null;
}

/** Each one gives the meeting fresh dice. */
export interface ReplayEvent {
  readonly kind: 'replay';
  readonly place: MeetingPlace;
}

export interface WithdrawalEvent {
  readonly kind: 'withdrawal';
  readonly entrant: EntrantKey;
  /** Its results no longer count in the table that it leaves unfinished. */
  readonly struck?: true;
}

/** A Swiss round as it was announced. */
export interface PairingEvent {
  readonly kind: 'pairing';
  /** The round's id. */
  readonly round: string;
  /** Two for each fixture of the round, Home first, with `BYE` for an empty seat. */
  readonly seats: readonly EntrantKey[];
  /** The organiser chose them, so no correction of an earlier round pairs it again. */
  readonly byHand?: true;
}

/** It takes the place of the withdrawal of an entrant that came back: these walkovers stand. */
export interface WalkoversEvent {
  readonly kind: 'walkovers';
  readonly entrant: EntrantKey;
  readonly fixtures: readonly FixtureKey[];
}

export type MeetingEvent = ResultEvent | SidesEvent | HandicapsEvent | VenueEvent;

/** One thing that happened in a tournament. */
export type JournalEvent =
  MeetingEvent | ReplayEvent | WithdrawalEvent | WalkoversEvent | PairingEvent;

export function isResult(event: JournalEvent): event is ResultEvent {
  return event.kind === 'result';
}

export function isAboutMeeting(event: JournalEvent): event is MeetingEvent {
  return 'meeting' in event;
}
