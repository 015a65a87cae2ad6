import { reasonOf } from '../../src-shared/result';
import { operations } from './database';
import type { Call, Reply } from './protocol';

const { port1: main, port2 } = new MessageChannel();

main.onmessage = async ({ data: { ticket, operation, args } }: MessageEvent<Call>) => {
  const perform: (...args: never[]) => Promise<unknown> = operations[operation];
  let reply: Reply;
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
    ? 'The disk is full. Make some room, then try again.'
    : `The database failed: ${reasonOf(error).split('\n')[0]?.replace(/\.$/, '')}.`;
}
