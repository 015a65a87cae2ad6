import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffled } from '../../../src-shared/dice/seeded';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';
import { seededApart } from '../../../src-shared/tournament/setup/kept-apart';
import { bracketOrder, bracketSize } from '../../../src-shared/tournament/setup/seeding';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixturesIn, stagesOf } from '../../../src-shared/tournament/view/fixture';
import { readyMeetings, type Meeting } from '../../../src-shared/tournament/view/meeting';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import {
  after,
  asReleased,
  atRandom,
  favourite,
  labels,
  make,
  playOn,
  range,
  setup,
  teams,
} from './build';

const firstRound = (t: Tournament) => fixturesIn(t, stagesOf(t)[1]!.rounds[0]!);
const groupsPlayed = (t: Tournament, pick: (meeting: Meeting) => string = favourite) =>
  playOn(t, (meeting) => (meeting.stage.kind === 'tables' ? pick(meeting) : null));
const rowsOf = (t: Tournament) =>
  tablesOf(t).flatMap(({ rows }, group) => rows.map((row) => ({ ...row, group })));

describe('seeding by record', () => {
  // Group A is T1, T6, T7 and T12. Its winner is T1 at 2–1; T2 and T3 win theirs at 3–0.
  const GROUP_A = '1>7 30, 1>12 30, 6>1 1, 7>6 1, 6>12 1, 7>12 1';
  const start = make('groups-knockout', 12, { groups: 3 });

  test('two winners at 3–0 get the byes, and the one at 2–1 plays', () => {
    expect(firstRound(groupsPlayed(after(start, GROUP_A))).map(labels)).toEqual([
      'T2 v Bye',
      'T4 v T6',
      'T3 v Bye',
      'T1 v T5',
    ]);
  });

  test('a tournament stored before then keeps its byes for Groups A and B', () => {
    const old = asReleased(start);
    const byes = firstRound(groupsPlayed(after(old, GROUP_A))).filter(({ number }) => !number);
    expect(byes.map(labels)).toEqual(['T1 v Bye', 'T2 v Bye']);
  });

  test('no seat is given until the last group ends, and each says who it is for', () => {
    expect(firstRound(after(start, GROUP_A)).map(labels)).toEqual([
      'Best winner v Bye',
      'Best runner-up v 2nd-best runner-up',
      '2nd-best winner v Bye',
      '3rd-best winner v 3rd-best runner-up',
    ]);
  });

  test('two groups keep their named seats, and the better record hosts the final', () => {
    const two = make('groups-knockout', 6, { groups: 2, advance: 1 });
    expect(firstRound(two).map(labels)).toEqual(['1st in Group A v 1st in Group B']);
    const [final] = readyMeetings(groupsPlayed(after(two, '2>3 40')));
    expect(final!.teams.home.name).toBe('T2');
  });

  /** The groups of the seeds, where every place of every group is in a random order. */
  function field(groups: number, advance: number, wildcards: number, seed: number) {
    return range(0, advance)
      .flatMap((place) => shuffled(range(1, groups), seed * 10 + place))
      .slice(0, groups * advance + wildcards)
      .map((group, rank) => ({ group, rank }));
  }

  test('byes go to the best seeds, on their usual lines, whatever the groups', () => {
    const size = (most: number) => fc.integer({ min: 1, max: most });
    fc.assert(
      fc.property(size(12), size(6), fc.nat(12), fc.nat(9999), (more, advance, extra, seed) => {
        const seeds = field(more + 1, advance, extra, seed);
        const count = bracketSize(seeds.length);
        const lines = seededApart(seeds, count);
        expect(lines.map((team) => !team)).toEqual(bracketOrder(count).map((i) => !seeds[i]));
        expect(new Set(lines.filter(Boolean)).size).toBe(seeds.length);
        const byes = lines.flatMap((team, line) => (team && !lines[line ^ 1] ? team.rank : []));
        expect(byes.sort((a, b) => a - b)).toEqual(range(0, count - seeds.length - 1));
      }),
      { numRuns: 500 },
    );
  });

  test('group-mates never open against each other while another pairing exists', () => {
    const met: string[] = [];
    for (const groups of range(2, 8)) {
      for (const advance of range(1, 4)) {
        for (const wildcards of range(0, groups)) {
          for (const seed of range(1, 20)) {
            const seeds = field(groups, advance, wildcards, seed);
            const count = bracketSize(seeds.length);
            const playing = seeds.slice(count - seeds.length);
            const crowded = playing.some(
              ({ group }) => 2 * playing.filter((t) => t.group === group).length > playing.length,
            );
            const lines = seededApart(seeds, count);
            const clash = lines.some((team, line) => team && team.group === lines[line ^ 1]?.group);
            if (clash && !crowded) met.push(`${groups} × ${advance} + ${wildcards}`);
          }
        }
      }
    }
    expect([...new Set(met)]).toEqual([]);
  });

  test('two from each group go to opposite halves, and four to different quarters', () => {
    for (const groups of range(3, 12)) {
      for (const advance of [2, 4]) {
        for (const seed of range(1, 10)) {
          const lines = seededApart(field(groups, advance, 0, seed), bracketSize(groups * advance));
          const parts = lines.flatMap((team, line) =>
            team ? `${team.group} ${Math.floor((line * advance) / lines.length)}` : [],
          );
          expect(new Set(parts).size).toBe(groups * advance);
        }
      }
    }
  });
});

describe('wildcards', () => {
  test.each(range(1, 5))('six groups send 16, with the four best of the rest (%i)', (seed) => {
    const start = make('groups-knockout', 24, { groups: 6, wildcards: 4 });
    const t = groupsPlayed(start, atRandom(seed));
    const rows = rowsOf(t);
    const through = rows.filter(({ wildcard }) => wildcard);
    expect(through.map(({ place }) => place)).toEqual([3, 3, 3, 3]);
    for (const out of rows.filter(({ qualifies, place }) => !qualifies && place === 3)) {
      for (const row of through) {
        expect(row.wins - out.wins || row.difference - out.difference).toBeGreaterThanOrEqual(0);
      }
    }
    const seated = firstRound(t).flatMap(({ seats }) =>
      seats.map(({ label }) => rows.find(({ entrant }) => entrant.name === label)!),
    );
    expect(new Set(seated)).toEqual(new Set(rows.filter(({ qualifies }) => qualifies)));
    expect(new Set(seated.map(({ group }, line) => `${group} ${line >> 2}`)).size).toBe(16);
    expect(
      seated.filter((_, line) => seated[line ^ 1]!.wildcard).map(({ place }) => place),
    ).toEqual([1, 1, 1, 1]);
  });

  test('a larger group earns nothing by its extra matches', () => {
    const grouped = teams(8).map((team, index) => ({ ...team, group: index < 5 ? 'A' : 'B' }));
    const start = make('groups-knockout', 8, { advance: 1, wildcards: 1 }, { teams: grouped });
    // T2 is second of five at 2–2, and level on the whole. T7 is second of three at 1–1, well up.
    const t = after(
      start,
      '1>2, 1>3, 1>4, 1>5, 2>3, 2>5, 4>2, 3>4, 5>3, 5>4 1, 6>7 1, 6>8, 7>8 20',
    );
    expect(rowsOf(t).find(({ place }) => place === 2)).toMatchObject({ wins: 2, wildcard: false });
    expect(rowsOf(t).find(({ wildcard }) => wildcard)).toMatchObject({
      entrant: { name: 'T7' },
      wins: 1,
    });
  });

  test('more than there are teams left is refused', () => {
    expect(checkSetup(setup('groups-knockout', 12, { groups: 3, wildcards: 7 })).faults).toEqual([
      {
        field: 'wildcards',
        reason: '6 of the 12 teams go on already, so there can be at most 6 wildcards, not 7.',
      },
    ]);
  });
});
