import type { Replies } from '../../src-shared/ipc';
import type { Change } from '../../src-shared/library/change';
import { reasonOf, refuse } from '../../src-shared/result';
import { bridge } from './bridge';

type Receipt = Replies['library:commit'];

/** Sends changes to main in order. One that fails holds up the rest until it is retried. */
class Saves {
  /** Changes that main has not yet acknowledged. */
  pending = $state(0);
  failure = $state<string | null>(null);

  #tail: Promise<unknown> = Promise.resolve();
  #wake: (() => void) | null = null;
  #era = 0;

  /** Resolves once the change is on disk, or to null if the person gave up on it. */
  send(change: Change, undoable: boolean): Promise<Receipt | null> {
    const era = this.#era;
    this.pending++;
    const sent = this.#tail
      .then(() => this.#persist(change, undoable, era))
      .finally(() => this.pending--);
    this.#tail = sent;
    return sent;
  }

  /** Resolves when all that has been sent so far is on disk, so that a read will see it. */
  async settled(): Promise<void> {
    await this.#tail;
  }

  retry(): void {
    this.#wake?.();
  }

  /** Drops the failed change, and those queued behind it, which built on it. */
  giveUp(): void {
    this.#era++;
    this.#wake?.();
  }

  async #persist(change: Change, undoable: boolean, era: number): Promise<Receipt | null> {
    while (era === this.#era) {
      const reply = await bridge
        .ask('library:commit', { change, undoable })
        .catch((error: unknown) => refuse(reasonOf(error)));
      this.failure = reply.ok ? null : reply.reason;
      if (reply.ok) return reply.value;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    this.failure = null;
    return null;
  }
}

export const saves = new Saves();
