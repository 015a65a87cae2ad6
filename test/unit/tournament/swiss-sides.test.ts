import { expect, test } from 'vitest';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { pairingWarning } from '../../../src-shared/tournament/view/round-notes';
import { roundsOf } from '../../../src-shared/tournament/view/fixture';
import { atRandom, make, playOn, range } from './build';

const isFair = (sides: string) =>
  !/HHH$|AAA$/.test(sides) && Math.abs(2 * sides.replaceAll('A', '').length - sides.length) <= 2;

/** For each round: who was given an unfair side, and the sides and meetings before it. */
function story(t: Tournament) {
  const sides = t.entrants.map(() => '');
  const met = new Set<string>();
  return roundsOf(t).map(({ id }) => {
    const before = { sides: [...sides], met: new Set(met) };
    const meetings = playedMeetings(t).filter(({ round }) => round.id === id);
    const pairs = meetings.map(({ teams }) => [teams.home.key, teams.visitor.key] as const);
    const rematches = pairs.filter((pair) => met.has(pair.join())).length;
    for (const [home, visitor] of pairs) {
      sides[home] += 'H';
      sides[visitor] += 'A';
      met.add(`${home},${visitor}`).add(`${visitor},${home}`);
    }
    return { before, rematches, unfair: pairs.flat().filter((key) => !isFair(sides[key]!)) };
  });
}

/** Whether there is any pairing with no rematch and no unfair side, found by trying them all. */
function canBeFair(teams: number[], before: { sides: string[]; met: Set<string> }): boolean {
  const [a, ...rest] = teams;
  if (a === undefined) return true;
  const suits = (home: number, visitor: number) =>
    isFair(`${before.sides[home]}H`) && isFair(`${before.sides[visitor]}A`);
  return rest.some(
    (b) =>
      !before.met.has(`${a},${b}`) &&
      (suits(a, b) || suits(b, a)) &&
      canBeFair(
        rest.filter((key) => key !== b),
        before,
      ),
  );
}

test.each([
  [16, 5, 200],
  [11, 5, 40],
  [101, 7, 2],
])(
  '%i teams over %i rounds never have three running, a lead of three or a rematch',
  (count, rounds, events) => {
    for (const seed of range(1, events)) {
      const played = story(playOn(make('swiss', count, { rounds }), atRandom(seed)));
      expect(played.filter(({ unfair, rematches }) => unfair.length + rematches > 0)).toEqual([]);
    }
  },
  60_000,
);

test('a crowded Swiss gives an unfair side only where the other way is a rematch, and says so', () => {
  let forced = 0;
  for (const seed of range(1, 60)) {
    const start = make('swiss', 8, { rounds: 6 });
    for (const [place, { unfair, before }] of story(playOn(start, atRandom(seed))).entries()) {
      if (unfair.length === 0) continue;
      forced++;
      expect(canBeFair(range(0, 7), before)).toBe(false);
      const then = playOn(start, (each) =>
        each.round.order < place ? atRandom(seed)(each) : null,
      );
      expect(pairingWarning(then, roundsOf(then)[place]!)).toContain(`T${unfair[0]! + 1} a`);
    }
  }
  expect(forced).toBeGreaterThan(0);
}, 60_000);
