import { expect, test } from 'vitest';
import {
  draftFor,
  matchupOf,
  withName,
  withSidesSwapped,
  withSport,
  type QuickDraft,
} from '../../../src-renderer/features/quick-match/quick-draft';
import { matchupChance } from '../../../src-shared/match/terms';
import { BUILT_IN_SPORTS as SPORTS } from '../../../src-shared/sports/built-in';
import { newTeam } from '../../../src-shared/teams/team';

const college = SPORTS.get('college-basketball');
const stored = [
  {
    ...newTeam('m', 'Mia'),
    handicaps: { [college.id]: { rerolls: '1234' }, baseball: { start: 2 } },
  },
  { ...newTeam('k', 'Kites'), ratings: { [college.id]: 91 } },
  { ...newTeam('w', 'Wrens'), ratings: { [college.id]: 80 } },
];
const form = (home = '', visitor = '') => draftFor(college, { home, visitor });
const handicaps = (draft: QuickDraft) => matchupOf(draft, stored).handicaps;
const chance = (draft: QuickDraft) => matchupChance(draft.sport, matchupOf(draft, stored));

test('the default is fair, and the book’s home advantage stays with the ground', () => {
  expect(chance(form())).toBeCloseTo(0.5, 9);
  const book = { ...form(), homeAdvantage: true };
  const { homeAdvantage } = college.handicap;
  expect(handicaps(withSidesSwapped(book))).toEqual(homeAdvantage);
  expect(handicaps(withSidesSwapped({ ...form(), byHand: homeAdvantage }))).toEqual(homeAdvantage);
  expect(chance({ ...book, neutral: true })).toBeCloseTo(0.5, 9);
});

test('a team’s own handicap goes with it through a swap and a change of sport', () => {
  const draft = withName(form(), 'home', 'mia', stored);
  expect(handicaps(withSidesSwapped(draft))).toMatchObject({
    home: { rerolls: '123' },
    visitor: { rerolls: '1234' },
  });
  expect(handicaps(withSport(draft, SPORTS.get('baseball'))).home.start).toBe(2);
  expect(handicaps(withName(draft, 'home', 'Miao', stored)).home.rerolls).toBe('123');
});

test('handicaps set by hand follow their teams too', () => {
  const { defaults } = college.handicap;
  const byHand = { home: defaults, visitor: { ...defaults, start: 7 } };
  const draft = withName({ ...form(), byHand }, 'home', 'Mia', stored);
  expect(handicaps(withSidesSwapped(draft))).toMatchObject({
    home: { rerolls: '123', start: 7 },
    visitor: { rerolls: '1234', start: 0 },
  });
});

test('two rated teams play to their ratings, from 0–0', () => {
  const draft = form('Kites', 'Wrens');
  // A gap of one spread: Φ(1).
  expect(Math.abs(chance(draft) - 0.8413)).toBeLessThan(0.02);
  expect(chance(withSidesSwapped(draft))).toBeCloseTo(1 - chance(draft), 9);
  expect(handicaps(draft)).toMatchObject({ home: { start: 0 }, visitor: { start: 0 } });
  expect(chance({ ...draft, basis: 'even' })).toBeCloseTo(0.5, 9);
  expect(chance(form('Kites', 'Guests'))).toBeCloseTo(0.5, 9);
});
