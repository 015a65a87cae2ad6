import { untrack } from 'svelte';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { Job } from '../../../state/job.svelte';
import type { GamePreview, GameReport } from './game-report';
import ReportWorker from './report.worker?worker';

/** Stopping a busy worker means starting another, so it is given a little longer to finish. */
const PAUSE_MS = { idle: 50, busy: 400 };

/** Checks and solves a game in a worker, whenever it changes. Make it while a component starts. */
export class LiveReport {
  latest = $state.raw<GameReport | null>(null);
  /** Of the last rules that could be played. */
  preview = $state.raw<GamePreview | null>(null);
  #reported = $state.raw<GameDefinition | null>(null);

  constructor(private readonly game: () => GameDefinition | null) {
    const job = new Job<GameDefinition, GameReport>(ReportWorker);
    $effect(() => {
      const asked = game();
      if (!asked) return;
      const pause = untrack(() => (job.running ? PAUSE_MS.busy : PAUSE_MS.idle));
      const timer = setTimeout(async () => {
        const result = await job.run(asked);
        if (!result) return;
        this.latest = result.ok
          ? result.value
          : { problems: [{ path: [], text: result.reason }], remarks: [], preview: null };
        this.preview = this.latest.preview ?? this.preview;
        this.#reported = asked;
      }, pause);
      return () => clearTimeout(timer);
    });
  }

  /** Whether `latest` is of the game as it is now. */
  get current(): boolean {
    return this.#reported === this.game();
  }
}
