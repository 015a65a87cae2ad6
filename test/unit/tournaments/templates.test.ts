import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { exactTitleOdds } from '../../../src-shared/odds/title';
import { matchupChance } from '../../../src-shared/match/terms';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { SAMPLE, TEMPLATES } from '../../../src-shared/tournament/setup/templates';
import { termsOf } from '../../../src-shared/tournament/view/match';
import { readyMeetings } from '../../../src-shared/tournament/view/meeting';
import { ORIGIN } from '../tournament/build';

const made = (id: string) => {
  const template = [SAMPLE, ...TEMPLATES].find((each) => each.id === id)!;
  return unwrap(createTournament(template.setup(BUILT_IN_SPORTS), ORIGIN));
};
const homeChances = (id: string) => {
  const tournament = made(id);
  return readyMeetings(tournament).map((meeting) =>
    matchupChance(tournament.sport, termsOf(tournament, meeting)),
  );
};

test('the national bracket opens on neutral courts, about as the real one has', () => {
  const national = made('national');
  expect(readyMeetings(national).every(({ neutral }) => neutral)).toBe(true);
  const { rounds, teams } = exactTitleOdds(national)!;
  const second = rounds.findIndex(({ fixtures }) => fixtures.length === 16);
  [99, 93, 85, 79, 65, 61, 61, 48].forEach((percent, index) => {
    const line = teams.filter(({ entrant }) => entrant.line === index + 1);
    const mean = line.reduce((sum, { reach }) => sum + reach[second]!, 0) / 4;
    expect(Math.abs(100 * mean - percent), `seed ${index + 1}`).toBeLessThan(1.5);
  });
});

test('the family league is fair, and the sample shows the book’s home advantage', () => {
  expect(homeChances('family')).not.toEqual([]);
  for (const chance of homeChances('family')) expect(chance).toBeCloseTo(0.5, 9);
  expect(homeChances('sample').map((chance) => chance.toFixed(2))).toEqual(Array(4).fill('0.88'));
});
