import { reasonOf, refuse } from '../../src-shared/base/result';
import type { Replies, Request } from '../../src-shared/ipc/channels';
import { DOES_NOT_FOLLOW } from '../../src-shared/library/codec/addition';
import { bridge } from './bridge';

type SaveChannel = 'library:commit' | 'library:undo';

/** Sends changes to main in order. One that fails holds up the rest until it is retried. */
class Saves {
  /** Changes that main has not yet acknowledged. */
  pending = $state(0);
  failure = $state<string | null>(null);

  #tail: Promise<unknown> = Promise.resolve();
  #wake: (() => void) | null = null;
  /** Goes up each time the person discards what is unsaved. */
  #discards = 0;

  /**
   * Resolves once the change is on disk, or to null if the person gave up on it. `whole` is sent
   * instead if main has not the tournament that an addition follows, as after a repair.
   */
  send<C extends SaveChannel>(
    channel: C,
    request: Request<C>,
    whole?: () => Request<C>,
  ): Promise<{ value: Replies[C] } | null> {
    const discards = this.#discards;
    this.pending++;
    const sent = this.#tail
      .then(() => this.#persist(channel, request, discards, whole))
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
    this.#discards++;
    this.#wake?.();
  }

  async #persist<C extends SaveChannel>(
    channel: C,
    request: Request<C>,
    discards: number,
    whole?: () => Request<C>,
  ): Promise<{ value: Replies[C] } | null> {
    while (discards === this.#discards) {
      const reply = await bridge
        .ask(channel, request)
        .catch((error: unknown) => refuse(reasonOf(error)));
      if (whole && !reply.ok && reply.reason === DOES_NOT_FOLLOW) {
        return this.#persist(channel, whole(), discards);
      }
      this.failure = reply.ok ? null : reply.reason;
      if (reply.ok) return reply;
      await new Promise<void>((resolve) => (this.#wake = resolve));
    }
    this.failure = null;
    return null;
  }
}

export const saves = new Saves();
