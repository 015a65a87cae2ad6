import { z } from 'zod';
import { deriveSeed } from '../dice/seeded';
import type { Match } from '../match/match';

/** One side's part of one period on a score sheet, as it was typed. */
export interface SheetCell {
  readonly total: string;
  readonly dice: string;
}

/** By column and side: "0 home". */
export type SheetCells = Readonly<Record<string, SheetCell>>;

/** What has been typed for a match, and is not yet in its log. */
export interface MatchDraft {
  /** The first dice of the next roll. */
  readonly dice: readonly number[];
  readonly cells: SheetCells;
}

export interface DraftRecord extends MatchDraft {
  readonly id: `draft ${string}`;
  /** From `draftStamp`. Once the match has moved on without it, a draft is ignored. */
  readonly stamp: number;
}

export const draftRecordSchema = z.object({
  id: z.templateLiteral(['draft ', z.string()]),
  stamp: z.int(),
  dice: z.array(z.int().min(1).max(6)),
  cells: z.record(
    z.string().regex(/^\d{1,3} (home|visitor)$/),
    z.object({ total: z.string(), dice: z.string() }),
  ),
});

export function draftIdOf(matchId: string): DraftRecord['id'] {
  // An id has at most 160 characters.
  return `draft ${matchId.slice(-150)}`;
}

/** A number that changes with a match's teams, their sides, its log and its result. */
export function draftStamp({ seed, teams, log, outcome }: Match): number {
  return deriveSeed(seed, [teams.home.id, teams.visitor.id, log, outcome?.scoreline].join('/'));
}

/** A game as it stands in the editor. */
export interface GameDraftRecord {
  readonly id: `game draft ${string}`;
  /** The definition as JSON. It is kept as text, since a draft need not be valid. */
  readonly text: string;
}

export const gameDraftRecordSchema = z.object({
  id: z.templateLiteral(['game draft ', z.string()]),
  text: z.string(),
});
