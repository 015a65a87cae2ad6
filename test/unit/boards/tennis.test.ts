import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { courtCallOf } from '../../../src-renderer/parts/boards/tennis/court-call';
import { COURT, courtOf, GROUND } from '../../../src-renderer/parts/boards/tennis/flight';
import { lastPointOf, shownPoint } from '../../../src-renderer/parts/boards/tennis/point';
import { clearSpan, describeLane, stripOf } from '../../../src-renderer/parts/boards/tennis/strip';
import { throwsOf } from '../../../src-renderer/parts/boards/tennis/throws';
import { rewound } from '../../../src-shared/match/timeline';
import { playOf } from '../../../src-shared/sports/tennis/play';
import { anyTerms, played, rolled, wildMatch } from '../sports/tennis/match';

describe('the tennis board', () => {
  it('shows a roll with the reach of its bonus, and then what was added', () => {
    const pending = shownPoint(rolled('', 'hard 2 3 3  5 5  soft 1 2'));
    expect(describeLane(stripOf(pending).lanes[1]!)).toBe(
      'Soft: net on 2 to 3, in on 4 to 10, out on 11 to 12. Rolled 3. The bonus reaches 5.',
    );
    const hit = shownPoint(played('', 'hard 2 3 3  5 5  soft 1 2 +2'));
    expect(stripOf(hit).lanes[1]).toMatchObject({ lit: true, roll: 3, ball: 5 });
    expect(clearSpan(stripOf(hit).lanes[1]!, { from: 4, to: 10 })).toEqual({ from: 6, to: 10 });
    expect(stripOf(hit).lanes[2]!.bands[0]).toMatchObject({ label: 'miss', from: 2, to: 4 });
    expect(throwsOf(hit)).toMatchObject({
      visitor: { label: 'Soft shot', dice: [1, 2], working: '3 + 2 =', total: 5, note: 'In' },
      home: { label: 'Return', dice: [null, null], note: 'Must reach 5' },
    });
  });

  it('lines a return up with its own side’s return bonus', () => {
    const point = shownPoint(played('', 'hard 2 3 3  4 4', { visitor: { return: 2 } }));
    expect(stripOf(point).lanes[2]).toMatchObject({ ball: 10 });
    expect(stripOf(point).lanes[2]!.bands.at(-1)).toMatchObject({ label: '+6', to: 14 });
  });

  it('keeps a finished point up until the next serve is called', () => {
    expect(courtCallOf(shownPoint(played('HHH', 'hard 4 4 5')))).toEqual({
      call: 'Ace!',
      prize: { label: 'Game', side: 'home' },
      big: true,
    });
    const next = shownPoint(played('HHH', 'hard 4 4 5  soft'));
    expect(courtCallOf(next)).toBeNull();
    expect(throwsOf(next)).toMatchObject({ home: null, visitor: { label: 'Soft serve' } });
  });

  it('keeps the last point’s ending at hand all through the next', () => {
    expect(lastPointOf(played('', 'hard 1 1 1'))).toBeUndefined();
    const timeline = played('', 'hard 2 3 3  1 1  hard 2 3 3  5 5');
    expect(lastPointOf(timeline)).toBe(timeline.steps[2]);
  });

  it('follows the tables in play, and shows the coloured die of a return', () => {
    const setup = { variant: 'tour', visitor: { returnSteps: 30 } } as const;
    const point = shownPoint(played('', 'hard 4 4 4  4 5', setup));
    expect(describeLane(stripOf(shownPoint(played('', 'hard', setup))).lanes[0]!)).toBe(
      'Hard: net on 3 to 11, in on 12 to 13, ace on 14 to 15, out on 16 to 18.',
    );
    expect(stripOf(point).lanes[2]).toMatchObject({ ball: 12 });
    expect(throwsOf(point)).toMatchObject({
      home: { coloured: false },
      visitor: { coloured: true, working: '9 + 3 =', note: 'Just made it' },
    });
  });

  it('brings every ball down where its number says, and keeps all in view', () => {
    const property = fc.property(anyTerms, fc.nat(), (terms, seed) => {
      const match = wildMatch(terms, seed, true);
      for (const [index, step] of match.steps.slice(0, 150).entries()) {
        const { players, flight, trail } = courtOf(shownPoint(rewound(match, index + 1)));
        const spots = [players.home, players.visitor, flight.from, flight.via, flight.to];
        expect(spots.every(({ x, y }) => Math.abs(x) < GROUND.x && Math.abs(y) < GROUND.y)).toBe(
          true,
        );
        const play = playOf(step);
        if (play?.kind !== 'hit') continue;
        const depth = trail!.to.x * (play.side === 'home' ? 1 : -1);
        const line = play.stroke === 'shot' ? COURT.baseline : COURT.service;
        const seen = depth < 0 ? 'net' : depth > line ? 'out' : 'in';
        expect(seen).toBe(play.landing === 'ace' ? 'in' : play.landing);
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});
