import { describe, expect, it } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { simulated } from '../../../src-shared/match/match';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { checkGame } from '../../../src-shared/sports/compile/check-game';
import type { GameDefinition } from '../../../src-shared/sports/definition/game-definition';
import { withOwnGames } from '../../../src-shared/sports/own/catalogue';
import { gameAt, newVersion } from '../../../src-shared/sports/own/version';
import { HOCKEY } from '../games/hockey';
import {
  CHICAGO,
  game,
  GOING_TO_BOSTON,
  HOME_AND_AWAY,
  LONG_BASKETBALL,
  sumRoll,
  tableRoll,
} from '../games/invented';
import { printed } from './read-back';
import { matchSubject, unplayed } from './subjects';

const wordy = (name: string) => `${name} of the very long name`.slice(0, 32);

/** As many rolls and rows as a game may have. */
const MOST_RULES = game({
  turn: Array.from({ length: 12 }, (_, roll) => ({ roll: wordy(`Roll ${roll}`) })),
  rolls: Array.from({ length: 12 }, (_, roll) =>
    tableRoll(
      5,
      Array.from({ length: 24 }, (_, row) => ({
        name: wordy(`Row ${row}`),
        when: { total: row + 6 },
        score: row,
      })),
      { name: wordy(`Roll ${roll}`) },
    ),
  ),
});

const MOST_DICE = game({
  periods: 2,
  turn: [{ roll: 'Roll', times: 60 }],
  rolls: [sumRoll(30, { read: { kind: 'count', faces: [6] } })],
});

const MOST_PERIODS = game({
  periods: 30,
  rolls: [sumRoll(12, { reroll: { faces: [1], to: 'add' } })],
});

function sheetsOf(definition: GameDefinition) {
  expect(checkGame(definition).problems).toEqual([]);
  const version = newVersion('g', definition, 0);
  const sports = withOwnGames(BUILT_IN_SPORTS, {
    games: [gameAt(version)],
    gameVersions: [version],
  });
  const sport = sports.get(version.id);
  const match = unplayed('Owls', 'Bears', sport);
  const subject = { kind: 'sport', sport: sport.id } as const;
  return {
    sport,
    card: () => printed('rules-card', subject, {}, sports),
    blank: () => printed('blank-sheet', subject, {}, sports),
    sheet: () => printed('score-sheet', matchSubject(match), {}, sports),
    box: () => printed('box-score', matchSubject(unwrap(simulated(sport, match, 0))), {}, sports),
  };
}

describe('the sheets of one’s own game', { timeout: 120_000 }, () => {
  it.each(Object.entries({ HOCKEY, LONG_BASKETBALL, HOME_AND_AWAY, CHICAGO, GOING_TO_BOSTON }))(
    'each take one page in %s',
    async (_, definition) => {
      const { card, blank, sheet, box } = sheetsOf(definition);
      for (const print of [card, blank, sheet, box]) expect((await print()).pages).toHaveLength(1);
    },
  );

  it('call the sides what the game does', async () => {
    const { blank, sheet, box } = sheetsOf(HOCKEY);
    for (const print of [blank, sheet, box]) {
      const { text } = await print();
      expect(text).toMatch(/Reds.*Blues/i);
      expect(text).not.toMatch(/Visitors/i);
    }
  });

  it.each(Object.entries({ MOST_RULES, MOST_DICE, MOST_PERIODS }))(
    'stay on the paper, and keep every rule, with %s',
    async (_, definition) => {
      const { sport, card, blank, sheet, box } = sheetsOf(definition);
      const { has } = await card();
      for (const { title } of sport.guide()) expect(has(title), title).toBe(true);
      for (const print of [blank, sheet, box]) expect((await print()).has('Final')).toBe(true);
    },
  );
});
