import { expect, test } from 'vitest';
import { firstMatchOf } from '../../../src-renderer/features/season/selection-rows';
import { unwrap } from '../../../src-shared/base/result';
import { emptySeason, withTournament } from '../../../src-shared/season/competitions';
import { tableNamesOf } from '../../../src-shared/season/open-season';
import { seasonSummaryOf } from '../../../src-shared/season/summary';
import { make, teams } from '../tournament/build';
import { summariesOf, templateSeason } from './seasons';

test('a seed meets a team or the winner of a play-in', () => {
  const five = make('knockout', 5);
  expect(['t1', 't2', 't5'].map((id) => firstMatchOf(five, id))).toEqual([
    'v winner of match 1',
    'v T3',
    'v T4',
  ]);
});

test('independents get no conference tournament', () => {
  const field = teams(6).map((team, place) => ({ ...team, group: 'AABBCC'[place] }));
  const schedule = ['12', '34', '15', '36'].map(([home, visitor], place) => ({
    home: `t${home}`,
    visitor: `t${visitor}`,
    round: place + 1,
  }));
  const league = make('league', 6, {}, { teams: field, schedule });
  const season = unwrap(withTournament(emptySeason('s', 'Season'), league));
  const open = { season, tournaments: new Map([[league.id, league]]) };
  expect(tableNamesOf(open, season.competitions[0])).toEqual(['Group A', 'Group B']);
});

test('teams are counted only where none can be counted twice', () => {
  const counts = ['college-season', 'divisions'].map((id) => {
    const open = templateSeason(id);
    return seasonSummaryOf(open.season, summariesOf(open)).teams;
  });
  expect(counts).toEqual([24, null]);
});
