import fc from 'fast-check';
import { expect, test } from 'vitest';
import { counted, formatChance, listed, ordinal } from '../../src-shared/base/words';

test('only a certainty reads 0% or 100%', () => {
  expect([0, 1e-12, 0.004, 0.88, 0.996, 1].map((chance) => formatChance(chance))).toEqual([
    '0%',
    '<1%',
    '<1%',
    '88%',
    '>99%',
    '100%',
  ]);
  const open = fc.double({ min: 0, max: 1, minExcluded: true, maxExcluded: true, noNaN: true });
  fc.assert(
    fc.property(open, fc.nat(3), (chance, digits) => {
      expect(formatChance(chance, digits)).not.toMatch(/^(100|0)(\.0+)?%$/);
    }),
  );
});

test('counts, places and lists read as English', () => {
  expect([1, 2, 3, 11, 12, 21, 113].map(ordinal).join(' ')).toBe(
    '1st 2nd 3rd 11th 12th 21st 113th',
  );
  expect([counted(1, 'die', 'dice'), counted(4096, 'team')]).toEqual(['1 die', '4,096 teams']);
  expect(listed([1, 3, 5], 'or')).toBe('1, 3 or 5');
});
