import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { changeRanking } from '../../../src-shared/tournament/edit/settings';
import { winnerOf } from '../../../src-shared/tournament/play/result';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixturesIn, stagesOf } from '../../../src-shared/tournament/view/fixture';
import { playedMeetings, readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../../src-shared/tournament/view/progress';
import { crossTableOf, tablesOf } from '../../../src-shared/tournament/view/table';
import {
  after,
  asReleased,
  atRandom,
  favourite,
  fixtures,
  labels,
  make,
  playOn,
  range,
} from './build';

const table = (t: Tournament) =>
  tablesOf(t)[0]!.rows.map(({ entrant, decidedBy }) => `${entrant.name} ${decidedBy ?? ''}`.trim());

describe('leagues', () => {
  test('of 2 to 70 meet once a leg, once a round, and share home fairly', () => {
    for (const count of range(2, 70)) {
      const legs = count < 24 ? 1 + (count % 4) : 1;
      const meetings = readyMeetings(make('league', count, { legs }));
      expect(meetings).toHaveLength((legs * count * (count - 1)) / 2);
      const balance = new Array<number>(count + 1).fill(0);
      const busy = new Set<string>();
      const homes = new Map<string, number[]>();
      for (const { teams, round } of meetings) {
        const [home, visitor] = [teams.home.seed, teams.visitor.seed];
        balance[home]!++;
        balance[visitor]!--;
        busy.add(`${round.id} ${home}`).add(`${round.id} ${visitor}`);
        const pair = [home, visitor].sort().join();
        homes.set(pair, [...(homes.get(pair) ?? []), home]);
      }
      expect(busy.size).toBe(2 * meetings.length);
      expect(Math.max(...balance.map(Math.abs))).toBeLessThanOrEqual(legs % 2);
      const alternate = (hosts: number[]) =>
        hosts.length === legs && hosts.every((host, leg) => host !== hosts[leg - 1]);
      expect([...homes.values()].every(alternate)).toBe(true);
    }
  });

  test('keep the top two for the last round', () => {
    for (const count of range(2, 12)) {
      const t = make('league', count);
      const last = fixturesIn(t, stagesOf(t)[0]!.rounds.at(-1)!).map(labels);
      expect(last.some((pair) => pair === 'T1 v T2' || pair === 'T2 v T1')).toBe(true);
    }
  });

  test('show each meeting in the cross-table from the row’s side', () => {
    const t = after(make('league', 3, { legs: 2 }), '1>2 5');
    const [only] = tablesOf(t);
    const cell = crossTableOf(t, only!);
    expect(table(t)).toEqual(['T1', 'T3 difference', 'T2 difference']);
    expect(cell(0, 2)).toMatchObject([
      { text: '85-80', won: true },
      { text: '', won: null },
    ]);
    expect(cell(2, 0)[0]).toMatchObject({ text: '80-85', won: false });
    expect(cell(1, 1)).toEqual([]);
  });
});

describe('tie-breaks', () => {
  test('head-to-head beats a better difference, until the order is changed', () => {
    const t = after(make('league', 4), '2>1 1, 1>3 30, 1>4 30, 2>3 1, 4>2 1, 3>4 1');
    expect(table(t)).toEqual([
      'T2 head-to-head',
      'T1 head-to-head',
      'T3 head-to-head',
      'T4 head-to-head',
    ]);
    const changed = unwrap(
      changeRanking(t, { tieBreaks: ['difference', 'head-to-head'] }, 0),
    ).tournament;
    expect(table(changed).slice(0, 2)).toEqual(['T1 difference', 'T2 difference']);
    expect(championOf(changed)!.name).toBe('T1');
  });

  test('head-to-head is applied afresh to those it leaves level', () => {
    // T1 to T4 have three wins. Among them T1 and T2 have two, and T2 beat T1; T4 beat T3.
    const t = after(
      make('league', 6),
      '2>1 1, 1>3 40, 1>4 40, 2>4 1, 3>2 30, 4>3 1, 1>5, 6>1, 2>6, 5>2, 3>5, 3>6, 4>5, 4>6, 5>6',
    );
    expect(table(t).slice(0, 4)).toEqual([2, 1, 4, 3].map((seed) => `T${seed} head-to-head`));
  });

  test('a circle falls to difference, then to points scored, then to seed', () => {
    const circle = (margins: number[]) =>
      table(after(make('league', 3), `1>2 ${margins[0]}, 2>3 ${margins[1]}, 3>1 ${margins[2]}`));
    expect(circle([1, 5, 20])).toEqual(['T3 difference', 'T2 difference', 'T1 difference']);
    expect(circle([5, 10, 15])).toEqual(['T3 scored', 'T2 scored', 'T1 difference']);
    expect(circle([5, 5, 5])).toEqual(['T1 seed', 'T2 seed', 'T3 seed']);
  });

  test('Buchholz adds up the wins of the opponents met', () => {
    const t = playOn(make('swiss', 16, { rounds: 3, tieBreaks: ['buchholz'] }), atRandom(3));
    const { rows } = tablesOf(t)[0]!;
    const winsOf = (id: string) => rows.find(({ entrant }) => entrant.id === id)!.wins;
    for (const { entrant, buchholz } of rows) {
      const opponents = playedMeetings(t).flatMap(({ teams: { home, visitor } }) =>
        home.id === entrant.id ? visitor.id : visitor.id === entrant.id ? home.id : [],
      );
      expect(buchholz).toBe(opponents.reduce((total, id) => total + winsOf(id), 0));
    }
    expect(rows).toEqual(rows.toSorted((a, b) => b.wins - a.wins || b.buchholz! - a.buchholz!));
    expect(rows.some(({ decidedBy }) => decidedBy === 'buchholz')).toBe(true);
  });
});

describe('Swiss', () => {
  test('opens with the top half against the bottom half', () => {
    for (const count of [...range(2, 70), 1024]) {
      const half = Math.floor(count / 2);
      const pairs = readyMeetings(make('swiss', count)).map(({ teams }) =>
        [teams.home.seed, teams.visitor.seed].sort((a, b) => a - b),
      );
      expect(pairs).toEqual(range(1, half).map((seed) => [seed, seed + half]));
    }
  });

  test.each([8, 32, 256])('of %i pairs equal records, and leaves one team unbeaten', (count) => {
    const t = playOn(make('swiss', count), atRandom(count));
    const wins = new Array<number>(count + 1).fill(0);
    for (const { teams, result } of playedMeetings(t)) {
      expect(wins[teams.home.seed]).toBe(wins[teams.visitor.seed]);
      wins[teams[winnerOf(result)!].seed]!++;
    }
    expect(placingsOf(t).filter(({ losses }) => losses === 0)).toHaveLength(1);
  });

  test('limits runs and avoids rematches in a large field where Home always wins', () => {
    const t = playOn(make('swiss', 200, { rounds: 8 }), () => 'home');
    const sides = new Array<string>(201).fill('');
    const pairs = new Set<string>();
    for (const { teams } of playedMeetings(t)) {
      sides[teams.home.seed] += 'H';
      sides[teams.visitor.seed] += 'A';
      pairs.add([teams.home.seed, teams.visitor.seed].sort().join());
    }
    expect(pairs.size).toBe(800);
    expect(sides.filter((had) => /HHH|AAA/.test(had))).toEqual([]);
  });

  test('keeps home and away close', () => {
    const balance = new Array<number>(41).fill(0);
    for (const { teams } of playedMeetings(playOn(make('swiss', 40, { rounds: 8 }), atRandom(2)))) {
      balance[teams.home.seed]!++;
      balance[teams.visitor.seed]!--;
    }
    expect(Math.max(...balance.map(Math.abs))).toBeLessThanOrEqual(2);
  });

  test('stops pairing a team that has withdrawn', () => {
    const t = playOn(unwrap(withdraw(make('swiss', 6), 't1', 0)).tournament);
    const later = fixtures(t).filter(({ round }) => round.number > 1);
    expect(later.map(labels).join()).not.toContain('T1');
    expect(later.filter(({ status }) => status === 'bye')).toHaveLength(2);
    expect(tablesOf(t)[0]!.rows.at(-1)).toMatchObject({ withdrawn: true, losses: 1 });
  });
});

describe('play-offs', () => {
  test('groups are dealt back and forth', () => {
    const groups = tablesOf(make('groups-knockout', 10, { groups: 3 }));
    expect(
      groups.map(({ section, rows }) => [section.name, ...rows.map((row) => row.entrant.seed)]),
    ).toEqual([
      ['Group A', 1, 6, 7],
      ['Group B', 2, 5, 8],
      ['Group C', 3, 4, 9, 10],
    ]);
  });

  test('as release 1 laid them out, teams from one group meet as late as possible', () => {
    for (const groups of range(1, 12)) {
      for (const advance of range(groups === 1 ? 2 : 1, 6)) {
        const t = asReleased(make('groups-knockout', groups * 6, { groups, advance }));
        const first = fixturesIn(t, stagesOf(t)[1]!.rounds[0]!);
        const lines = first.flatMap(({ seats }) =>
          seats.map(({ label }) => label.split(' in ')[1]),
        );
        expect(lines.filter(Boolean)).toHaveLength(groups * advance);
        // No half, quarter or eighth holds more of a group than it must.
        for (let parts = 2; parts < lines.length; parts *= 2) {
          const size = lines.length / parts;
          for (let start = 0; start < lines.length; start += size) {
            const part = lines.slice(start, start + size).filter(Boolean);
            const most = Math.max(...part.map((group) => part.filter((g) => g === group).length));
            expect(most).toBeLessThanOrEqual(Math.ceil(advance / parts));
          }
        }
      }
    }
  });

  test('as release 1 laid them out, byes go to group winners before runners-up', () => {
    for (const groups of range(2, 20)) {
      const t = asReleased(make('groups-knockout', groups * 2, { groups }));
      const byes = fixturesIn(t, stagesOf(t)[1]!.rounds[0]!).filter(({ number }) => !number);
      const winners = byes.filter((fixture) => labels(fixture).includes('1st'));
      expect(winners).toHaveLength(Math.min(byes.length, groups));
    }
  });

  test('eight group winners each host a runner-up', () => {
    const t = playOn(make('groups-knockout', 32), (meeting) =>
      meeting.stage.kind === 'tables' ? atRandom(5)(meeting) : null,
    );
    const nth = (place: number) =>
      tablesOf(t)
        .map(({ rows }) => rows[place]!.entrant.seed)
        .sort();
    expect(
      readyMeetings(t)
        .map(({ teams }) => teams.home.seed)
        .sort(),
    ).toEqual(nth(0));
    expect(
      readyMeetings(t)
        .map(({ teams }) => teams.visitor.seed)
        .sort(),
    ).toEqual(nth(1));
  });

  test.each(['league', 'swiss'] as const)('a %s seeds its play-offs by its table', (kind) => {
    const start = make(kind, 8, { advance: 4 });
    expect(labels(fixtures(start).at(-3)!)).toBe('1st in the table v 4th in the table');
    const underdog = (meeting: Parameters<typeof favourite>[0]) =>
      favourite(meeting) === 'home' ? 'visitor' : 'home';
    const t = playOn(start, (meeting) =>
      meeting.stage.kind === 'tables' ? underdog(meeting) : 'home',
    );
    const order = tablesOf(t)[0]!.rows.map(({ entrant }) => entrant.name);
    expect(labels(fixtures(t).at(-1)!)).toBe(`${order[0]} v ${order[1]}`);
    expect(fixtures(t).at(-1)).toMatchObject({ upset: false, seats: [{ seed: 1 }, { seed: 2 }] });
    expect(placingsOf(t).map(({ place }) => place)).toEqual([1, 2, 3, 3, 5, 6, 7, 8]);
    expect(
      placingsOf(t)
        .slice(4)
        .map(({ entrant }) => entrant.name),
    ).toEqual(order.slice(4));
  });

  test('a team that withdraws gives up its place only while its group is unfinished', () => {
    const start = make('league', 4, { advance: 2 });
    const nearly = after(start, '1>2, 1>3, 1>4, 2>3, 2>4');
    const early = after(unwrap(withdraw(nearly, 't1', 0)).tournament, '3>4');
    expect(labels(fixtures(early).at(-1)!)).toBe('T2 v T3');
    const late = unwrap(withdraw(after(nearly, '3>4'), 't1', 0)).tournament;
    expect(fixtures(late).at(-1)).toMatchObject({ status: 'walkover', winner: { name: 'T2' } });
    expect(progressOf(late).finished).toBe(true);
  });
});
