import { describe, expect, test } from 'vitest';
import { sum } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import { SIDES } from '../../../src-shared/base/side';
import { timelineOf, type Match } from '../../../src-shared/match/match';
import {
  addMatch,
  LEADER_ORDERS,
  leaderBoards,
  leadersNote,
  noTotals,
  type LeaderOrder,
} from '../../../src-shared/records/statistics/leaders';
import type { Sport } from '../../../src-shared/sports/core/sport';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { hockey, sportFor } from '../../fixtures/own-games';
import { sportById, SPORTS } from '../../fixtures/sports';
import { badge, loggedMatch, WORKED_GAME } from '../match/samples';
import { make, teams } from '../tournament/build';

const [MOST, MOST_A_GAME, FEWEST] = LEADER_ORDERS;

function totalsOf(sport: Sport, matches: readonly Match[]) {
  const totals = noTotals();
  for (const match of matches) addMatch(totals, sport, match);
  return totals;
}

describe('worked out on paper', () => {
  const sport = sportById('college-basketball');
  const [owls, bears, cats] = [badge('Owls'), badge('Bears'), badge('Cats')];
  // Home re-rolls 4 dice in each half, and the Visitors 3 and then 4.
  const game = (home = owls, visitor = bears) =>
    loggedMatch(WORKED_GAME, { teams: { home, visitor } });
  const rerolls = (matches: Match[], order: LeaderOrder) =>
    leaderBoards(totalsOf(sport, matches), [owls, bears, cats], order)
      .find(({ label }) => label === 'Dice re-rolled')!
      .lines.map(({ place, item }) => `${place} ${item.team.name} ${item.figure} (${item.basis})`);

  test('in all, a game and fewest', () => {
    const matches = [game(), game(cats, bears)];
    expect(rerolls(matches, MOST)).toEqual([
      '1 Bears 14 (2 matches)',
      '2 Owls 8 (1 match)',
      '2 Cats 8 (1 match)',
    ]);
    expect(rerolls(matches, MOST_A_GAME).at(-1)).toBe('3 Bears 7.00 (14 in 2)');
    expect(rerolls(matches, FEWEST)[0]).toBe('1 Owls 8 (1 match)');
  });

  test('one game is not enough to lead an average when others have played four', () => {
    const matches = [game(), game(), game(), game(), game(cats, bears)];
    expect(rerolls(matches, MOST_A_GAME).join()).not.toContain('Cats');
    expect(rerolls(matches, MOST).join()).toContain('Cats');
  });

  test('a match with a turn typed as a total is left out, and the note says so', () => {
    const typed = loggedMatch('43165612 2445 =40 =50 =30');
    expect(typed.outcome).not.toBeNull();
    const totals = totalsOf(sport, [game(), typed, loggedMatch('43165612')]);
    expect(leadersNote(totals, 2, [])).toBe('From the dice of 1 match, leaving out 1 typed in.');
  });
});

test.each([...SPORTS, sportFor(hockey())])('$name: the leaders add up the box scores', (sport) => {
  const start = make('league', 3, {}, { sport });
  const { matches } = simulateAll(start, { kind: 'rest' }, [], 0);
  const boards = leaderBoards(totalsOf(sport, matches), teams(3), MOST);
  expect(boards.length).toBeGreaterThan(0);

  const printed = (id: string, label: string) =>
    matches.flatMap((match) => {
      const { sections } = sport.boxScore(unwrap(timelineOf(sport, match)));
      const rows = sections.flatMap((section) => (section.kind === 'stats' ? section.rows : []));
      const row = rows.find((each) => each.label === label);
      return SIDES.flatMap((side) => (row && match.teams[side].id === id ? row.values[side] : []));
    });
  for (const { label, lines } of boards) {
    for (const { item } of lines) {
      const cells = printed(item.team.id, label);
      const part = (n: number) => cells.map((cell) => parseInt(cell.split('/')[n]!));
      const isShare = cells.some((cell) => cell.includes('/'));
      const expected = label.startsWith('Longest')
        ? Math.max(...part(0))
        : sum(part(0)) / (isShare ? sum(part(1)) : 1);
      expect(item.value, label).toBeCloseTo(expected, 12);
    }
  }
});
