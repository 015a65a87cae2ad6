import { expect, test } from 'vitest';
import {
  draftScheduleOf,
  followed,
} from '../../../src-renderer/features/new-tournament/own-schedule';

const [owls, foxes, bears] = [
  { id: 'o', name: 'Owls' },
  { id: 'f', name: 'Foxes' },
  { id: 'b', name: 'Bears' },
];
const fixtures = [
  { home: 'o', visitor: 'f', score: '2-1' },
  { home: 'b', visitor: 'o' },
];
const schedule = draftScheduleOf(fixtures, [owls, foxes, bears]);

test('a renamed team keeps its matches', () => {
  expect(followed(schedule, [{ ...owls, name: 'Hawks' }, foxes, bears])).toEqual({
    fixtures,
    loss: null,
  });
});

test('the matches of a removed team wait until its name is entered again', () => {
  const { fixtures: left, loss } = followed(schedule, [owls, bears]);
  expect(left).toEqual([fixtures[1]]);
  expect(loss).toMatch(/^1 match is left out, with Foxes no longer entered/);
  const again = followed(schedule, [owls, bears, { id: 'new', name: 'foxes' }]);
  expect(again.fixtures[0]).toEqual({ home: 'o', visitor: 'new', score: '2-1' });
});

test('a team that takes the name of a removed one does not take its matches', () => {
  expect(followed(schedule, [owls, { ...bears, name: 'Foxes' }]).fixtures).toEqual([fixtures[1]]);
});
