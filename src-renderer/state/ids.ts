import type { Origin } from '../../src-shared/tournament/edit/create';

/** 64 random bits: short enough to repeat in thousands of rows, long enough never to collide. */
export function newId(): string {
  return (crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n).toString(36);
}

export function newSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function newOrigin(): Origin {
  return { id: newId(), seed: newSeed(), now: Date.now() };
}
