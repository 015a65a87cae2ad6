import { reasonOf } from '../../src-shared/base/result';
import { operations } from './operations';
import { DISK_FULL, type StoreCall, type StoreReply } from './protocol';

const { port1: main, port2 } = new MessageChannel();

main.onmessage = async ({ data: { ticket, operation, args } }: MessageEvent<StoreCall>) => {
  const perform: (...args: never[]) => Promise<unknown> = operations[operation];
  let reply: StoreReply;
  try {
    reply = { ticket, value: await perform(...(args as never[])) };
  } catch (error) {
    reply = { ticket, failure: describe(error) };
  }
  main.postMessage(reply);
};

window.postMessage(null, location.origin, [port2]);

function describe(error: unknown): string {
  const text = `${error instanceof Error ? error.name : ''} ${reasonOf(error)}`;
  return /quota|no.space|disk.*full|full.disk/i.test(text)
    ? DISK_FULL
    : `The database failed: ${reasonOf(error)
        .split('\n')[0]
        ?.replace(/^.*Errors: |\.$/g, '')}.`;
}
