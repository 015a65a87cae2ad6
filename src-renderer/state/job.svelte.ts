import { onDestroy, untrack } from 'svelte';
import { refuse, type Result } from '../../src-shared/base/result';
import type { JobMessage, JobRequest } from './job-worker';
import { keptGames } from './kept-games.svelte';

/**
 * Long work in a worker, with progress and cancel. Make it while a component starts, and it ends
 * with the component: `import Sum from './sum.worker?worker'`, then `new Job<In, Out>(Sum)`.
 */
export class Job<Input, Output, Part = never> {
  running = $state(false);
  /** From 0 to 1. */
  progress = $state(0);

  readonly #Worker: new () => Worker;
  #worker: Worker | null = null;
  #settle: ((result: Result<Output> | null) => void) | null = null;

  constructor(worker: new () => Worker) {
    this.#Worker = worker;
    onDestroy(() => this.#end(null));
  }

  /** Cancels the run before it. Resolves to null if it is cancelled in its turn. */
  run(input: Input, onPart?: (part: Part) => void): Promise<Result<Output> | null> {
    this.cancel();
    // An idle worker is kept: it has its code loaded and its tables worked out.
    const worker = (this.#worker ??= new this.#Worker());
    worker.onerror = (event) => this.#end(refuse(event.message || 'The work could not start.'));
    worker.onmessage = ({ data }: MessageEvent<JobMessage<Output, Part>>) => {
      if (data.kind === 'done') return this.#finish(data.result);
      this.progress = data.progress;
      if (data.part !== undefined) onPart?.(data.part);
    };
    worker.postMessage({ input, games: untrack(() => keptGames.now) } satisfies JobRequest<Input>);
    this.progress = 0;
    this.running = true;
    return new Promise((resolve) => (this.#settle = resolve));
  }

  cancel(): void {
    if (this.#settle) this.#end(null);
  }

  #end(result: Result<Output> | null): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.#finish(result);
  }

  #finish(result: Result<Output> | null): void {
    this.running = false;
    this.#settle?.(result);
    this.#settle = null;
  }
}
