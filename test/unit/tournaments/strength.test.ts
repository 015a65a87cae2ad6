import { expect, test } from 'vitest';
import {
  applicantsInGroups,
  regionOrderIn,
} from '../../../src-renderer/features/new-tournament/applicants';
import {
  rerated,
  resolverOf,
  teamsToStore,
  withList,
  withTyped,
} from '../../../src-renderer/features/new-tournament/field';
import {
  byRating,
  setAsideBy,
  suggestedPolicy,
} from '../../../src-renderer/features/new-tournament/strength';
import { unwrap } from '../../../src-shared/base/result';
import { parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { fairPolicy } from '../../../src-shared/handicap/policy';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { newTeam } from '../../../src-shared/teams/team';

const sport = BUILT_IN_SPORTS.usual;
let ids = 0;
const listed = (text: string) => {
  const list = parseTeamList(text, { chosen: sport, catalogue: BUILT_IN_SPORTS });
  return unwrap(withList({ entries: [], regions: [] }, list, () => `id${ids++}`));
};

test.each([
  ['Owls\nBears', fairPolicy(sport)],
  ['name,rating\nOwls,12\nBears,', { kind: 'rating', scale: 'points' }],
  ['name,rating\nOwls,1800\nBears,1650', { kind: 'rating', scale: 'elo' }],
  ['name,rerolls\nOwls,1234\nBears,', { kind: 'team' }],
])('the form goes by what a list brings: %j', (text, policy) => {
  expect(suggestedPolicy(sport, listed(text).entries)).toEqual(policy);
});

test('whatever a policy leaves unused is counted, with a policy that would use it', () => {
  const { entries } = listed('name,rating,rerolls\nOwls,5,1234\nBears,1,\nFoxes,,');
  expect(setAsideBy(fairPolicy(sport), sport, entries)).toEqual([
    { what: 'rating', teams: 2, policy: { kind: 'rating', scale: 'points' } },
    { what: 'own handicap', teams: 1, policy: { kind: 'team' } },
  ]);
  expect(setAsideBy(suggestedPolicy(sport, entries), sport, entries)).toMatchObject([
    { what: 'own handicap' },
  ]);
});

test('a typed rating overrides the stored one and is stored, while a listed one only overrides', () => {
  const stored = ['Owls', 'Bears', 'Foxes'].map((name) =>
    newTeam(name, name, { ratings: { [sport.id]: 1, tennis: 1500 } }),
  );
  const resolve = resolverOf(stored);
  const [owls, bears, foxes] = listed('name,rating\nOwls,7\nBears,8\nFoxes,9').entries.map(resolve);
  const entries = [
    owls!,
    rerated(bears!, sport.id, { stars: 4 }),
    rerated(foxes!, sport.id, undefined),
  ].map(resolve);
  expect(entries.map(({ ratings }) => ratings?.[sport.id])).toEqual([7, { stars: 4 }, undefined]);
  expect(teamsToStore(entries, stored)).toEqual([
    { ...stored[1], ratings: { [sport.id]: { stars: 4 }, tennis: 1500 } },
    { ...stored[2], ratings: { tennis: 1500 } },
  ]);
});

test('seeding by rating ranks stars and unrated teams among the numbers', () => {
  const { entries } = listed('name,rating\nLow,-3\nNone,\nStarry,5 stars\nHigh,3');
  const names = byRating(sport, 'points', entries).map(({ name }) => name);
  expect(names).toEqual(['Starry', 'High', 'None', 'Low']);
});

test('a team typed into a field with groups joins the smallest', () => {
  const field = unwrap(withTyped(listed('name,group\nA,1\nB,1\nC,1\nD,2\nE,2'), 'F', 'f'));
  expect(applicantsInGroups(field).at(-1)).toMatchObject({ name: 'F', group: 'Group 2' });
});

test('a chosen order of regions follows a renaming, and leaves out an emptied region', () => {
  const { entries } = listed('name,region\nA,East\nB,West\nC,South\nD,South\nE,East');
  const field = { entries, regions: ['Coast', 'West', 'South'], regionOrder: [2, 1, 0] };
  expect(regionOrderIn(field)).toEqual(['South', 'West', 'Coast']);
  const without = entries.filter(({ name }) => name !== 'B');
  expect(regionOrderIn({ ...field, entries: without })).toEqual(['South', 'Coast']);
});
