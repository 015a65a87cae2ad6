import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chanceAbove } from '../../../src-shared/dice/distribution';
import { playOut } from '../../../src-shared/match/answer';
import { matchupChances, settled, standardTerms } from '../../../src-shared/match/terms';
import { analyseGame } from '../../../src-shared/sports/compile/analyse-game';
import { checkGame } from '../../../src-shared/sports/compile/check-game';
import { compileGame } from '../../../src-shared/sports/compile/compile-game';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import { contractOf } from '../sports/contract';
import { anyGame } from './any-game';

const GAMES = Number(process.env.RANDOM_GAMES ?? 40);

it('holds any game that it accepts to the contract of a sport', { timeout: GAMES * 10_000 }, () => {
  fc.assert(
    fc.property(anyGame, fc.integer(), (definition, seed) => {
      const { game } = checkGame(definition);
      fc.pre(game !== null);
      const sport = compileGame(game, `any-${Math.abs(seed)}`);
      for (const check of contractOf(sport, { brief: true, seed }).values()) check();

      const analysis = analyseGame(game);
      const chances = matchupChances(sport, standardTerms(sport));
      for (const key of ['home', 'draw', 'visitor'] as const)
        expect(analysis[key]).toBeCloseTo(chances[key], 10);
      expect(chanceAbove(analysis.scores.home, -1)).toBeCloseTo(1, 10);
    }),
    { numRuns: GAMES, endOnFailure: true },
  );
});

type Holder = Record<string, unknown>;

/** Every key of a document, at any depth, with what holds it. */
function slotsIn(holder: unknown): [Holder, string][] {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.entries(holder).flatMap(([key, value]): [Holder, string][] => [
    [holder as Holder, key],
    ...slotsIn(value),
  ]);
}

const JUNK = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.integer({ min: -2, max: 130 }),
  fc.constantFrom<unknown>(
    NaN,
    Infinity,
    1e308,
    0.5,
    '',
    'x'.repeat(5000),
    '<img src=x>',
    '__proto__',
    'constructor',
    'until-ended',
    'total',
    'else',
    [],
    {},
    Array(500).fill(1),
  ),
);
const DAMAGE = fc.record({
  how: fc.constantFrom('replace', 'replace', 'remove', 'rename', 'borrow'),
  slot: fc.nat(),
  from: fc.nat(),
  junk: JUNK,
});

it('refuses a broken definition in plain words, or else can play it', () => {
  const verdicts = { refused: 0, played: 0 };
  fc.assert(
    fc.property(
      fc.oneof(fc.constantFrom(...READY_MADE.values()), anyGame),
      fc.array(DAMAGE, { minLength: 1, maxLength: 3 }),
      (sound, damages) => {
        const given = JSON.parse(JSON.stringify(sound));
        for (const { how, slot, from, junk } of damages) {
          const slots = slotsIn(given);
          const [holder, key] = slots[slot % slots.length]!;
          const [lender, lent] = slots[from % slots.length]!;
          if (how === 'rename') holder[`${key}x`] = holder[key];
          if (how === 'rename' || how === 'remove') Reflect.deleteProperty(holder, key);
          else holder[key] = structuredClone(how === 'borrow' ? lender[lent] : junk);
        }
        const { game, problems, remarks } = checkGame(given);
        expect(problems.length > 0).toBe(game === null);
        for (const { text } of [...problems, ...remarks]) {
          expect(text).toMatch(/^[A-Z“].{8,400}\.$/su);
          expect(text.replace(/“.*?”/gsu, '')).not.toMatch(
            /undefined|null|\[object|invalid|expected/i,
          );
        }
        verdicts[game ? 'played' : 'refused']++;
        if (!game) return;
        const sport = compileGame(game, 'mended');
        const start = sport.start(settled(sport, standardTerms(sport)));
        expect(sport.odds.win(start)).toBeGreaterThanOrEqual(0);
        expect(sport.score(playOut(sport, start, 1)).winner).not.toBeNull();
      },
    ),
    { numRuns: 1500 },
  );
  expect(verdicts.refused).toBeGreaterThan(1000);
  expect(verdicts.played).toBeGreaterThan(20);
});

it('refuses anything that is not a definition', () => {
  fc.assert(fc.property(fc.anything(), (given) => checkGame(given).problems.length > 0));
});
