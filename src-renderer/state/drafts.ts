import {
  draftIdOf,
  draftStamp,
  type DraftRecord,
  type MatchDraft,
} from '../../src-shared/library/drafts';
import type { Match } from '../../src-shared/match/match';
import { library } from './library.svelte';

const NO_DRAFT: MatchDraft = { dice: [], cells: {} };

function storedFor({ id }: Match): DraftRecord | undefined {
  const wanted = draftIdOf(id);
  return library.settings.find((record): record is DraftRecord => record.id === wanted);
}

/** What was typed for a match as it stands, and left. */
export function draftOf(match: Match): MatchDraft {
  const stored = storedFor(match);
  return stored && stored.stamp === draftStamp(match) ? stored : NO_DRAFT;
}

export function hasDraft(match: Match): boolean {
  return draftOf(match) !== NO_DRAFT;
}

/** An empty draft is not stored, so a match played on screen writes none. */
export function keepDraft(match: Match, { dice, cells }: MatchDraft): void {
  const id = draftIdOf(match.id);
  if (dice.length + Object.keys(cells).length > 0) {
    void library.save({ put: { settings: [{ id, stamp: draftStamp(match), dice, cells }] } });
  } else if (storedFor(match)) {
    void library.save({ remove: { settings: [id] } });
  }
}
