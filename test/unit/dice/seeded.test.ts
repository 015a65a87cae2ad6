import fc from 'fast-check';
import { expect, test } from 'vitest';
import { deriveSeed, seededDice, shuffled } from '../../../src-shared/dice/seeded';

/** Pearson's statistic against equal chances. */
function chiSquared(counts: number[]) {
  const expected = counts.reduce((a, b) => a + b) / counts.length;
  return counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
}

test('a released seed keeps its dice', () => {
  expect([
    seededDice(7, 0, 8).join(''),
    seededDice(7, 1, 8).join(''),
    seededDice(2 ** 40 + 7, 0, 8).join(''),
    deriveSeed(7, 'toss'),
  ]).toMatchInlineSnapshot(`
    [
      "64665125",
      "51142323",
      "55111323",
      2134881523,
    ]
  `);
});

const die = (seed: number, place: number) => seededDice(seed, place, 1)[0]!;

test.each([
  ['two dice of one roll', (run: number, n: number) => seededDice(n, run, 2)],
  ['neighbouring seeds', (run: number, n: number) => [die(2 * n, run), die(2 * n + 1, run)]],
  ['neighbouring places', (run: number, n: number) => [die(run, 2 * n), die(run, 2 * n + 1)]],
])('%s fall evenly and independently', (_, pair) => {
  const RUNS = 40;
  let total = 0;
  for (let run = 0; run < RUNS; run++) {
    const counts = new Array(36).fill(0);
    for (let n = 0; n < 9000; n++) {
      const [a, b] = pair(run, n);
      counts[(a! - 1) * 6 + b! - 1]++;
    }
    total += chiSquared(counts);
  }
  // With 35 degrees of freedom, the statistic has a mean of 35 and a variance of 70.
  expect(Math.abs(total / RUNS - 35)).toBeLessThan(3.5 * Math.sqrt(70 / RUNS));
});

test('every order of a draw is as likely as any other', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 48_000; seed++) {
    const order = shuffled([...'abcd'], seed).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  expect(chiSquared([...counts.values()])).toBeLessThan(49.7);
});

test('a draw keeps every item', () => {
  fc.assert(
    fc.property(fc.array(fc.nat()), fc.nat(), (items, seed) => {
      expect(shuffled(items, seed).sort()).toEqual(items.toSorted());
    }),
  );
});
