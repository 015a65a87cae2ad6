import { expect, test } from 'vitest';
import { standardTerms } from '../../../src-shared/match/terms';
import { withoutCopies } from '../../../src-shared/records/copies';
import { playedAmong } from '../../../src-shared/records/played';
import { recordBook } from '../../../src-shared/records/record-book';
import { searchMatches } from '../../../src-shared/records/search';
import { allTimeTable, formatLuck, teamRecord } from '../../../src-shared/records/team-record';
import { sportById } from '../../../src-shared/sports/list';
import { duplicate } from '../../../src-shared/tournament/edit/copies';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { summaryOf } from '../../../src-shared/tournament/tournament';
import { cup } from '../../fixtures/library';
import { badge, loggedMatch, WORKED_GAME } from '../match/samples';

const basketball = sportById('college-basketball');
const tennis = sportById('tennis');
const advantage = standardTerms(basketball, { handicaps: basketball.handicap.homeAdvantage });
const tieBreak = standardTerms(tennis, { rules: tennis.rules.lengths[0]!.rules });

const played = playedAmong([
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
]);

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
  const record = teamRecord('owls', played);
  expect(record.matches.map(({ id }) => id)).toEqual(['rally', 'upset', 'worked']);
  const [line] = record.bySport;
  expect(line).toMatchObject({
    wins: 2,
    losses: 0,
    venues: { home: { wins: 1 }, visitor: { wins: 1 } },
  });
  expect(line!.expected).toBeCloseTo(0.5 + 0.119812279428, 9);
  expect(formatLuck(line!)).toBe('+1.4');
  expect(formatLuck(teamRecord('łódź foxes', played).overall)).toBe('−0.9');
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
  expect(searchMatches(played, query, () => 'Quick match').map(({ id }) => id)).toEqual(ids);
});

test('a copied tournament adds only what was played in it afterwards', () => {
  const copyOf = ({ tournament, matches }: ReturnType<typeof cup>) =>
    duplicate(tournament, `${tournament.name} 2`, { id: 'copy', seed: 1, now: 5 }, matches);
  const annals = (...cups: ReturnType<typeof cup>[]) => {
    const all = playedAmong(cups.flatMap(({ matches }) => matches));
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
  expect(annals(copyOf(whole), whole)).toEqual(['A,A,A,A,A', 'A']);

  const part = cup('A', {}, 3);
  const fork = copyOf(part);
  const end = simulateAll(fork.tournament, { kind: 'rest' }, [], 6);
  expect(annals({ ...end, matches: [...fork.matches, ...end.matches] }, part)).toEqual([
    'A,A,A,copy,copy',
    'copy',
  ]);
});
