const QUIET_MS = 3000;
const LONGEST_WAIT_MS = 60_000;
/** However large the library, backing it up takes no more than this share of the time. */
const MOST_SHARE = 1 / 30;

/** Runs a job once changes have paused, or have gone on for a minute without a pause. */
export class BackupSchedule {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #waitingSince: number | undefined;
  #notBefore = 0;

  constructor(private readonly job: () => Promise<unknown>) {}

  soon(quiet = QUIET_MS): void {
    const now = performance.now();
    this.#waitingSince ??= now;
    const due = Math.min(now + quiet, this.#waitingSince + LONGEST_WAIT_MS);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#run(), Math.max(due, this.#notBefore) - now);
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#waitingSince = undefined;
  }

  async #run(): Promise<void> {
    const start = performance.now();
    if (start < this.#notBefore) return this.soon(0);
    this.cancel();
    await this.job();
    this.#notBefore = start + (performance.now() - start) / MOST_SHARE;
  }
}
