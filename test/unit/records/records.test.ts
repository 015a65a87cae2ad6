import { expect, test } from 'vitest';
import { movedTo } from '../../../src-shared/match/placement';
import { standardTerms } from '../../../src-shared/match/terms';
import { withoutCopies } from '../../../src-shared/records/copies';
import { playedAmong } from '../../../src-shared/records/played';
import { recordBook } from '../../../src-shared/records/record-book';
import { searchMatches } from '../../../src-shared/records/search';
import { allTimeTable, formatLuck, teamRecord } from '../../../src-shared/records/team-record';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { duplicate } from '../../../src-shared/tournament/edit/copies';
import { editOf } from '../../../src-shared/tournament/edit/edit';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';
import { cup } from '../../fixtures/library';
import { sportById } from '../../fixtures/sports';
import { badge, loggedMatch, WORKED_GAME } from '../match/samples';

const basketball = sportById('college-basketball');
const tennis = sportById('tennis');
const advantage = standardTerms(basketball, { handicaps: basketball.handicap.homeAdvantage });
const tieBreak = standardTerms(tennis, { rules: tennis.rules.lengths[0]!.rules });

const played = playedAmong(
  [
    loggedMatch(WORKED_GAME, { id: 'worked', updatedAt: 1 }),
    loggedMatch('=45 =30 =50 =30', {
      id: 'upset',
      updatedAt: 2,
      terms: advantage,
      teams: { home: badge('Łódź Foxes'), visitor: badge('Owls') },
    }),
    loggedMatch('43165612', { id: 'unfinished' }),
    loggedMatch(`hard 233 44 soft 33 33 soft 33 11 ${'H '.repeat(9).trim()}`, {
      id: 'rally',
      updatedAt: 3,
      sport: 'tennis',
      terms: tieBreak,
    }),
  ],
  BUILT_IN_SPORTS,
);

const book = (sport = basketball) =>
  Object.fromEntries(
    recordBook(sport, played).map(({ label, marks }) => [
      label,
      marks.map(({ match, figure, unit }) => `${match.id} ${figure} ${unit}`),
    ]),
  );

test('the record book ranks finished matches, sport by sport', () => {
  expect(book()).toMatchObject({
    'Highest score': ['worked 94 points', 'upset 80 points'],
    'Biggest comeback': ['upset 15 points'],
    'Least likely upset': ['upset 12.0% chance'],
  });
  expect(book(tennis)['Longest rally']).toEqual(['rally 3 shots']);
});

test('a team’s record splits by sport, venue and opponent, and luck is wins less chances', () => {
  const record = teamRecord('owls', played, BUILT_IN_SPORTS);
  expect(record.matches.map(({ id }) => id)).toEqual(['rally', 'upset', 'worked']);
  const [line] = record.bySport;
  expect(line).toMatchObject({
    wins: 2,
    losses: 0,
    venues: { home: { wins: 1 }, visitor: { wins: 1 } },
  });
  expect(line!.expected).toBeCloseTo(0.5 + 0.119812279428, 9);
  expect(formatLuck(line!)).toBe('+1.4');
  expect(formatLuck(teamRecord('łódź foxes', played, BUILT_IN_SPORTS).overall)).toBe('−0.9');
  expect(record.headToHead.map(({ team }) => team.name)).toEqual(['Bears', 'Łódź Foxes']);
});

test('the all-time table has every team that has played', () => {
  expect(
    allTimeTable(played).map(({ team, wins, losses }) => `${team.name} ${wins}-${losses}`),
  ).toEqual(['Owls 3-0', 'Łódź Foxes 0-1', 'Bears 0-2']);
});

test.each([
  ['owls tennis', ['rally']],
  ['ŁODZ', ['upset']],
  ['94–88', ['worked']],
  ['quick bears', ['worked', 'rally']],
  ['.*', []],
])('searching for %j', (query, ids) => {
  expect(
    searchMatches(played, query, BUILT_IN_SPORTS, () => 'Quick match').map(({ id }) => id),
  ).toEqual(ids);
});

test('a copied tournament, whatever its name, adds only what was played in it afterwards', () => {
  const copyOf = ({ tournament, matches }: ReturnType<typeof cup>) =>
    editOf(duplicate(tournament, 'B', { id: '0-copy', seed: 1, now: 5 }, true), {
      matches: matches.map((match) => movedTo('0-copy', match)),
    });
  const matchHistory = (...cups: ReturnType<typeof cup>[]) => {
    const all = playedAmong(
      cups.flatMap(({ matches }) => matches),
      BUILT_IN_SPORTS,
    );
    const { played, titles } = withoutCopies(
      all,
      cups.map(({ tournament }) => summaryOf(tournament)),
    );
    return [
      played
        .map(({ tournament }) => tournament)
        .sort()
        .join(),
      titles.map(({ id }) => id).join(),
    ];
  };
  const whole = cup('A');
  expect(matchHistory(copyOf(whole), whole)).toEqual(['A,A,A,A,A', 'A']);

  const part = cup('A', {}, 3);
  const fork = copyOf(part);
  const end = simulateAll(fork.tournament, { kind: 'rest' }, [], 6);
  expect(matchHistory({ ...end, matches: [...fork.matches, ...end.matches] }, part)).toEqual([
    '0-copy,0-copy,A,A,A',
    '0-copy',
  ]);
});

test('a match on neutral ground is neither home nor away', () => {
  const neutral = playedAmong([loggedMatch(WORKED_GAME, { neutral: true })], BUILT_IN_SPORTS);
  const none = { wins: 0, losses: 0 };
  expect(teamRecord('owls', neutral, BUILT_IN_SPORTS).overall).toMatchObject({
    wins: 1,
    venues: { home: none, visitor: none, neutral: { wins: 1, losses: 0 } },
  });
});

const withStart = (home: number, visitor: number) => {
  const { defaults } = basketball.handicap;
  const handicaps = {
    home: { ...defaults, start: home },
    visitor: { ...defaults, start: visitor },
  };
  return { terms: standardTerms(basketball, { handicaps }) };
};

// Home rolls first in the first half, and the side that is behind first in the second.
test.each([
  ['is no comeback', withStart(0, 14), '=45 =40 =50 =30', 0],
  ['is left out of one', withStart(0, 5), '=35 =42 =50 =30', 7],
  ['kept its owner from trailing', withStart(10, 0), '=35 =42 =40 =45', 0],
])('a head start %s, even in a match that was stored with it', (_, given, log, comeback) => {
  const match = loggedMatch(log, given);
  expect([match.outcome?.winner, match.feats.comeback]).toEqual(['home', comeback]);
  const stored = { ...match, feats: { ...match.feats, comeback: 14 } };
  expect(playedAmong([stored], BUILT_IN_SPORTS)[0]!.feats.comeback).toBe(comeback);
});

test('a win from 40% or more is no upset in the record book', () => {
  const wins = playedAmong(
    [1, 5].map((start) =>
      loggedMatch('=50 =30 =30 =50', { id: `${start}`, ...withStart(0, start) }),
    ),
    BUILT_IN_SPORTS,
  );
  expect(wins.map(({ chances: { home } }) => [home < 0.5, home < 0.4])).toEqual([
    [true, false],
    [true, true],
  ]);
  const upsets = recordBook(basketball, wins).find(({ label }) => label === 'Least likely upset');
  expect(upsets!.marks.map(({ match }) => match.id)).toEqual(['5']);
});
