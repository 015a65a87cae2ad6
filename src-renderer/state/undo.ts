import { bridge } from './bridge';
import { newId } from './ids';
import { placeInView, placeName } from './places';
import { router } from './router.svelte';
import { saves } from './saves.svelte';
import { toasts } from './toasts.svelte';
import {
  NO_HISTORY,
  stepInTheWay,
  withoutStale,
  withReversed,
  withStep,
  type UndoDirection,
  type UndoHistory,
  type UndoStep,
} from './undo-history';

export interface StepOptions {
  /** Says nothing when it is done. */
  readonly quiet?: boolean;
  /** From `places.ts`, for a step that is to be undone somewhere other than where it was made. */
  readonly place?: string;
}

interface UndoHost {
  tournaments(): readonly { readonly id: string; readonly name: string }[];
  /** Reads the library again, now that main has put records back. */
  reversed(): Promise<void>;
}

const WORDS = {
  past: { verb: 'undo', done: 'Undone' },
  future: { verb: 'redo', done: 'Redone' },
} as const;

/** Undo and redo for changes to the library. They act on the place in view, and say what they did. */
export class Undo {
  /** While this is true the window shows the library as it was, so nothing may be built on that. */
  busy = false;

  #history = NO_HISTORY;
  /** Asked for while busy. Only the last is kept, so that a held key stops when it is let go. */
  #waiting: { readonly from: UndoDirection; readonly place: string } | null = null;

  constructor(private readonly host: UndoHost) {}

  /** Returns the function that tells the person of the step, to be called once it is saved. */
  add(
    id: string,
    label: string,
    records: Iterable<string>,
    { quiet = false, place = placeInView(router.route) }: StepOptions = {},
  ): () => void {
    const step = { id, label, place, records: new Set(records) };
    this.#keep(withStep(this.#history, step));
    const action = { label: 'Undo', run: () => this.#reverse('past', step) };
    return () => (quiet ? toasts.dropActions() : toasts.show(label, { action }));
  }

  forgetTouching(records: ReadonlySet<string>): void {
    const latest = this.#history.past.at(-1);
    this.#keep(withoutStale(this.#history, records));
    if (this.#history.past.at(-1) !== latest) toasts.dropActions();
  }

  forgetAll(): void {
    this.#keep(NO_HISTORY);
  }

  async reverseInView(from: UndoDirection): Promise<void> {
    const place = placeInView(router.route);
    if (this.busy) {
      this.#waiting = { from, place };
      return;
    }
    const step = this.#history[from].findLast((each) => each.place === place);
    if (step) await this.#reverse(from, step);
    else toasts.show(`There is nothing to ${WORDS[from].verb} in ${this.#nameOf(place)}.`);
  }

  async #reverse(from: UndoDirection, step: UndoStep): Promise<void> {
    if (this.busy || !this.#history[from].includes(step)) return;
    const { verb, done } = WORDS[from];
    const later = stepInTheWay(this.#history[from], step);
    if (later)
      return toasts.show(`First ${verb} “${later.label}”, in ${this.#nameOf(later.place)}.`);

    [this.busy, this.#waiting] = [true, null];
    try {
      const reverse = newId();
      if (!(await saves.send('library:undo', { step: step.id, reverse }))) return;
      this.#history = withReversed(this.#history, from, step, reverse);
      await this.host.reversed();
      toasts.show(`${done}: ${step.label} (in ${this.#nameOf(step.place)})`);
    } finally {
      this.busy = false;
    }
    await this.#reverseWaiting();
  }

  async #reverseWaiting(): Promise<void> {
    const waiting = this.#waiting;
    if (waiting?.place === placeInView(router.route)) await this.reverseInView(waiting.from);
  }

  #nameOf(place: string): string {
    return placeName(place, this.host.tournaments());
  }

  /** Tells main of the steps that have dropped out, so that it can let their records go. */
  #keep(history: UndoHistory): void {
    const kept = new Set([...history.past, ...history.future]);
    const { past, future } = this.#history;
    const dropped = [...past, ...future].filter((step) => !kept.has(step)).map(({ id }) => id);
    this.#history = history;
    if (dropped.length === 0) return;
    void saves.settled().then(() => bridge.ask('library:forget-undo', dropped));
  }
}
