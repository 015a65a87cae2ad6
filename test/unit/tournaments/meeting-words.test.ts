import { expect, test } from 'vitest';
import { seatChances } from '../../../src-renderer/parts/tournament-words/chance';
import { unwrap } from '../../../src-shared/base/result';
import { replaceEntrant } from '../../../src-shared/tournament/edit/field';
import { forfeit, swapSides } from '../../../src-shared/tournament/edit/results';
import { fixtureAt } from '../../../src-shared/tournament/view/fixture';
import {
  describeFixture,
  describeTitle,
  flagsOf,
} from '../../../src-shared/tournament/view/meeting-words';
import { championOf } from '../../../src-shared/tournament/view/progress';
import { SPORTS } from '../../fixtures/sports';
import { made, make, playOn, playRounds, teams, win } from '../tournament/build';

test('a result is told from the winner’s side', () => {
  const upset = fixtureAt(win(make('knockout', 2), 'k1.1', 'T2', 7), 0);
  expect(describeFixture(upset)).toBe('T2 beat T1 87–80');
  expect(flagsOf(upset, SPORTS[0]!, false, false).map(({ text }) => text)).toEqual([
    'No dice',
    'Upset',
  ]);
  const series = playOn(make('knockout', 2, { bestOf: [3] }), ({ number }) =>
    number === 1 ? 'T1' : 'T2',
  );
  expect(describeFixture(fixtureAt(series, 0))).toBe('T2 beat T1 by 2 games to 1');
  const empty = unwrap(forfeit(make('knockout', 2), 'k1.1', 'both', 0)).tournament;
  expect(describeFixture(fixtureAt(empty, 0))).toBe('T1 and T2 both forfeited');
});

test('a champion’s bye is not counted as a win', () => {
  const over = playOn(make('knockout', 3));
  expect(describeTitle(over, championOf(over)!)).toBe(
    'Seed 1, with 1 win, unbeaten. Final: T1 beat T2 90–80.',
  );
});

test('a champion that replaced a team has that team’s wins', () => {
  const begun = playRounds(make('knockout', 4), 1);
  const over = playOn(made(replaceEntrant(begun, teams(1)[0]!.id, teams(5)[4]!, 0)));
  expect(describeTitle(over, championOf(over)!)).toBe(
    'Seed 1, with 2 wins, unbeaten. Final: T5 beat T2 90–80.',
  );
});

test('a card’s chances go with its teams, and in a series are for the whole of it', () => {
  const chances = (tournament: ReturnType<typeof make>) =>
    seatChances(tournament, fixtureAt(tournament, 0));
  const single = make('knockout', 2);
  expect(chances(single)).toEqual(['88%', '12%']);
  expect(chances(unwrap(swapSides(single, 'k1.1', 0)).tournament)).toEqual(['12%', '88%']);
  expect(chances(win(single, 'k1.1', 'T1'))).toEqual([]);
  // Having lost at home, it must win away and then at home: 0.1198 × 0.8802.
  expect(chances(win(make('knockout', 2, { bestOf: [3] }), 'k1.1.1', 'T2'))).toEqual([
    '11%',
    '89%',
  ]);
});
