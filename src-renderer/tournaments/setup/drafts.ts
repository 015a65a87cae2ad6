import type { Draft } from './draft.svelte';

/** Forms that were left unfinished, so that a look at another screen loses nothing. */
const drafts = new Map<string, Draft>();

export function draftFor(key: string, make: () => Draft): Draft {
  const draft = drafts.get(key) ?? make();
  drafts.set(key, draft);
  return draft;
}

export function dropDraft(key: string): void {
  drafts.delete(key);
}
