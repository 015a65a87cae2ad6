/** Runs jobs one at a time, in the order given. One that fails does not stop the next. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  run<T>(job: () => Promise<T>): Promise<T> {
    const finished = this.#last.then(job);
    this.#last = finished.catch(() => undefined);
    return finished;
  }
}
