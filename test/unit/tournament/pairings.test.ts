import { describe, expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { keepApart } from '../../../src-shared/tournament/edit/apart';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import { pairByHand, pairRoundAgain } from '../../../src-shared/tournament/edit/pairings';
import { replayMeeting } from '../../../src-shared/tournament/edit/results';
import { swapPlaces } from '../../../src-shared/tournament/edit/swap';
import { BYE } from '../../../src-shared/tournament/play/state';
import { FORMAT_KINDS } from '../../../src-shared/tournament/setup/format';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { roundsOf } from '../../../src-shared/tournament/view/fixture';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { pairingWarning } from '../../../src-shared/tournament/view/round-notes';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import {
  atRandom,
  made,
  make,
  ORIGIN,
  pairings,
  playOn,
  playRounds,
  range,
  reasonOf,
  setup,
  teams,
  win,
} from './build';

/** Teams go by their seeds. */
const swap = (t: Tournament, round: string, a: number, b: number) =>
  swapPlaces(t, round, { entrant: a - 1 }, { entrant: b - 1 }, 0);
const ids = (...seeds: number[]) => seeds.map((seed) => `t${seed}`);
const groups = (t: Tournament) =>
  tablesOf(t).map(({ rows }) => rows.map(({ entrant }) => entrant.seed));
const meetings = (t: Tournament, a: string, b: string) =>
  playedMeetings(t).filter(({ teams }) =>
    [a, b].every((name) => [teams.home.name, teams.visitor.name].includes(name)),
  );

describe('swapping two places', () => {
  test.each(FORMAT_KINDS)(
    'in the draw of a %s moves just those two, and is kept by its set-up',
    (kind) => {
      for (const count of [7, 8]) {
        const before = make(kind, count);
        const { id } = roundsOf(before)[0]!;
        const t = made(swap(before, id, 2, 4));
        const exchanged = (line: string) =>
          line.replace(/T[24]/g, (name) => (name === 'T2' ? 'T4' : 'T2'));
        expect(pairings(t, id)).toEqual(pairings(before, id).map(exchanged));
        const again = (changes = {}) =>
          unwrap(createTournament({ ...setupOf(t), ...changes }, ORIGIN));
        expect(pairings(again({ name: 'Renamed' }), id)).toEqual(pairings(t, id));
        expect(pairings(again({ teams: teams(6) }), id)).toEqual(
          pairings(make(kind, 6, t.format), id),
        );
      }
    },
  );

  test.each(['knockout', 'double-knockout'] as const)('moves a bye in a %s', (kind) => {
    const before = make(kind, 6);
    const { id } = roundsOf(before)[0]!;
    const t = made(swapPlaces(before, id, { seat: 1 }, { entrant: 4 }, 0));
    expect(pairings(t, id)).toEqual(['T1 v T5', 'T4 v Bye', 'T2 v Bye', 'T3 v T6']);
    const losses = placingsOf(playOn(t, atRandom(3)))
      .slice(1)
      .map((placing) => placing.losses);
    expect(losses).toEqual(Array(5).fill(kind === 'knockout' ? 1 : 2));
    expect(reasonOf(swapPlaces(before, id, { seat: 1 }, { entrant: 1 }, 0))).toContain('two byes');
  });

  test('in a later round of a bracket holds through a correction', () => {
    const t = made(swap(playRounds(make('knockout', 8), 1), 'k2', 4, 2));
    expect(pairings(t, 'k2')).toEqual(['T1 v T2', 'T4 v T3']);
    expect(pairings(win(t, 'k1.2', 'T5'), 'k2')).toEqual(['T1 v T2', 'T5 v T3']);
  });

  test('across named groups changes the groups', () => {
    const field = teams(6).map((team, place) => ({
      ...team,
      group: place < 3 ? 'North' : 'South',
    }));
    const t = made(swap(make('league', 6, {}, { teams: field }), 'r1', 3, 4));
    expect([groups(t), t.entrants[2]!.group]).toEqual([
      [
        [1, 2, 4],
        [3, 5, 6],
      ],
      'South',
    ]);
  });

  test('in a league under way brings the match forward from its own round', () => {
    const second = playRounds(make('league', 4), 1);
    const t = made(swap(second, 'r2', 3, 2));
    expect([pairings(t, 'r2').sort(), pairings(t, 'r3').sort()]).toEqual([
      pairings(second, 'r3').sort(),
      pairings(second, 'r2').sort(),
    ]);
    expect(reasonOf(swap(second, 'r2', 3, 4))).toContain('met already');
  });

  test('is refused where a match has a result', () => {
    expect(reasonOf(swap(win(make('swiss', 6), 'r1.1', 'T1'), 'r1', 1, 2))).toBe(
      'Match 1 has a result, so its teams stay.',
    );
    const onward = win(win(make('knockout', 6), 'k1.2', 'T4'), 'k2.1', 'T1');
    expect(reasonOf(swap(onward, 'k1', 1, 3))).toContain('T1 v T4, has been played');
  });
});

describe('pairing a Swiss round', () => {
  const second = playRounds(make('swiss', 7), 1);

  test('by hand pairs the rest, warns of a rematch, and outlasts a correction', () => {
    const t = made(
      pairByHand(
        second,
        [
          [3, 0],
          [1, BYE],
        ],
        0,
      ),
    );
    expect(pairings(t, 'r2')).toEqual(expect.arrayContaining(['T4 v T1', 'T2 v Bye']));
    expect(pairings(t, 'r2')).toHaveLength(4);
    expect(pairingWarning(t, roundsOf(t)[1]!)).toBe('Round 2 has 1 rematch: T4 v T1.');
    expect(pairings(win(t, 'r1.1', 'T4'), 'r2')).toEqual(pairings(t, 'r2'));
    expect(unwrap(replayMeeting(t, 'r1.1', 0)).lapsed).toMatchObject([{ kind: 'pairing' }]);
    expect(pairings(made(pairRoundAgain(t, 0)), 'r2').sort()).toEqual(
      pairings(second, 'r2').sort(),
    );
  });

  test('again finds other pairs that are as fair, and leaves played matches alone', () => {
    const begun = win(make('swiss', 8), 'r1.2', 'home');
    const after = pairings(made(pairRoundAgain(begun, 0)), 'r1');
    expect(after[1]).toBe(pairings(begun, 'r1')[1]);
    expect(after).not.toEqual(pairings(begun, 'r1'));
    const fresh = make('swiss', 8);
    const other = pairings(made(pairRoundAgain(fresh, 0)), 'r1');
    expect(other.filter((line) => pairings(fresh, 'r1').includes(line))).toEqual([]);
    expect(reasonOf(pairRoundAgain(playRounds(make('swiss', 4), 1), 0))).toContain(
      'No other pairing',
    );
  });

  test.each([
    [
      [
        [0, 1],
        [2, 0],
      ],
      '“T1” would play twice in Round 2.',
    ],
    [[[0, 0]], '“T1” would play twice in Round 2.'],
    [[[0, 9]], 'That team is not in this tournament.'],
    [
      [
        [0, BYE],
        [1, BYE],
        [2, BYE],
      ],
      'That would leave “T1”, “T2” and “T3” each with a bye.',
    ],
  ] as const)('refuses %j', (chosen, reason) => {
    expect(reasonOf(pairByHand(second, chosen, 0))).toBe(reason);
  });
});

describe('keeping teams apart', () => {
  test('holds through every round of a Swiss', () => {
    for (const seed of range(1, 20)) {
      const end = playOn(
        make('swiss', 11, { rounds: 5 }, { apart: [ids(1, 6, 2)] }),
        atRandom(seed),
      );
      expect([
        ...meetings(end, 'T1', 'T6'),
        ...meetings(end, 'T1', 'T2'),
        ...meetings(end, 'T2', 'T6'),
      ]).toEqual([]);
    }
  });

  test('later changes as few pairs as it can, and no swap undoes it', () => {
    const before = make('swiss', 10);
    const t = made(keepApart(before, [ids(1, 6)], 0));
    expect(pairings(t, 'r1').filter((line) => !pairings(before, 'r1').includes(line))).toHaveLength(
      2,
    );
    expect(reasonOf(pairByHand(t, [[0, 5]], 0))).toBe(
      '“T1” and “T6” are to be kept apart, and this would have them meet.',
    );
  });

  test('puts them in different halves or quarters of a bracket, by the nearest seeds', () => {
    const t = make('knockout', 8, {}, { apart: [ids(1, 8)] });
    expect(pairings(t, 'k1')).toEqual(['T1 v T7', 'T4 v T5', 'T2 v T8', 'T3 v T6']);
    const family = make('knockout', 16, {}, { apart: [ids(1, 8, 9, 16)] });
    const quarters = ['T1', 'T8', 'T9', 'T16'].map(
      (name) => pairings(family, 'k1').findIndex((line) => line.split(' v ').includes(name)) >> 1,
    );
    expect(quarters.sort()).toEqual([0, 1, 2, 3]);
  });

  test('parts them in the next round of a bracket under way', () => {
    const t = made(keepApart(playRounds(make('knockout', 8), 1), [ids(1, 4)], 0));
    expect(pairings(t, 'k2')).toEqual(['T1 v T3', 'T2 v T4']);
  });

  test.each(['knockout', 'swiss', 'groups-knockout'] as const)(
    'is kept by the set-up of a %s',
    (kind) => {
      const t = make(kind, 8, {}, { apart: [ids(1, 5), ids(2, 7)] });
      const { id } = roundsOf(t)[0]!;
      expect(pairings(t, id)).not.toEqual(pairings(make(kind, 8), id));
      expect(pairings(unwrap(createTournament(setupOf(t), ORIGIN)), id)).toEqual(pairings(t, id));
    },
  );

  test('is refused for two that are left with the third-place match', () => {
    const t = playRounds(make('knockout', 4, { thirdPlace: true }), 1);
    expect(reasonOf(keepApart(t, [ids(3, 4)], 0))).toContain('breaks a wish');
  });

  test('deals them into different groups', () => {
    expect(groups(make('groups-knockout', 8, {}, { apart: [ids(1, 5)] }))).toEqual([
      [1, 4, 6, 8],
      [2, 3, 5, 7],
    ]);
  });

  test.each([
    [
      setup('swiss', 4),
      ids(1, 2, 3),
      '“T1”, “T2” and “T3” cannot be kept apart: there are too few others',
    ],
    [setup('knockout', 4), ids(1, 2, 3), 'every draw that is left breaks a wish'],
    [setup('league', 4), ids(1, 2), 'everyone plays everyone'],
    [setup('groups-knockout', 8), ids(1, 2, 3), 'only 2 groups'],
  ])('explains wishes that nothing meets (%#)', (given, set, reason) => {
    expect(reasonOf(createTournament({ ...given, apart: [set] }, ORIGIN))).toContain(reason);
  });
});
