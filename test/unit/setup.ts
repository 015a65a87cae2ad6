import fc from 'fast-check';
import { expect } from 'vitest';

// Property tests are repeatable; set FC_SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 66) });

// A journal keeps its events in a private field, which `toEqual` would otherwise overlook.
expect.addEqualityTesters([
  function (a, b) {
    const journals = [a, b].every((value) => value?.constructor?.name === 'Journal');
    return journals ? this.equals(a.events, b.events) : undefined;
  },
]);
