import fc from 'fast-check';
import { expect } from 'vitest';
import { daysLater } from '../../../src-shared/base/dates';
import {
  addFixture,
  addFixtures,
  dropFixture,
  moveFixture,
} from '../../../src-shared/tournament/edit/fixtures';
import type { ListedFixture } from '../../../src-shared/tournament/setup/schedule';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture, fixtureAt } from '../../../src-shared/tournament/view/fixture';
import { goesByDate } from '../../../src-shared/tournament/view/listed-schedule';
import { homeFirst } from '../../../src-shared/tournament/view/meeting-words';
import { fixtures, teams } from './build';
import { pick, type Operation } from './random-organising';

// Random schedules of one's own, and the organiser's changes to any league's fixtures.

const dayFor = (choice: number) => daysLater('2031-12-25', choice % 14);

/** Each number makes a row. The two flags say whether rows have rounds, and dates. */
export const schedules = fc.record({
  rows: fc.array(fc.noBias(fc.nat(999_999)), { minLength: 1, maxLength: 24, size: 'max' }),
  rounds: fc.boolean(),
  dates: fc.boolean(),
});
type RandomSchedule = typeof schedules extends fc.Arbitrary<infer T> ? T : never;

function listedFrom(ids: string[], { rows, rounds, dates }: RandomSchedule): ListedFixture[] {
  return rows.map((choice) => ({
    home: pick(ids, choice)!,
    visitor: pick(ids, choice + 1 + ((choice >> 4) % (ids.length - 1)))!,
    ...(rounds && { round: (choice >> 8) % 7 }),
    ...(dates && (choice >> 3) % 9 > 0 && { date: dayFor(choice >> 11) }),
    ...((choice >> 15) % 5 === 0 && { neutral: true }),
  }));
}

export function withSchedule(count: number, schedule: RandomSchedule) {
  const ids = teams(count).map(({ id }) => id);
  return { schedule: listedFrom(ids, schedule) };
}

const ofTables = (t: Tournament) => fixtures(t).filter(({ round }) => !round.inBracket);
const playoffsBegun = (t: Tournament) =>
  fixtures(t).some(({ round, meetings }) => round.inBracket && meetings.some((m) => m.result));
const idsOf = (t: Tournament) => t.entrants.map(({ id }) => id);
const added = (before: Tournament, after: Tournament) =>
  ofTables(after).filter(({ key }) => key >= before.journal.plan.places.length);

function timeFor(t: Tournament, choice: number) {
  const { rounds } = t.journal.plan.stages[0]!;
  const numbers = [...rounds.map(({ number }) => number), rounds.at(-1)!.number + 1];
  return { round: pick(numbers, choice)!, date: choice % 3 > 0 ? dayFor(choice >> 2) : undefined };
}

function expectAt(t: Tournament, key: number, time: ReturnType<typeof timeFor>, byDate: boolean) {
  const { round, date } = fixtureAt(t, key);
  expect(date).toBe(time.date ?? null);
  expect(byDate ? round.date : round.number).toBe(byDate ? time.date : time.round);
  expect(round.fixtures).toContain(key);
}

export const RESCHEDULING = {
  addOne(t, choice) {
    const [listed] = listedFrom(idsOf(t), { rows: [choice], rounds: false, dates: false });
    const time = timeFor(t, choice >> 5);
    return {
      edit: addFixture(t, { ...listed!, ...time }, 0),
      clearsNothing: !playoffsBegun(t),
      check(after) {
        const [fixture, ...others] = added(t, after);
        expect(others).toEqual([]);
        expectAt(after, fixture!.key, time, goesByDate(t.journal.plan));
        const ids = homeFirst(fixture!).map((seat) => seat.kind === 'team' && seat.entrant.id);
        expect(ids).toEqual([listed!.home, listed!.visitor]);
      },
    };
  },
  addMany(t, choice) {
    const rows = [choice, choice * 7 + 1, choice * 13 + 5];
    const score = t.sport.id === 'soccer' ? '3-2' : '91-88';
    const listed = listedFrom(idsOf(t), { rows, rounds: choice % 2 > 0, dates: choice % 3 > 0 });
    const scored = listed.with(1, { ...listed[1]!, score, real: true });
    return {
      edit: addFixtures(t, scored, 0),
      clearsNothing: !playoffsBegun(t),
      addsResults: true,
      check(after) {
        expect(added(t, after)).toHaveLength(3);
        expect(added(t, after).filter(({ meeting }) => meeting?.result)).toMatchObject([
          {
            date: listed[1]!.date ?? null,
            meeting: {
              teams: { home: { id: listed[1]!.home }, visitor: { id: listed[1]!.visitor } },
              result: { score: { scoreline: score } },
            },
          },
        ]);
      },
    };
  },
  move(t, choice) {
    const [{ key }, time] = [pick(ofTables(t), choice)!, timeFor(t, choice >> 5)];
    return {
      edit: moveFixture(t, key, time, 0),
      clearsNothing: true,
      check: (after) => expectAt(after, key, time, goesByDate(t.journal.plan)),
    };
  },
  drop(t, choice) {
    const { key, id } = pick(ofTables(t), choice)!;
    const diceOf = (of: Tournament) =>
      ofTables(of)
        .filter((fixture) => fixture.key !== key)
        .map(({ id, number, key: fixture }) => [
          id,
          number,
          of.journal.state.diceSeed({ fixture, index: 0 }),
        ]);
    return {
      edit: dropFixture(t, key, 0),
      check(after) {
        expect(findFixture(after, id)).toBeNull();
        expect(diceOf(after)).toEqual(diceOf(t));
      },
    };
  },
} satisfies Record<string, Operation>;
