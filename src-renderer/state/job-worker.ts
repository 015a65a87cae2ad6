import { reasonOf, refuse, type Result } from '../../src-shared/base/result';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import type { SportCatalogue } from '../../src-shared/sports/core/catalogue';
import { withOwnGames } from '../../src-shared/sports/own/catalogue';
import type { KeptGames } from '../../src-shared/sports/own/version';

export interface JobRequest<Input> {
  readonly input: Input;
  readonly games: KeptGames;
}

export type JobMessage<Output, Part> =
  | { readonly kind: 'progress'; readonly progress: number; readonly part?: Part }
  | { readonly kind: 'done'; readonly result: Result<Output> };

/** Tells the window how far the work is, from 0 to 1, perhaps handing over a finished part. */
export type Report<Part> = (progress: number, part?: Part) => void;

const QUIET_MS = 50;

/** The worker's end of a `Job`. Reports without a part are thinned, so they can be made freely. */
export function serveJob<Input, Output, Part = never>(
  work: (
    input: Input,
    report: Report<Part>,
    sports: SportCatalogue,
  ) => Result<Output> | Promise<Result<Output>>,
): void {
  const send = (message: JobMessage<Output, Part>): void => postMessage(message);
  let reportedAt = 0;
  const report: Report<Part> = (progress, part) => {
    if (part === undefined && performance.now() - reportedAt < QUIET_MS) return;
    reportedAt = performance.now();
    send({ kind: 'progress', progress, part });
  };
  addEventListener('message', async ({ data }: MessageEvent<JobRequest<Input>>) => {
    try {
      const sports = withOwnGames(BUILT_IN_SPORTS, data.games);
      send({ kind: 'done', result: await work(data.input, report, sports) });
    } catch (error) {
      send({ kind: 'done', result: refuse(reasonOf(error)) });
    }
  });
}
