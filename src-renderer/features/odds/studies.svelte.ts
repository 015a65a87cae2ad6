import { untrack } from 'svelte';
import type { Study } from '../../../src-shared/odds/study';
import { library } from '../../state/library.svelte';
import { sports } from '../../state/sports';
import { LETTERS, newStudy, setUpsOf, studiesOf } from './set-ups';

function remembered(): Study[] {
  const stored = studiesOf(library.settings.find((setting) => setting.id === 'odds')?.setUps ?? []);
  return stored.length > 0 ? stored : [newStudy(LETTERS[0], sports.usual)];
}

/** The Odds screen's set-ups. They are kept in the library, and their experiments are not. */
class Studies {
  all: readonly Study[] = $derived.by(() => {
    // Read the set-ups again only when the whole library is reloaded, as after a restore.
    void library.edition;
    return untrack(remembered);
  });
  readonly freeLetter = $derived(
    LETTERS.find((letter) => this.all.every((study) => study.letter !== letter)),
  );

  /** Adds a study, or replaces the one with its letter. */
  put(study: Study): void {
    const others = this.all.filter(({ letter }) => letter !== study.letter);
    this.#keep([...others, study].sort((a, b) => a.letter.localeCompare(b.letter)));
  }

  remove(study: Study): void {
    this.#keep(this.all.filter(({ letter }) => letter !== study.letter));
  }

  #keep(all: readonly Study[]): void {
    const setUps = setUpsOf(all);
    if (JSON.stringify(setUps) !== JSON.stringify(setUpsOf(this.all))) {
      void library.save({ put: { settings: [{ id: 'odds', setUps }] } });
    }
    this.all = all;
  }
}

export const studies = new Studies();
