import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../../src-shared/base/result';
import { other, SIDES, type Side } from '../../../../src-shared/base/side';
import { withTimeline } from '../../../../src-shared/match/match';
import { entriesOf, replay } from '../../../../src-shared/match/timeline';
import { makeLog, parseLog } from '../../../../src-shared/sports/core/log';
import type { BoxScore } from '../../../../src-shared/sports/core/paper';
import { tennis } from '../../../../src-shared/sports/tennis/tennis';
import { sportOf } from '../../../fixtures/stored';
import { printed } from '../../print/read-back';
import { longName, matchSubject, unplayed } from '../../print/subjects';
import { NAMES } from '../script';
import { anyTerms, games, gamesAll, played, termsOf, wildMatch, type Setup } from './match';

const rowsOf = (box: BoxScore) => box.sections.flatMap((s) => (s.kind === 'stats' ? s.rows : []));
const written = (rows: BoxScore['line']) =>
  rows.map(({ label, values }) => `${label}: ${values.home}, ${values.visitor}`);
const gridsOf = (box: BoxScore) => box.sections.filter((section) => section.kind === 'grid');
const playsOf = (box: BoxScore) => box.sections.flatMap((s) => (s.kind === 'plays' ? s.lines : []));

describe('the box score', () => {
  const GAME = [
    'hard 4 4 5',
    'hard 1 1 1  soft 6 6',
    'hard 2 3 3  5 5  soft 1 2 +2  1 3',
    'hard 6 6 6  soft 2 2  2 2  soft 1 1',
    'soft 2 2  2 2  soft 2 2  2 2  hard 6 6 6',
    'soft 4 4  1 1',
    'soft 1 1  soft 1 1',
    'soft 1 1  soft 1 1',
  ].join('  ');

  it('counts every statistic of a scripted game', () => {
    const box = tennis.boxScore(played('', GAME));
    expect(written(rowsOf(box))).toEqual([
      'Points won: 3, 5',
      'Points won on serve: 3/8 (38%), 0/0',
      'Service games won: 0/1 (0%), 0/0',
      'Break points won: 0/0, 1/2 (50%)',
      'Aces: 1, 0',
      'Other unreturned serves: 1, 0',
      'Double faults: 3, 0',
      'First serves in: 4/8 (50%), 0/0',
      'Points won on first serve: 2/4 (50%), 0/0',
      'Points won on second serve: 1/4 (25%), 0/0',
      'Winners: 0, 1',
      'Net errors: 0, 1',
      'Out errors: 1, 0',
      'Longest rally won: 1 shot, 2 shots',
    ]);
    expect(gridsOf(box)[0]!.rows).toEqual([
      { label: 'Set 1', cells: [{ text: '0–1', winner: 'visitor', marked: true }] },
    ]);
    const points = playsOf(box)[0]!.points!.map(({ server, winner, rolls }) => {
      const told = rolls.map(({ label, dice, note }) =>
        `${label} ${dice.map(({ face }) => face).join('')} ${note}`.trim(),
      );
      return `${server} serving: ${told.join(', ')}; ${winner}`;
    });
    expect(points.slice(0, 3)).toEqual([
      'home serving: Hard 445 ace; home',
      'home serving: Hard 111 net, Soft 66 out; visitor',
      'home serving: Hard 233, Return 55, Soft 12 +2, Return 13; visitor',
    ]);
    expect(box.notes).toEqual([]);
  });

  it('names the server in its notes, and shows the point in progress', () => {
    const box = tennis.boxScore(
      played('H', 'hard 2 3 3  1 2', { visitor: { returnSteps: 200 } }),
      NAMES,
    );
    expect(box.notes[0]).toBe('The game in progress stands at 15–0, Owls serving.');
    expect(playsOf(box)[0]!.points!.at(-1)).toMatchObject({
      winner: null,
      rolls: [
        { label: 'Hard' },
        { label: 'Return', dice: [{ face: 1, coloured: true }, { face: 2 }] },
      ],
    });
  });

  it('shows tie-break scores in the line', () => {
    const points = `${gamesAll(6)} VVVVHHHHHHH ${games('HHHVVVVVV')} ${'HV'.repeat(8)}HH`;
    const box = tennis.boxScore(played(points, '', { finalSet: 'match-tiebreak' }));
    expect(written(box.line)).toEqual([
      'Set 1: 7 (7), 6 (4)',
      'Set 2: 3, 6',
      'Tie-break: 10, 8',
      'Sets: 2, 1',
    ]);
  });

  it('invents nothing for points without dice', () => {
    const bare = tennis.boxScore(played(games('HH')));
    expect(rowsOf(bare).map(({ label }) => label)).not.toContain('Aces');
    expect(written(rowsOf(bare))).toContain('Break points won: 1/1 (100%), 0/0');
    expect(playsOf(bare)).toEqual([]);
    expect(bare.notes).toEqual([expect.stringContaining('Only who won each point')]);

    const mixed = tennis.boxScore(played('HHV', 'hard 4 4 5  soft 5 5'));
    expect(written(rowsOf(mixed))).toContain('First serves in: 2/2 (100%), 0/0');
    expect(mixed.notes).toEqual([expect.stringMatching(/3 points.*the other 2/)]);
  });
});

describe('any legal play', () => {
  it('ends in a legal score, with statistics that add up, and replays from its log', () => {
    const property = fc.property(anyTerms, fc.nat(), fc.boolean(), (terms, seed, shortcuts) => {
      const timeline = wildMatch(terms, seed, shortcuts);
      const { state, steps } = timeline;
      const score = tennis.score(state);
      expect(score).toMatchObject(unwrap(tennis.parseFinal(score.scoreline, terms)));
      expect(tennis.parseFinal(tennis.exampleFinal(terms.rules), terms).ok).toBe(true);

      const entries = entriesOf(timeline);
      const again = unwrap(replay(tennis, terms, unwrap(parseLog(makeLog(entries)))));
      expect(again.state).toEqual(state);

      const box = tennis.boxScore(timeline);
      const stat = (label: string, side: Side, part = 0) => {
        const value = rowsOf(box).find((row) => row.label === label)?.values[side];
        return Number(value?.match(/\d+/g)?.[part] ?? 0);
      };
      const cells = gridsOf(box).flatMap((grid) =>
        grid.title === 'Game by game' ? grid.rows.flatMap((row) => row.cells) : [],
      );
      for (const side of SIDES) {
        const foe = other(side);
        const unknown = entries.filter((e) => e.kind === 'point' && e.winner === side).length;
        const earned = ['Aces', 'Other unreturned serves', 'Winners'].map((row) => stat(row, side));
        const given = ['Double faults', 'Net errors', 'Out errors'].map((row) => stat(row, foe));
        expect([...earned, ...given].reduce((a, b) => a + b, unknown)).toBe(state.score.won[side]);
        expect(stat('Points won', side)).toBe(state.score.won[side]);
        const breaks = cells.filter((cell) => cell.marked && cell.winner === side).length;
        expect(stat('Break points won', side)).toBe(breaks);
        expect(stat('Service games won', foe, 1) - stat('Service games won', foe)).toBe(breaks);
        if (shortcuts) continue;
        for (const part of [0, 1]) {
          const serves = ['first', 'second'].map((n) =>
            stat(`Points won on ${n} serve`, side, part),
          );
          expect(serves[0]! + serves[1]!).toBe(stat('Points won on serve', side, part));
        }
      }
      const longest = SIDES.map((side) => stat('Longest rally won', side));
      expect(Math.max(...longest)).toBe(state.longestRally);

      const rolls = playsOf(box).flatMap(({ points }) => points!.flatMap((point) => point.rolls));
      expect(rolls.map(({ dice }) => dice.map(({ face }) => face))).toEqual(
        entries.flatMap((e) => (e.kind === 'dice' ? [e.dice] : [])),
      );
      const said = steps.flatMap((s) => [
        tennis.commentary(s, NAMES),
        tennis.situation(s.after, NAMES),
        tennis.rollFor(s.after, NAMES),
      ]);
      expect(said.join(' ')).not.toMatch(/undefined|NaN|null|Infinity|\.\./);
    });
    fc.assert(property, { numRuns: 80 });
  });
});

describe('the paper', () => {
  it('fits a fifth set of 70–68 and 80-character names on the sheet', async () => {
    const points = games('HHHHHHVVVVVV'.repeat(2)) + gamesAll(68) + games('HH');
    const timeline = played(points, '', { sets: 5, finalSet: 'advantage' });
    const match = { ...unplayed(longName(1), longName(2), tennis), terms: timeline.state.terms };
    const { has } = await printed(
      'box-score',
      matchSubject(withTimeline(sportOf(match), match, timeline, 0)),
    );
    expect(['6–0 0–6 6–0 0–6 70–68', '35–34', '69–68'].filter((part) => !has(part))).toEqual([]);
  });

  it('prints the tables that the engine plays by', () => {
    expect(tennis.guide()[0]!.table!.rows).toEqual([
      ['Hard serve', '3–6', '7–12', '13–14', '15–18'],
      ['Soft serve', '2–3', '4–9', '10', '11–12'],
      ['Hard shot', '3–6', '7–14', '–', '15–18'],
      ['Soft shot', '2–3', '4–10', '–', '11–12'],
    ]);
  });

  it('has a block on the blank sheet for each set', () => {
    const { rules, handicaps } = played('', '', { finalSet: 'match-tiebreak' }).state.terms;
    const { blocks } = tennis.blankSheet(rules, handicaps);
    expect(blocks.map(({ label }) => label)).toEqual([
      'Set 1',
      'Set 1 tie-break',
      'Set 2',
      'Set 2 tie-break',
      'Match tie-break',
    ]);
  });

  it.each<[Setup, string[]]>([
    [{ sets: 1, shortSets: true }, ['ABABABAB', 'ABBAABBAABBAABBAAB']],
    [{ firstTo: 3 }, ['AABBAABBAA']],
  ])('shows who serves on the blank sheet for %o', (setup, serves) => {
    const { rules, handicaps } = termsOf(setup);
    const { blocks } = tennis.blankSheet(rules, handicaps);
    expect(blocks.map((block) => block.serves!.join(''))).toEqual(serves);
    expect(blocks.map(({ rows }) => rows[0]!.cells)).toEqual(serves.map(({ length }) => length));
  });
});
