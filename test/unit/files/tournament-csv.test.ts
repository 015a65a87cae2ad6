import { expect, test } from 'vitest';
import { unwrap } from '../../../src-shared/base/result';
import { makeResultsCsv, makeStandingsCsv } from '../../../src-shared/files/csv/tournament-csv';
import { teamFromList } from '../../../src-shared/files/team-list/listed-team';
import { makeTeamsCsv } from '../../../src-shared/files/team-list/team-csv';
import { parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { withRating } from '../../../src-shared/teams/team';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import { forfeit } from '../../../src-shared/tournament/edit/results';
import { TEMPLATES } from '../../../src-shared/tournament/setup/templates';
import { nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { CSV_STYLES } from '../../../src-shared/files/csv/csv-style';
import { SPORTS } from '../../fixtures/sports';
import { make, ORIGIN, playOn, teams } from '../tournament/build';
import { linesOf, NAMES } from './schedule';

const lines = (csv: string) => csv.trim().split('\r\n');

test('results tell a forfeit, an upset and a typed score, and leave out byes', () => {
  const fresh = make('knockout', 3);
  const { tournament } = unwrap(forfeit(fresh, nextMeeting(fresh)!.id, 'home', 0));
  expect(lines(makeResultsCsv(playOn(tournament, () => 'visitor')))).toEqual([
    'Stage,Round,Match,Home,Visitors,Home score,Visitors score,Scoreline,Winner,Note,Winner chance',
    'Knockout,Semi-finals,1,T2,T3,,,,T3,Forfeit,',
    'Knockout,Final,2,T1,T3,80,90,80–90,T3,"Upset, No dice",0.1198',
  ]);
  expect(lines(makeResultsCsv(fresh))).toHaveLength(1);
});

test('results mark neutral ground, and standings give ratings', () => {
  const ratings = [-2.5, { stars: 4 }];
  const rated = teams(2).map((team, place) => withRating(team, SPORTS[0]!.id, ratings[place]));
  const played = playOn(make('knockout', 2, { home: 'neutral' }, { teams: rated }), () => 'T2');
  expect(lines(makeResultsCsv(played))).toEqual([
    expect.stringMatching(/,Note,Ground,Winner chance$/),
    'Knockout,Final,1,T1,T2,80,90,80–90,T2,No dice,Neutral,0.5',
  ]);
  expect(lines(makeStandingsCsv(played)).map((line) => line.split(',').at(-1))).toEqual([
    'Rating',
    '4 stars',
    '-2.5',
  ]);
});

test('standings carry the table, with a negative difference as a number', () => {
  expect(lines(makeStandingsCsv(playOn(make('league', 2))))).toEqual([
    'Place,Team,Seed,Wins,Losses,Table place,Table for,Table against,Table difference',
    '1,T1,1,1,0,1,90,80,10',
    '2,T2,2,0,1,2,80,90,-10',
  ]);
});

test.each(TEMPLATES)('the field of $id imports back with its regions and play-ins', (template) => {
  const tournament = unwrap(createTournament(template.setup(BUILT_IN_SPORTS), ORIGIN));
  const setup = setupOf(tournament);
  const list = parseTeamList(makeTeamsCsv(setup.teams, BUILT_IN_SPORTS), {
    chosen: setup.sport,
    catalogue: BUILT_IN_SPORTS,
  });
  expect(list.problems).toEqual([]);
  const teams = list.teams.map((team) => ({
    ...teamFromList(team, team.name),
    seed: team.seed,
    region: team.region,
  }));
  const again = unwrap(createTournament({ ...setup, teams }, ORIGIN));
  const field = (of: typeof tournament) => of.entrants.map((entrant) => ({ ...entrant, id: '' }));
  expect(field(again)).toEqual(field(tournament));
});

test('results read back as a schedule alike, with commas or semicolons', () => {
  const named = teams(4).map((team, place) => ({ ...team, name: NAMES[place]! }));
  const played = playOn(make('league', 4, {}, { teams: named }));
  const [commas, semicolons] = [CSV_STYLES.commas, CSV_STYLES.semicolons].map((style) =>
    linesOf(makeResultsCsv(played, style), { sport: played.sport.id }),
  );
  expect(commas).toEqual(Array(6).fill(expect.stringMatching(/\w+\/\w+/)));
  expect(semicolons).toEqual(commas);
});
