import { expect, test } from 'vitest';
import { does } from '../../../src-shared/sports/periods/agreement';

test.each([
  ['Night Owls', 'roll 8 dice', 'Night Owls roll 8 dice'],
  ['Owls 2', 'lead', 'Owls 2 lead'],
  ['Dad', 'roll 8 dice and keep the best 6', 'Dad rolls 8 dice and keeps the best 6'],
  ['Tess', 'have 2 rolls left', 'Tess has 2 rolls left'],
  ['Duke', 'try a field goal', 'Duke tries a field goal'],
  ['Boston', 'miss', 'Boston misses'],
])('%s + %s', (name, action, sentence) => {
  expect(does(name, action)).toBe(sentence);
});
