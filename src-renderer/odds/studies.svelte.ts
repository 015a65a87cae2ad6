import type { Study } from '../../src-shared/odds/study';
import { at } from '../../src-shared/result';
import { SPORTS } from '../../src-shared/sports/list';
import { LETTERS, makeSetUps, newStudy, parseSetUps } from './set-ups';

const KEY = 'oddsSetUps';

function remembered(): Study[] {
  const stored = parseSetUps(localStorage.getItem(KEY) ?? '');
  return stored.length > 0 ? stored : [newStudy(LETTERS[0], at(SPORTS, 0))];
}

/** The Odds screen's set-ups. They outlast the window; their experiments last until it closes. */
class Studies {
  all = $state.raw<readonly Study[]>(remembered());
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
    const setUps = makeSetUps(all);
    if (setUps !== makeSetUps(this.all)) localStorage.setItem(KEY, setUps);
    this.all = all;
  }
}

export const studies = new Studies();
