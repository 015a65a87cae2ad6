import { reasonOf, refuse, type Result } from '../../src-shared/result';

export type JobMessage<Output, Part> =
  | { readonly kind: 'progress'; readonly progress: number; readonly part?: Part }
  | { readonly kind: 'done'; readonly result: Result<Output> };

/** Tells the window how far the work is, from 0 to 1, perhaps handing over a finished part. */
export type Report<Part> = (progress: number, part?: Part) => void;

const QUIET_MS = 50;

/** The worker's end of a `Job`. Reports without a part are thinned, so they can be made freely. */
export function serveJob<Input, Output, Part = never>(
  work: (input: Input, report: Report<Part>) => Result<Output> | Promise<Result<Output>>,
): void {
  const send = (message: JobMessage<Output, Part>): void => postMessage(message);
  let reportedAt = 0;
  const report: Report<Part> = (progress, part) => {
    if (part === undefined && performance.now() - reportedAt < QUIET_MS) return;
    reportedAt = performance.now();
    send({ kind: 'progress', progress, part });
  };
  addEventListener('message', async ({ data }: MessageEvent<Input>) => {
    try {
      send({ kind: 'done', result: await work(data, report) });
    } catch (error) {
      send({ kind: 'done', result: refuse(reasonOf(error)) });
    }
  });
}
