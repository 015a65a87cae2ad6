import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { newTeam } from '../../../src-shared/teams/team';
import { forfeit } from '../../../src-shared/tournament/edit/results';
import { withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { Journal } from '../../../src-shared/tournament/play/journal';
import { scoreOf, winnerOf } from '../../../src-shared/tournament/play/result';
import { checkSetup } from '../../../src-shared/tournament/setup/faults';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import {
  findFixture,
  fixturesIn,
  stagesOf,
  type Fixture,
} from '../../../src-shared/tournament/view/fixture';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import {
  nextMeeting,
  playedMeetings,
  readyMeetings,
} from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../../src-shared/tournament/view/progress';
import { rematchNotice } from '../../../src-shared/tournament/view/round-notes';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { reopened } from '../../fixtures/stored';
import { atRandom, fixtures, labels, make, playOn, range, setup, win, winning } from './build';

// Mistakes that users of other tournament programs have reported.

const SIZES = range(2, 70);
const KNOCKOUTS = ['knockout', 'double-knockout'] as const;
const seedsIn = ({ seats }: Fixture) =>
  seats.flatMap((seat) => (seat.kind === 'team' ? seat.entrant.seed : []));
const roundsOf = (t: Tournament) => stagesOf(t)[0]!.rounds;

test.each([1, 3])('1. a loser who drops beside a bye moves on (best of %i)', (length) => {
  const seven = make('double-knockout', 7, { bestOf: [length] });
  const t = playOn(seven, (meeting) => (meeting.id.startsWith('w1.2') ? 'T4' : null));
  expect(findFixture(t, 'l1.1')).toMatchObject({ status: 'bye', winner: { name: 'T5' } });
  expect(labels(findFixture(t, 'l2.1')!)).toContain('T5');
  for (const count of SIZES) {
    const end = playOn(make('double-knockout', count, { bestOf: [length] }), atRandom(count));
    expect(fixtures(end).filter(({ status }) => status === 'waiting')).toEqual([]);
    expect(championOf(end)).not.toBeNull();
  }
});

test.each(KNOCKOUTS)('2. a slot is a bye only if nobody will come (%s)', (kind) => {
  for (const count of SIZES) {
    const start = make(kind, count);
    const end = fixtures(playOn(start, atRandom(count)));
    const byes = (all: Fixture[]) =>
      all.map(({ seats }) => seats.map((seat) => seat.kind === 'bye'));
    expect(byes(fixtures(start))).toEqual(byes(end));
    const undecided = fixtures(start).filter(({ seats }) =>
      seats.some((seat) => seat.kind === 'undecided'),
    );
    expect(undecided.every(({ status }) => status === 'waiting')).toBe(true);
  }
});

test.each(KNOCKOUTS)('3. the team that arrives is the one its label promised (%s)', (kind) => {
  for (const count of SIZES) {
    const start = make(kind, count, { thirdPlace: true });
    const end = fixtures(playOn(start, atRandom(count)));
    for (const { key: index, seats } of fixtures(start)) {
      seats.forEach((seat, place) => {
        if (seat.kind !== 'undecided') return;
        const [, who, number] = /^(Winner|Loser) of match (\d+)$/.exec(seat.label)!;
        const source = end.find((fixture) => fixture.number === Number(number))!;
        const promised = source.seats.find(
          (s) => s.kind === 'team' && s.won === (who === 'Winner'),
        )!;
        expect(end[index]!.seats[place]!.label).toBe(promised.label);
      });
    }
  }
});

describe('4. the drawing looks like a paper bracket', () => {
  const places = (t: Tournament) =>
    geometryOf(t)!
      .bands[0]!.cells()
      .map(({ column, row }) => [column, row]);

  test('byes keep their place', () => {
    for (const count of range(2, 32)) {
      const full = 2 ** Math.ceil(Math.log2(count));
      expect(places(make('knockout', count))).toEqual(places(make('knockout', full)));
    }
  });

  test.each([...KNOCKOUTS, 'groups-knockout'] as const)(
    'nothing overlaps or moves in a %s',
    (kind) => {
      for (const count of SIZES) {
        const regions = count > 8 && count % 3 === 0 ? ['North', 'South', 'West'] : [];
        const t = make(kind, count, { thirdPlace: true, regions });
        const { bands, cellOf } = geometryOf(t)!;
        const drawn = fixtures(t).filter(({ stage }) => stage.kind === 'bracket');
        expect(bands.flatMap((band) => band.cells())).toHaveLength(drawn.length);
        for (const band of bands) {
          const cells = band.cells();
          for (const cell of cells) {
            const near = cells.filter(
              (o) => o.column === cell.column && Math.abs(o.row - cell.row) < 1,
            );
            expect(near).toHaveLength(1);
            expect(cell.row + 1).toBeLessThanOrEqual(band.rows);
            if (cell.feeders.length === 0) continue;
            const rows = cell.feeders.map(({ row }) => row);
            expect(cell.row).toBe((rows[0]! + rows.at(-1)!) / 2);
            expect(cell.feeders.every(({ column }) => column < cell.column)).toBe(true);
            expect(
              cell.feeders.every(({ fixture }) => cellOf(fixture)!.next === cell.fixture),
            ).toBe(true);
          }
        }
        const numbers = (of: Tournament) => fixtures(of).map(({ number }) => number);
        expect(numbers(playOn(t))).toEqual(numbers(t));
      }
    },
  );

  test('a window holds the cells in it, and those whose connectors cross it', () => {
    const [band] = geometryOf(make('knockout', 16))!.bands;
    expect(band!.cells(2, 3).map(({ column, row }) => [column, row])).toEqual([
      [0, 2],
      [1, 2.5],
      [2, 1.5],
      [3, 3.5],
    ]);
  });
});

test('5. a withdrawal leaves no hole in the losers’ side', () => {
  for (const count of SIZES) {
    let meetings = count % 7;
    const begun = playOn(make('double-knockout', count + 3), () =>
      meetings-- > 0 ? 'home' : null,
    );
    const { id } = nextMeeting(begun)!.teams.home;
    const end = playOn(unwrap(withdraw(begun, id, 0)).tournament, atRandom(count));
    expect(progressOf(end).finished).toBe(true);
    const [champion, ...rest] = placingsOf(end);
    expect(champion!.entrant.id).not.toBe(id);
    expect(rest.every(({ losses }) => losses === 2)).toBe(true);
  }
});

test.each(KNOCKOUTS)('6. after a double forfeit the next opponent has a walkover (%s)', (kind) => {
  for (const count of range(3, 70)) {
    const start = make(kind, count);
    const meeting = nextMeeting(start)!;
    const end = playOn(unwrap(forfeit(start, meeting.id, 'both', 0)).tournament);
    const next = fixtures(end)[geometryOf(end)!.cellOf(meeting.fixture)!.next!]!;
    expect(next.status).toBe('walkover');
    expect(next.seats.map(({ label }) => label).sort()).toEqual(['No opponent', next.winner!.name]);
    expect(championOf(end)).not.toBeNull();
  }
});

/** The fewest rematches in any way of pairing the teams, found by trying them all. */
function fewestRematches(teams: number[], met: Set<string>): number {
  const [first, ...rest] = teams;
  if (first === undefined) return 0;
  return Math.min(
    ...rest.map((other) => {
      const others = rest.filter((team) => team !== other);
      return Number(met.has(`${first} ${other}`)) + fewestRematches(others, met);
    }),
  );
}

/** For each round, its rematches and who had met before it. A bye is a meeting with team 0. */
function swissRounds(t: Tournament) {
  const met = new Set<string>();
  return roundsOf(t).map((round) => {
    const pairs = fixturesIn(t, round).map((fixture) => [...seedsIn(fixture), 0].slice(0, 2));
    const before = new Set(met);
    const rematches = pairs.filter(([a, b]) => met.has(`${a} ${b}`)).length;
    for (const [a, b] of pairs) met.add(`${a} ${b}`).add(`${b} ${a}`);
    return { round, before, rematches };
  });
}

describe('7. Swiss repeats no pairing while another is free', () => {
  test('four teams meet everyone in three rounds, however the results fall', () => {
    for (const results of range(0, 15)) {
      let meeting = 0;
      const t = playOn(make('swiss', 4, { rounds: 3 }), () =>
        (results >> meeting++) & 1 ? 'home' : 'visitor',
      );
      expect(new Set(fixtures(t).map((fixture) => seedsIn(fixture).sort().join())).size).toBe(6);
    }
  });

  test('at any size', () => {
    for (const count of [...SIZES, 150]) {
      const rounds = Math.min(Math.ceil(count / 2), count > 70 ? 40 : 9);
      const t = playOn(make('swiss', count, { rounds }), atRandom(count));
      expect(swissRounds(t).filter(({ rematches }) => rematches > 0)).toEqual([]);
    }
  });
});

test('8. a Swiss bye is a win, for the lowest-placed team that has had none', () => {
  for (const count of SIZES.filter((size) => size % 2 === 1)) {
    let t = make('swiss', count);
    const had: string[] = [];
    for (const round of roundsOf(t)) {
      const bye = fixturesIn(t, round).at(-1)!;
      const { rows } = tablesOf(t)[0]!;
      const row = rows.find(({ entrant }) => entrant.id === bye.winner!.id)!;
      expect(had).not.toContain(row.entrant.id);
      expect(row).toMatchObject({ byes: 1, played: round.number });
      const { plan, events } = t.journal;
      const unpaired = { ...t, journal: unwrap(Journal.read(plan, t.seed, events.slice(0, -1))) };
      const due = tablesOf(unpaired)[0]!.rows.filter(({ byes }) => byes === 0);
      expect(row.entrant).toEqual(due.at(-1)!.entrant);
      expect(row.wins).toBe(due.at(-1)!.wins + 1);
      had.push(row.entrant.id);
      t = playOn(t, (meeting) => (meeting.round.id === round.id ? atRandom(count)(meeting) : null));
    }
    const wins = placingsOf(t).reduce((total, placing) => total + placing.wins, 0);
    expect(wins).toBe(playedMeetings(t).length + had.length);
  }
});

test('9. a long Swiss warns, plays every round with the fewest rematches, and says so', () => {
  let forced = 0;
  for (const count of range(5, 10)) {
    const format = { rounds: count - 1 };
    expect(checkSetup(setup('swiss', count, format)).warnings).toMatchObject([{ field: 'rounds' }]);
    for (const seed of range(1, 12)) {
      const t = playOn(make('swiss', count, format), atRandom(seed));
      expect(playedMeetings(t)).toHaveLength(format.rounds * Math.floor(count / 2));
      for (const { round, before, rematches } of swissRounds(t)) {
        expect(rematches).toBe(fewestRematches(range(1 - (count % 2), count), before));
        expect(rematchNotice(t, round) !== null).toBe(rematches > 0);
        forced += rematches;
      }
    }
  }
  expect(forced).toBeGreaterThan(0);
  expect(progressOf(playOn(make('swiss', 70, { rounds: 69 }), atRandom(1))).played).toBe(69 * 35);
});

test.each(FORMAT_KINDS)('10. any name is just a name in a %s', (kind) => {
  const names = ['BYE', 'TBD', 'null', '__proto__', 'Winner of match 1', '"],\\n["', '-1'];
  const teams = names.map((name) => newTeam(name, name));
  const odd = playOn(make(kind, teams.length, {}, { teams }), atRandom(1));
  const plain = playOn(make(kind, teams.length), atRandom(1));
  const again = reopened(odd);
  expect(fixtures(again).map(seedsIn)).toEqual(fixtures(plain).map(seedsIn));
  expect(placingsOf(again).map(({ entrant }) => entrant.name)).toEqual(
    placingsOf(plain).map(({ entrant }) => teams[entrant.seed - 1]!.name),
  );
});

test('11. correcting an early result clears just the wrong team’s later matches', () => {
  for (const count of SIZES) {
    const end = playOn(make('knockout', count), atRandom(count));
    const before = JSON.stringify(fixtures(end).map(labels));
    const [meeting, ...later] = playedMeetings(end);
    const winner = meeting!.teams[winnerOf(meeting!.result)!];
    const edit = winning(
      end,
      meeting!.id,
      winnerOf(meeting!.result) === 'home' ? 'visitor' : 'home',
    );

    const road: number[] = [];
    for (
      let at = meeting!.fixture, next;
      (next = geometryOf(end)!.cellOf(at)!.next) !== null;
      at = next
    ) {
      road.push(next);
    }
    expect(edit.cleared).toEqual(later.filter(({ fixture }) => road.includes(fixture)));
    const onward = fixtures(edit.tournament).filter(({ key }) => road.includes(key));
    expect(onward.flatMap(seedsIn)).not.toContain(winner.seed);
    // The old tournament is untouched, so storing it again undoes the correction.
    expect(JSON.stringify(fixtures(end).map(labels))).toBe(before);
  }
});

test.each(FORMAT_KINDS)('12. each round of a %s can be listed, and saved as it stands', (kind) => {
  for (const count of [2, 5, 12, 33]) {
    let t = make(kind, count);
    for (const round of stagesOf(t).flatMap(({ rounds }) => rounds)) {
      const pairings = fixturesIn(t, round);
      expect(pairings.flatMap(({ seats }) => seats).some((seat) => seat.kind === 'undecided')).toBe(
        false,
      );
      for (const meeting of readyMeetings(t))
        if (meeting.round.id === round.id) t = win(t, meeting.id, 'home');
      const saved = reopened(t);
      const played = fixturesIn(saved, round).filter(({ status }) => status === 'played');
      expect(played.map(({ meeting }) => scoreOf(meeting!.result)!.scoreline)).toEqual(
        pairings.filter(({ status }) => status === 'ready').map(() => '90-80'),
      );
    }
  }
});
