import type { SetupDraft } from './draft.svelte';

/** Unfinished forms, kept so that visiting another screen does not lose them. */
const drafts = new Map<string, SetupDraft>();

export function draftFor(key: string, make: () => SetupDraft): SetupDraft {
  const draft = drafts.get(key) ?? make();
  drafts.set(key, draft);
  return draft;
}

export function dropDraft(key: string): void {
  drafts.delete(key);
}
