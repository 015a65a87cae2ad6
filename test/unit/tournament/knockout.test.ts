import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { describe, expect, test } from 'vitest';
import { SERIES_LENGTHS } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import {
  findFixture,
  fixturesIn,
  pathOf,
  stagesOf,
} from '../../../src-shared/tournament/view/fixture';
import { lowerSeedWon, playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../../src-shared/tournament/view/progress';
import { atRandom, favourite, fixtures, labels, make, playOn, range, teams, win } from './build';

const rounds = (t: Tournament) => stagesOf(t).at(-1)!.rounds;

describe('knockouts of 2 to 300', () => {
  test('take n − 1 matches, in which everyone but the champion loses once', () => {
    for (const count of range(2, 300)) {
      const t = playOn(make('knockout', count), atRandom(count));
      expect(progressOf(t)).toMatchObject({ played: count - 1, total: count - 1, finished: true });
      expect(playedMeetings(t)).toHaveLength(count - 1);
      const [first, ...rest] = placingsOf(t);
      expect(first).toMatchObject({ place: 1, losses: 0, entrant: championOf(t) });
      expect(rest.every(({ place, losses }) => place > 1 && losses === 1)).toBe(true);
    }
  });

  test('give the byes to the top seeds, and bring seeds together when they should', () => {
    for (const count of range(2, 300)) {
      const t = playOn(make('knockout', count));
      const size = 2 ** Math.ceil(Math.log2(count));
      const meetings = playedMeetings(t);
      // When favourites win, the seeds of every match add up to the teams left, plus one.
      const sums = meetings.map(({ teams, round }) => {
        return (teams.home.seed + teams.visitor.seed - 1) * 2 ** (round.number - 1);
      });
      expect(new Set(sums)).toEqual(new Set([size]));
      const opening = meetings
        .filter(({ round }) => round.number === 1)
        .flatMap(({ teams }) => [teams.home.seed, teams.visitor.seed]);
      expect(opening.sort((a, b) => a - b)).toEqual(range(size - count + 1, count));
    }
  });
});

test.each([
  ['knockout', 'single_elimination'],
  ['double-knockout', 'double_elimination'],
] as const)('a %s of 4 to 64 agrees with brackets-manager', async (kind, type) => {
  for (const count of range(4, 64)) {
    const size = 2 ** Math.ceil(Math.log2(count));
    const storage = new InMemoryDatabase();
    await new BracketsManager(storage).create.stage({
      name: 'Cup',
      tournamentId: 0,
      type,
      seeding: range(1, size).map((seed) => (seed <= count ? `T${seed}` : null)),
      settings: { seedOrdering: ['inner_outer'], grandFinal: 'double' },
    });
    const theirs = (await storage.select<TheirMatch>('match'))!.filter(
      ({ opponent1, opponent2 }) => opponent1 && opponent2,
    );
    const t = make(kind, count);
    expect(fixtures(t).filter(({ number }) => number)).toHaveLength(theirs.length);
    const opening = fixturesIn(t, rounds(t)[0]!).filter(({ number }) => number);
    expect(opening.map(labels)).toEqual(
      theirs
        .filter((match) => match.round_id === 0)
        .map(({ opponent1, opponent2 }) => `T${opponent1!.id + 1} v T${opponent2!.id + 1}`),
    );
  }
});

interface TheirMatch {
  round_id: number;
  opponent1: { id: number } | null;
  opponent2: { id: number } | null;
}

test('a third-place match comes before the final and settles third and fourth', () => {
  const t = playOn(make('knockout', 6, { thirdPlace: true }));
  expect(rounds(t).map(({ name, number }) => `${number} ${name}`)).toEqual([
    '1 Quarter-finals',
    '2 Semi-finals',
    '3 Third place',
    '3 Final',
  ]);
  expect(placingsOf(t).map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 5]);
  expect(pathOf(t, t.entrants[3]!).map(({ id }) => id)).toEqual(['k1.2', 'k2.1', 't.1']);
  expect(progressOf(make('knockout', 3, { thirdPlace: true })).total).toBe(2);
});

describe('series', () => {
  test.each([
    [3, 'HVH'],
    [5, 'HHVVH'],
    [7, 'HHVVHVH'],
  ])('best of %i gives the higher seed home court as %s', (length, pattern) => {
    const t = playOn(
      make('knockout', 2, { bestOf: [length] }),
      (meeting) => `T${1 + (meeting.number % 2)}`,
    );
    const final = findFixture(t, 'k1.1')!;
    expect(
      final.meetings.map((meeting) => (favourite(meeting) === 'home' ? 'H' : 'V')).join(''),
    ).toBe(pattern);
    expect(final).toMatchObject({ upset: true, winner: { name: 'T2' } });
    expect(final.seats).toMatchObject([{ score: (length - 1) / 2 }, { score: (length + 1) / 2 }]);
  });

  test.each(SERIES_LENGTHS)('best of %i stops once it is won', (length) => {
    const t = playOn(make('knockout', 2, { bestOf: [length] }));
    expect(playedMeetings(t)).toHaveLength((length + 1) / 2);
  });

  test('lengths count back from the final', () => {
    const t = make('knockout', 16, { bestOf: [7, 5, 1] });
    expect(rounds(t).map(({ bestOf }) => bestOf)).toEqual([1, 1, 5, 7]);
  });
});

describe('regions and play-ins', () => {
  const REGIONS = ['North', 'East', 'South', 'West'];
  const playIns = (t: Tournament) =>
    fixturesIn(t, rounds(t)[0]!).map(({ section, seats }) =>
      [section.name, ...seats.map((seat) => seat.kind === 'team' && seat.seed)].join(' ').trim(),
    );
  const counts = (t: Tournament) => rounds(t).map(({ fixtures }) => fixtures.length);

  test('a plain list of 68 has four play-ins and a round of 64', () => {
    const t = make('knockout', 68);
    expect(counts(t)).toEqual([4, 32, 16, 8, 4, 2, 1]);
    expect(playIns(t)).toEqual(['64 65', '61 68', '63 66', '62 67']);
  });

  test('named regions are dealt back and forth, and their winners meet in the finals', () => {
    const t = playOn(make('knockout', 68, { regions: REGIONS }));
    expect(playIns(t)).toEqual(['North 16 17', 'West 16 17', 'East 16 17', 'South 16 17']);
    const finals = stagesOf(t)[0]!.sections.at(-1)!;
    expect(finals.rounds.flatMap((round) => fixturesIn(t, round)).map(labels)).toEqual([
      'T1 v T4',
      'T2 v T3',
      'T1 v T2',
    ]);
  });

  test('seeds within regions may share any line, and need not do so once a region', () => {
    const places = REGIONS.flatMap((region) => range(1, 16).map((seed) => ({ region, seed })));
    places.push(...[11, 12, 16].map((seed) => ({ region: 'East', seed })), {
      region: 'west',
      seed: 1,
    });
    const field = teams(68).map((team, index) => ({ ...team, ...places[index] }));
    const t = make('knockout', 68, {}, { teams: field });
    expect(counts(t)).toEqual([4, 32, 16, 8, 4, 2, 1]);
    expect(playIns(t)).toEqual(['West 1 1', 'East 16 16', 'East 12 12', 'East 11 11']);
    const playedIn = win(t, 'p.1', 'visitor');
    expect(lowerSeedWon(playedIn, playedMeetings(playedIn)[0]!)).toBe(false);
    expect(progressOf(playOn(t))).toMatchObject({ played: 67, finished: true });
  });

  test('seeds over the field become lines within uneven regions', () => {
    const field = teams(68).map((team, index) => ({
      ...team,
      seed: index + 1,
      region: REGIONS[index < 64 ? index % 4 : index % 2],
    }));
    const t = make('knockout', 68, {}, { teams: field.toReversed() });
    expect(t.entrants.map(({ name }) => name)).toEqual(field.map(({ name }) => name));
    expect(playIns(t)).toEqual(['North 16 17', 'North 15 18', 'East 16 17', 'East 15 18']);
  });

  test('a list written region by region ranks every top line first', () => {
    const field = teams(4).map((team, index) => ({ ...team, region: REGIONS[index >> 1] }));
    const t = make('knockout', 4, {}, { teams: field });
    expect(t.entrants.map(({ name }) => name)).toEqual(['T1', 'T3', 'T2', 'T4']);
  });

  test('any number of regions of any size makes a sound bracket', () => {
    for (const count of range(2, 70)) {
      const regions = range(1, Math.min(count, 2 + (count % 6))).map((n) => `Region ${n}`);
      const t = playOn(make('knockout', count, { regions, thirdPlace: count % 2 === 0 }));
      expect(championOf(t)!.seed).toBe(1);
      const main = playedMeetings(t).filter(({ section }) => section.kind !== 'third-place');
      expect(main).toHaveLength(count - 1);
      for (const { section, teams } of main.filter(({ section }) => section.kind === 'region')) {
        expect([teams.home.region, teams.visitor.region]).toEqual([section.name, section.name]);
      }
    }
  });
});

describe('double knockouts', () => {
  test('of 2 to 70 put everyone out after two losses', () => {
    for (const count of range(2, 70)) {
      const t = playOn(make('double-knockout', count), atRandom(count));
      const [champion, ...rest] = placingsOf(t);
      expect(rest.every(({ losses }) => losses === 2)).toBe(true);
      expect(champion!.losses).toBeLessThan(2);
      expect(progressOf(t).played).toBe(2 * count - 2 + champion!.losses);
    }
  });

  test('reset the grand final only when the unbeaten team loses it', () => {
    const beforeFinal = (reset: boolean) =>
      playOn(make('double-knockout', 4, { reset }), (meeting) =>
        meeting.section.kind === 'finals' ? null : favourite(meeting),
      );
    const t = beforeFinal(true);
    expect(findFixture(t, 'g2.1')!.ifNeeded).toBe(true);
    expect(findFixture(win(t, 'g1.1', 'T1'), 'g2.1')!.status).toBe('unneeded');
    const level = win(t, 'g1.1', 'T2');
    expect(progressOf(level)).toMatchObject({ played: 6, total: 7, finished: false });
    expect(championOf(win(level, 'g2.1', 'T1'))!.name).toBe('T1');
    expect(championOf(win(beforeFinal(false), 'g1.1', 'T2'))!.name).toBe('T2');
  });

  test.each([
    [8, 3],
    [16, 4],
    [32, 5],
    [64, 7],
  ])('of %i have no rematch before losers’ round %i', (count, earliest) => {
    const rematches = range(1, 40).flatMap((seed) => {
      const met = new Set<string>();
      return playedMeetings(playOn(make('double-knockout', count), atRandom(seed))).flatMap(
        (meeting) => {
          const pair = [meeting.teams.home.seed, meeting.teams.visitor.seed].sort().join();
          const again = met.has(pair) && meeting.section.kind === 'losers';
          met.add(pair);
          return again ? Number(meeting.round.id.slice(1)) : [];
        },
      );
    });
    expect(Math.min(...rematches)).toBeGreaterThanOrEqual(earliest);
  });
});

describe('who is Home', () => {
  test('is the higher seed by default, on either line of the bracket', () => {
    const meetings = playedMeetings(playOn(make('knockout', 32), atRandom(1)));
    expect(meetings.every((meeting) => favourite(meeting) === 'home')).toBe(true);
  });

  test('when balanced, is whoever has hosted less', () => {
    const t = win(win(make('knockout', 4, { home: 'balanced' }), 'k1.1', 'T1'), 'k1.2', 'T3');
    expect(findFixture(t, 'k2.1')!.meeting!.teams.home.name).toBe('T3');
  });

  test('by toss, is the favourite about half the time', () => {
    const meetings = playedMeetings(playOn(make('knockout', 256, { home: 'toss' })));
    const atHome = meetings.filter((meeting) => favourite(meeting) === 'home').length;
    expect(Math.abs(atHome - 127.5)).toBeLessThan(32);
  });
});
