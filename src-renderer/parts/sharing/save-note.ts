import type { Match } from '../../../src-shared/match/match';
import { library } from '../../state/library.svelte';

/** Stores a match whose note has changed. Its result has not, so its tournament is left alone. */
export function saveNote(match: Match): void {
  void library.save({ put: { matches: [match] } });
}
