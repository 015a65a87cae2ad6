import { inProse } from '../../../../src-shared/base/words';
import type { GameDraftRecord } from '../../../../src-shared/library/drafts';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { library } from '../../../state/library.svelte';
import { readDraft } from './read-draft';

export interface StoredDraft {
  /** The id of the game that it changes, or one of its own. */
  readonly key: string;
  readonly game: GameDefinition;
}

const PREFIX = 'game draft ';

export function gameDraftId(key: string): GameDraftRecord['id'] {
  return `${PREFIX}${key}`;
}

export function titleOf({ name }: GameDefinition): string {
  return name.trim() || 'A game with no name';
}

export function storedDrafts(): StoredDraft[] {
  return library.settings.flatMap((record) => {
    const game = 'text' in record && readDraft(record.text);
    return game ? [{ key: record.id.slice(PREFIX.length), game }] : [];
  });
}

export function storeDraft(key: string, game: GameDefinition): void {
  void library.save({ put: { settings: [{ id: gameDraftId(key), text: JSON.stringify(game) }] } });
}

export function dropDraft(key: string): void {
  void library.save({ remove: { settings: [gameDraftId(key)] } });
}

/** `dropDraft`, with a way to undo it. */
export function discardDraft({ key, game }: StoredDraft): void {
  const label = `Discarded the draft of ${inProse(titleOf(game))}`;
  void library.change({ remove: { settings: [gameDraftId(key)] } }, label);
}
