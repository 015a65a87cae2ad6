import type { Channel, Replies, Request } from '../../../src-shared/ipc/channels';
import { bridge } from '../../state/bridge';

/** A dialog's requests to main: one at a time, with the reason kept when one is refused. */
export class RequestState {
  busy = $state(false);
  failure = $state<string | null>(null);

  /** Resolves to null if the request was refused, or another is still under way. */
  async ask<C extends Channel>(
    channel: C,
    request: Request<C>,
  ): Promise<{ value: Replies[C] } | null> {
    if (this.busy) return null;
    this.busy = true;
    this.failure = null;
    // Not behind the saves, which may be waiting for this very request to mend the library.
    const reply = await bridge.ask(channel, request).finally(() => (this.busy = false));
    if (!reply.ok) this.failure = reply.reason;
    return reply.ok ? reply : null;
  }
}
