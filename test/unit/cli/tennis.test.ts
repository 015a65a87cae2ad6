import { describe, expect, test } from 'vitest';
import { boxcars, json, refusal } from './boxcars';

describe('tennis tables', () => {
  const hold = async (flags: string) => (await json(`odds --sport tennis ${flags}`)).hold.home;

  test('are the book’s unless a variant or a number says otherwise', async () => {
    expect(await hold('--sets 1')).toBeCloseTo(0.9887, 4);
    expect(await hold('--variant book')).toBeCloseTo(0.9887, 4);
    expect(await hold('--variant tour')).toBeCloseTo(0.7684, 4);
    expect(await hold('--variant tour --soft-ace 10 --hard-ace 15')).toBeCloseTo(0.791, 3);
  });

  test('decide what the dice mean', async () => {
    const next = async (variant: string) =>
      (await json(`match --sport tennis --variant ${variant} --dice`, 'hard 2 3 3')).next;
    expect([await next('book'), await next('tour')]).toEqual(['visitor', 'home']);
    expect((await boxcars('match --sport tennis --variant tour --seed 1')).stdout).toContain(
      'Tour tables',
    );
  });

  test('are refused with the cause', async () => {
    expect(await refusal('match --sport tennis --variant pro')).toContain(
      '--variant: Tables must be book or tour',
    );
    expect(await refusal('match --sport tennis --soft-high 12')).toContain('could never go out');
    expect(await refusal('match --variant tour')).toContain('does not apply to college-basketball');
  });
});

test('a lone tie-break gives a head start only when asked to', async () => {
  const odds = 'odds --sport tennis --sets 1 --final-set match-tiebreak --home-start 2';
  expect((await json(odds)).home).toBeCloseTo(0.5, 12);
  expect((await boxcars(odds)).stdout).toContain('no head starts');
  expect((await json(`${odds} --tiebreak-start`)).home).toBeGreaterThan(0.7);
});
