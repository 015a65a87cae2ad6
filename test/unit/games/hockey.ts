import { game, tableRoll } from './invented';

/** A child's game, with a called roll, a counter, a handicap and words of its own. */
export const HOCKEY = game({
  name: 'Kitchen Hockey',
  ground: 'rink',
  words: { period: 'period', point: 'goal', home: 'Reds', visitor: 'Blues' },
  periods: 3,
  turn: [
    {
      roll: 'Shot',
      times: {
        value: 5,
        extra: 1,
        handicaps: [{ key: 'powerPlays', name: 'Power plays', most: 9, applies: 'shared' }],
      },
    },
  ],
  rolls: [
    tableRoll(
      2,
      [
        { name: 'GOAL!!', when: 'doubles', score: 1 },
        { name: 'Breakaway', when: { total: 11 }, call: 'One on one' },
        { name: 'Icing', when: { total: 3, upTo: 4 }, change: [{ counter: 'penalties', by: 1 }] },
        { name: 'Saved', when: 'else' },
      ],
      { name: 'Shot' },
    ),
    tableRoll(
      1,
      [
        { name: 'Top shelf', when: { total: 4, upTo: 6 }, score: 1 },
        { name: 'Saved', when: 'else' },
      ],
      { name: 'One on one' },
    ),
  ],
  counters: [{ name: 'penalties', one: 'penalty', most: 2, ends: true }],
});
