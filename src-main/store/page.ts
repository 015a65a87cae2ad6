import { reasonOf } from '../../src-shared/result';
import { operations, startOver } from './database';
import { DISK_FULL, type Call, type Reply } from './protocol';

const { port1: main, port2 } = new MessageChannel();

main.onmessage = async ({ data: { ticket, operation, args } }: MessageEvent<Call>) => {
  const perform: (...args: never[]) => Promise<unknown> = operations[operation];
  let reply: Reply;
  try {
    reply = { ticket, value: await perform(...(args as never[])) };
  } catch (error) {
    startOver();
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
