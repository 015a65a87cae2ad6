import { expect, test } from 'vitest';
import { boxEntries } from '../../../src-shared/print/sheets/entries';
import { newTeam } from '../../../src-shared/teams/team';
import { addEntrant, replaceEntrant } from '../../../src-shared/tournament/edit/field';
import { setSittingOut } from '../../../src-shared/tournament/edit/sit-out';
import { swapPlaces } from '../../../src-shared/tournament/edit/swap';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { made, make, playOn, playRounds, winning } from '../tournament/build';
import { printed } from './read-back';

const subject = (tournament: Tournament) =>
  ({ kind: 'tournament', tournament, matches: [] }) as const;
const withLate = (t: Tournament) => made(addEntrant(t, newTeam('late', 'Latecomer'), 0, 0));

test.each(['swiss', 'league'] as const)(
  'the sheets of a %s say how its field changed',
  async (kind) => {
    const joined = withLate(playRounds(make(kind, 5), 1));
    const replaced = made(replaceEntrant(joined, 't2', newTeam('sub', 'Substitute'), 0));
    const t = made(setSittingOut(replaced, 't3', 'r2', true, 0));
    const [pairings, tables] = [
      await printed('pairings', subject(t)),
      await printed('tables', subject(playOn(t))),
    ];
    for (const text of ['Sitting out: T3.', 'T2', 'Substitute', 'Latecomer'])
      expect(pairings.text).toContain(text);
    for (const text of ['Joined late', 'In place of T2', 'Out for Round 2'])
      expect(tables.text).toContain(text);
    expect(tables.text).not.toContain('undefined');
  },
);

test.each([
  ['knockout', 'k1'],
  ['double-knockout', 'w1'],
] as const)('a printed %s follows a late entry and a swap', async (kind, round) => {
  const t = made(swapPlaces(withLate(make(kind, 6)), round, { entrant: 6 }, { entrant: 4 }, 0));
  const { text } = await printed('bracket', subject(t));
  expect(text).toMatch(/T4 .*Latecomer .*T2 .*T5/);
});

test('a team replaced in the middle of a series keeps its play-off seed in the results', () => {
  const league = make('league', 2, { advance: 2, bestOf: [3] });
  const won = playOn(league, ({ stage }) => (stage.kind === 'tables' ? 'T2' : null));
  const { id, round } = nextMeeting(won)!;
  const { tournament, matches } = winning(won, id, 'T2');
  const replaced = made(replaceEntrant(tournament, 't2', newTeam('sub', 'Substitute'), 0));
  expect(boxEntries(replaced, matches, [round])).toMatchObject([
    { match: { teams: { home: { name: 'T2' } } }, seeds: { home: 1, visitor: 2 } },
  ]);
});
