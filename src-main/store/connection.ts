import { WebContentsView, type MessagePortMain } from 'electron';
import { sandboxed, STORE_PAGE } from '../system/pages';
import type { AskStore, StoreCall, StoreReply } from './protocol';

/** A call that has been waiting through this many crashes may be their cause, and is given up. */
const MOST_CRASHES = 3;

interface PendingCall {
  readonly call: StoreCall;
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
  crashes: number;
}

/**
 * Main has no IndexedDB, so it owns a hidden page that does. If that page dies, or a call
 * fails, it is loaded afresh and asked again for what is still waiting: every operation can safely be repeated.
 */
export function connectStore(): AskStore {
  const view = new WebContentsView({
    webPreferences: {
      ...sandboxed('store'),
      backgroundThrottling: false,
      // The page keeps nothing between calls, so its heap need not grow with an evening's play.
      additionalArguments: ['--js-flags=--optimize-for-size'],
    },
  });
  const waiting = new Map<number, PendingCall>();
  let port: MessagePortMain | undefined;
  let loading = false;
  let tickets = 0;

  function load(): void {
    if (loading || view.webContents.isDestroyed()) return;
    loading = true;
    void view.webContents.loadURL(STORE_PAGE).catch(() => undefined);
  }

  function settle(reply: StoreReply): void {
    const asker = waiting.get(reply.ticket);
    waiting.delete(reply.ticket);
    if (!('failure' in reply)) return asker?.resolve(reply.value);
    // After a write that the disk refused, Chromium may never answer this page again.
    port?.close();
    port = undefined;
    if (waiting.size > 0) setImmediate(load);
    asker?.reject(new Error(reply.failure));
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
    })) as AskStore;
}
