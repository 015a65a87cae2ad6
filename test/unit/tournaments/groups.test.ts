import { expect, test } from 'vitest';
import type { DraftTeam } from '../../../src-renderer/features/new-tournament/field';
import {
  groupMoves,
  withGroupAdded,
  withGroupRemoved,
  withGroupRenamed,
  withGroupsFixed,
} from '../../../src-renderer/features/new-tournament/groups';
import { unwrap } from '../../../src-shared/base/result';
import { namedGroups } from '../../../src-shared/tournament/setup/groups';
import { make, teams } from '../tournament/build';

const dealt = (count: number, groups: number) =>
  withGroupsFixed(teams(count), make('league', count, { groups }));
const shown = (entries: readonly DraftTeam[]) =>
  namedGroups(entries).map(({ name, members }) => `${name}: ${members.map(({ name }) => name)}`);

test('moving one team of dealt groups leaves the others where they were', () => {
  const entries = dealt(6, 2);
  expect(shown(entries)).toEqual(['Group A: T1,T4,T5', 'Group B: T2,T3,T6']);
  const moves = groupMoves(entries, entries[4]!);
  expect(moves.map(({ label }) => label)).toEqual(['Move to Group B']);
  expect(shown(moves[0]!.make())).toEqual(['Group A: T1,T4', 'Group B: T2,T3,T5,T6']);
  expect(groupMoves(dealt(6, 1), entries[0]!)).toEqual([]);
});

test('a group is renamed, but not to nothing or to the name of another', () => {
  const rename = (text: string) => withGroupRenamed(dealt(4, 2), 'Group A', text);
  expect(shown(unwrap(rename(' North ')))).toEqual(['North: T1,T4', 'Group B: T2,T3']);
  for (const text of ['', 'b', 'group b', 'x'.repeat(81)]) expect(rename(text).ok).toBe(false);
});

test('a new group takes from the largest, and a removed one gives to the smallest', () => {
  const added = unwrap(withGroupAdded(dealt(7, 2)));
  expect(shown(added)).toEqual(['Group A: T1,T4,T5', 'Group B: T2,T3', 'Group C: T6,T7']);
  expect(withGroupAdded(added)).toMatchObject({ reason: expect.stringMatching(/add more teams/) });
  expect(shown(withGroupRemoved(added, 'Group A'))).toEqual([
    'Group B: T1,T2,T3,T5',
    'Group C: T4,T6,T7',
  ]);
});
