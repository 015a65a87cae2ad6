import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { changeSchema } from '../../../src-shared/library/change';
import { changeOf } from '../../../src-shared/library/change-of';
import { hasNoDice, newMatch, playedOut } from '../../../src-shared/match/match';
import { movedTo } from '../../../src-shared/match/placement';
import { duplicate, nextSeason } from '../../../src-shared/tournament/edit/copies';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import {
  forfeit,
  overrideHandicaps,
  recordMatch,
  replayMeeting,
  swapSides,
  typeScore,
} from '../../../src-shared/tournament/edit/results';
import { reinstate, withdraw } from '../../../src-shared/tournament/edit/withdrawal';
import { renameEntrant, reviseSetup } from '../../../src-shared/tournament/edit/settings';
import { simulate, simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { scoreOf, winnerOf } from '../../../src-shared/tournament/play/result';
import { defaultFormat } from '../../../src-shared/tournament/setup/format';
import { defaultSetup } from '../../../src-shared/tournament/setup/setup';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findFixture } from '../../../src-shared/tournament/view/fixture';
import {
  meetingOf,
  matchSetupOf,
  withCurrentNames,
} from '../../../src-shared/tournament/view/match';
import {
  findMeeting,
  playedMeetings,
  readyMeetings,
  type Meeting,
} from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../../src-shared/tournament/view/progress';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';
import { SPORTS } from '../../fixtures/sports';
import {
  atRandom,
  fixtures,
  labels,
  make,
  ORIGIN,
  playOn,
  range,
  teams,
  win,
  winning,
} from './build';

const setupFor = (t: Tournament, id: string) => matchSetupOf(t, findMeeting(t, id)!, 0);
const rest = (t: Tournament) => simulateAll(t, { kind: 'rest' }, [], 0);
const ids = (meetings: readonly Meeting[]) => meetings.map(({ id }) => id);
const pairIn = ({ round, teams }: Meeting) =>
  `${round.id} ${[teams.home.seed, teams.visitor.seed].sort()}`;

describe('results', () => {
  test('a typed score is checked, and stored as a match without dice', () => {
    const t = make('knockout', 2);
    expect(typeScore(t, 'k1.1', '80-80', 0).ok).toBe(false);
    expect(typeScore(t, 'k9.1', '90-80', 0).ok).toBe(false);
    const edit = unwrap(typeScore(t, 'k1.1', '80-91', 5));
    expect(edit.matches.map(hasNoDice)).toEqual([true]);
    expect(changeSchema.parse(changeOf(edit))).toEqual(changeOf(edit));
    expect(findMeeting(edit.tournament, 'k1.1')).toMatchObject({
      upset: true,
      result: { kind: 'win', typed: true },
    });
    expect(summaryOf(edit.tournament)).toMatchObject({
      played: 1,
      finished: true,
      champion: { name: 'T2' },
      updatedAt: 5,
    });
    expect(summaryOf(t)).toMatchObject({ played: 0, champion: null });
  });

  test('a match is refused once its game has other teams or sides', () => {
    const t = make('knockout', 4);
    const match = playedOut(t.sport, setupFor(t, 'k1.1'));
    const swapped = unwrap(swapSides(t, 'k1.1', 0));
    expect(swapped.discarded).toEqual([match.id]);
    expect(recordMatch(swapped.tournament, match, 0).ok).toBe(false);
  });

  test('undoing the last roll takes the result back, and keeps the dice', () => {
    const { tournament, matches } = rest(make('knockout', 4));
    const reopened = { ...matches[0]!, log: matches[0]!.log.split(' ')[0]!, outcome: null };
    const edit = unwrap(recordMatch(tournament, reopened, 0));
    expect(edit).toMatchObject({ matches: [reopened], discarded: ['cup/k2.1'] });
    expect(setupFor(edit.tournament, 'k1.1').seed).toBe(reopened.seed);
    const left = unwrap(withdraw(tournament, 't4', 0)).tournament;
    expect(recordMatch(left, reopened, 0).ok).toBe(false);
  });

  test('handicaps set by hand follow their teams, and can be dropped', () => {
    let t = make('knockout', 2);
    const usual = setupFor(t, 'k1.1').terms.handicaps;
    expect(usual).toMatchObject({ home: { rerolls: '123' }, visitor: { rerolls: '12' } });
    expect(overrideHandicaps(t, 'k1.1', { home: {}, visitor: { start: 500 } }, 0).ok).toBe(false);
    t = unwrap(overrideHandicaps(t, 'k1.1', { home: {}, visitor: { start: 9 } }, 0)).tournament;
    t = unwrap(swapSides(t, 'k1.1', 0)).tournament;
    expect(setupFor(t, 'k1.1')).toMatchObject({
      teams: { home: { name: 'T2' } },
      terms: { handicaps: { home: { start: 9 }, visitor: { start: 0 } } },
    });
    t = unwrap(overrideHandicaps(t, 'k1.1', null, 0)).tournament;
    expect(setupFor(t, 'k1.1').terms.handicaps).toEqual(usual);
    expect(swapSides(win(t, 'k1.1', 'home'), 'k1.1', 0).ok).toBe(false);
  });

  test('a forfeit gives up the whole series, and is no upset', () => {
    const t = win(make('knockout', 2, { bestOf: [5] }), 'k1.1.1', 'T1');
    const over = unwrap(forfeit(t, 'k1.1.2', 'home', 0)).tournament;
    expect(findFixture(over, 'k1.1')).toMatchObject({
      status: 'forfeit',
      upset: false,
      winner: { name: 'T2' },
    });
  });

  test('a final that both forfeit has no champion', () => {
    const t = unwrap(forfeit(make('knockout', 2), 'k1.1', 'both', 0)).tournament;
    expect(summaryOf(t)).toMatchObject({ finished: true, champion: null });
    expect(placingsOf(t).map(({ place }) => place)).toEqual([2, 2]);
  });

  test('reinstating a team clears only what its walkover led to', () => {
    const left = unwrap(withdraw(make('knockout', 4), 't1', 0));
    expect(left.discarded).toEqual(['cup/k1.1']);
    expect(withdraw(left.tournament, 't1', 0).ok).toBe(false);
    const back = unwrap(reinstate(playOn(left.tournament), 't1', 0, { reopen: true }));
    expect(ids(back.cleared)).toEqual(['k2.1']);
    expect(ids(readyMeetings(back.tournament))).toEqual(['k1.1']);
  });
});

describe('corrections', () => {
  test.each(['knockout', 'double-knockout', 'swiss'] as const)(
    'a new score with the same winner clears nothing in a %s',
    (kind) => {
      const end = playOn(make(kind, 11), atRandom(4));
      for (const { id, result } of playedMeetings(end)) {
        expect(winning(end, id, winnerOf(result)!, 33)).toMatchObject({
          cleared: [],
          discarded: [],
        });
      }
    },
  );

  test('a half-played match goes when one of its teams does', () => {
    const t = win(win(make('knockout', 4), 'k1.1', 'T1'), 'k1.2', 'T2');
    expect(winning(t, 'k1.1', 'T4')).toMatchObject({ cleared: [], discarded: ['cup/k2.1'] });
    expect(winning(t, 'k1.1', 'T1', 3).discarded).toEqual([]);
  });

  test('a replay gets fresh dice each time', () => {
    let t = make('knockout', 2);
    const logs = range(1, 3).map(() => {
      const { tournament, matches } = rest(t);
      t = unwrap(replayMeeting(tournament, 'k1.1', 0)).tournament;
      return matches[0]!.log;
    });
    expect(new Set(logs).size).toBe(3);
  });

  test('replaying game 1 of a series keeps the games that had to be played anyway', () => {
    const end = playOn(make('knockout', 2, { bestOf: [3] }), ({ number }) =>
      number === 1 ? 'T2' : 'T1',
    );
    const edit = unwrap(replayMeeting(end, 'k1.1.1', 0));
    expect(ids(edit.cleared)).toEqual(['k1.1.3']);
    expect(ids(findFixture(edit.tournament, 'k1.1')!.meetings)).toEqual(['k1.1.1', 'k1.1.2']);
    expect(championOf(win(edit.tournament, 'k1.1.1', 'T1'))!.name).toBe('T1');
  });

  test('a group result clears the knockout only where other teams qualify', () => {
    const end = playOn(make('groups-knockout', 16));
    const between = (a: number, b: number) =>
      playedMeetings(end).find((meeting) => pairIn(meeting).endsWith(` ${[a, b].sort()}`))!.id;
    // Group A is T1, T8, T9 and T16.
    expect(winning(end, between(9, 16), 'T16').cleared).toEqual([]);
    const { cleared, tournament } = winning(end, between(8, 9), 'T9');
    expect(cleared.map(({ round }) => round.name)).toEqual([
      'Quarter-finals',
      'Semi-finals',
      'Final',
    ]);
    expect(readyMeetings(tournament).map(({ teams }) => teams.visitor.name)).toEqual(['T9']);
  });

  test('a Swiss round is paired again only for the two teams whose records changed', () => {
    for (const count of [8, 16, 32]) {
      const end = playOn(make('swiss', count), atRandom(count));
      const { id, result, teams } = findMeeting(end, 'r1.2')!;
      const { tournament, cleared } = winning(
        end,
        id,
        winnerOf(result) === 'home' ? 'visitor' : 'home',
      );
      const involved = ({ teams: { home, visitor } }: Meeting) =>
        [home, visitor].some((team) => team.id === teams.home.id || team.id === teams.visitor.id);
      const lost = playedMeetings(end).filter(
        (meeting) => meeting.round.number > 2 || (meeting.round.number === 2 && involved(meeting)),
      );
      expect(ids(cleared)).toEqual(ids(lost));
      const wins = (seed: number) =>
        playedMeetings(tournament).filter(
          (meeting) => meeting.teams[winnerOf(meeting.result)!].seed === seed,
        ).length;
      expect(
        readyMeetings(tournament).map(
          ({ teams }) => wins(teams.home.seed) - wins(teams.visitor.seed),
        ),
      ).toEqual([0, 0]);
    }
  });
});

describe('simulating', () => {
  test('the order of play changes nothing', () => {
    const start = make('double-knockout', 11, { home: 'balanced', bestOf: [3, 1] });
    let t = start;
    for (let meeting; (meeting = readyMeetings(t).at(-1));) {
      t = simulateAll(t, { kind: 'meeting', id: meeting.id }, [], 0).tournament;
    }
    expect(fixtures(t)).toEqual(fixtures(rest(start).tournament));
  });

  test('keeps to a game, a series or a round', () => {
    const t = make('knockout', 4, { bestOf: [3] });
    const done = (kind: 'meeting' | 'fixture' | 'round', id: string) => {
      const { tournament, matches } = simulateAll(t, { kind, id }, [], 0);
      return [progressOf(tournament).played, matches.length > 1];
    };
    expect(done('meeting', 'k1.2.1')).toEqual([0, false]);
    expect(done('fixture', 'k1.2')).toEqual([1, true]);
    expect(done('round', 'k1')).toEqual([2, true]);
    expect(done('round', 'k2')).toEqual([0, false]);
  });

  test('goes on from a half-played match', () => {
    const t = make('knockout', 2);
    const begun = { ...newMatch(setupFor(t, 'k1.1'), 'person'), log: '66666666' };
    expect(simulateAll(t, { kind: 'rest' }, [begun], 0).matches[0]!.log).toMatch(/^66666666 /);
  });

  test('can be stopped after any whole match', () => {
    const start = make('swiss', 6);
    const steps = [...simulate(start, { kind: 'rest' }, [], 0)];
    steps.forEach(({ tournament }, index) => {
      expect(playedMeetings(tournament)).toHaveLength(index + 1);
      expect(rest(tournament).tournament).toEqual(steps.at(-1)!.tournament);
    });
  });

  test.each(SPORTS)('works in $name', (sport) => {
    const format = defaultFormat('groups-knockout', 6, { bestOf: [3, 1] });
    const { tournament, matches } = rest(
      unwrap(createTournament(defaultSetup(sport, { teams: teams(6), format }), ORIGIN)),
    );
    expect(championOf(tournament)).not.toBeNull();
    expect(
      playedMeetings(tournament).map(({ result }) => ({
        winner: winnerOf(result) ?? null,
        ...scoreOf(result),
      })),
    ).toEqual(matches.map(({ outcome }) => outcome));
  });
});

describe('the tournament itself', () => {
  test('its set-up can change until there is a result', () => {
    const t = make('knockout', 4);
    const setup = { ...setupOf(t), teams: setupOf(t).teams.toReversed().slice(0, 3) };
    const edit = unwrap(reviseSetup(t, setup, 1));
    expect(fixtures(edit.tournament).map(labels)).toEqual([
      'T4 v Bye',
      'T3 v T2',
      'T4 v Winner of match 1',
    ]);
    expect(edit.discarded).toEqual(['cup/k1.1', 'cup/k1.2']);
    expect(reviseSetup(win(t, 'k1.1', 'home'), setup, 1).ok).toBe(false);
  });

  test('a team can be renamed at any time, and its matches follow', () => {
    const { tournament, matches } = rest(make('knockout', 2));
    expect(renameEntrant(tournament, 't1', { name: ' t2' }, 0).ok).toBe(false);
    const t = unwrap(renameEntrant(tournament, 't1', { name: 'Owls' }, 0)).tournament;
    expect(fixtures(t).map(labels)).toEqual(['Owls v T2']);
    expect(withCurrentNames(t, matches[0]!).teams.home.name).toBe('Owls');
  });

  test('a duplicate takes its matches along, or starts afresh', () => {
    const { tournament, matches } = rest(make('swiss', 4));
    const origin = { id: 'copy', seed: 8, now: 1 };
    const full = duplicate(tournament, 'Copy', origin, true);
    expect(matches.map((match) => meetingOf(full, movedTo('copy', match))!.matchId)).toEqual([
      'copy/r1.1',
      'copy/r1.2',
      'copy/r2.1',
      'copy/r2.2',
    ]);
    const fresh = duplicate(tournament, 'Copy', origin, false);
    expect(ids(readyMeetings(fresh))).toEqual(['r1.1', 'r1.2']);
    expect(rest(fresh).matches[0]!.log).not.toBe(matches[0]!.log);
  });

  test('next season is seeded by the placings', () => {
    const start = make('league', 6, {}, { name: 'League 2031' });
    expect(nextSeason(start).ok).toBe(false);
    const end = playOn(start, atRandom(9));
    const next = unwrap(createTournament(unwrap(nextSeason(end)), ORIGIN));
    expect(next).toMatchObject({ name: 'League 2032', format: end.format, journal: { length: 0 } });
    expect(next.entrants.map(({ id }) => id)).toEqual(
      placingsOf(end).map(({ entrant }) => entrant.id),
    );
    expect(unwrap(nextSeason({ ...end, name: 'Cup' })).name).toBe('Cup, season 2');
  });
});
