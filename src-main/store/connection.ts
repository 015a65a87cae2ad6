import { WebContentsView, type MessagePortMain } from 'electron';
import { sandboxed, STORE_PAGE } from '../pages';
import type { Ask, Call, Reply } from './protocol';

/** A call that has outlived this many pages may be what ends them. */
const MOST_CRASHES = 3;

interface Waiting {
  readonly call: Call;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
  crashes: number;
}

/**
 * Main has no IndexedDB, so it owns a hidden page that does. If that page dies, it is loaded
 * again and asked again: every operation can safely be repeated.
 */
export function connectStore(): Ask {
  const view = new WebContentsView({
    webPreferences: { ...sandboxed('store'), backgroundThrottling: false },
  });
  const waiting = new Map<number, Waiting>();
  let port: MessagePortMain | undefined;
  let loading = false;
  let tickets = 0;

  function load(): void {
    if (loading || view.webContents.isDestroyed()) return;
    loading = true;
    void view.webContents.loadURL(STORE_PAGE).catch(() => undefined);
  }

  function settle(reply: Reply): void {
    const asker = waiting.get(reply.ticket);
    waiting.delete(reply.ticket);
    if ('failure' in reply) asker?.reject(new Error(reply.failure));
    else asker?.resolve(reply.value);
  }

  view.webContents.ipc.on('store:ready', ({ ports }) => {
    [port] = ports;
    loading = false;
    port?.on('message', ({ data }) => settle(data));
    port?.start();
    for (const { call } of waiting.values()) port?.postMessage(call);
  });

  view.webContents.on('render-process-gone', () => {
    port = undefined;
    loading = false;
    for (const [ticket, asker] of waiting) {
      if (++asker.crashes < MOST_CRASHES) continue;
      settle({
        ticket,
        failure: 'The database keeps stopping. The computer may be short of memory.',
      });
    }
    // Loading from inside this event can crash main.
    if (waiting.size > 0) setImmediate(load);
  });

  load();
  return ((operation, ...args) =>
    new Promise<unknown>((resolve, reject) => {
      const call = { ticket: ++tickets, operation, args };
      waiting.set(call.ticket, { call, resolve, reject, crashes: 0 });
      if (port) port.postMessage(call);
      else load();
    })) as Ask;
}
