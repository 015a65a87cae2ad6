import { expect, test } from 'vitest';
import { teamFromList } from '../../../src-shared/files/listed-team';
import { makeTeamsCsv } from '../../../src-shared/files/team-csv';
import { parseTeamList } from '../../../src-shared/files/team-list';
import { makeResultsCsv, makeStandingsCsv } from '../../../src-shared/files/tournament-csv';
import { unwrap } from '../../../src-shared/result';
import { sportById } from '../../../src-shared/sports/list';
import { forfeit } from '../../../src-shared/tournament/edit/results';
import { createTournament, setupOf } from '../../../src-shared/tournament/setup';
import { TEMPLATES } from '../../../src-shared/tournament/templates';
import { nextGame } from '../../../src-shared/tournament/view/game';
import { entrantsOf } from '../../../src-shared/tournament/view/progress';
import { make, ORIGIN, playOn } from '../tournament/build';

const lines = (csv: string) => csv.trim().split('\r\n');

test('results tell a forfeit, an upset and a typed score, and leave out byes', () => {
  const fresh = make('knockout', 3);
  const { tournament } = unwrap(forfeit(fresh, nextGame(fresh)!.id, 'home', 0));
  expect(lines(makeResultsCsv(playOn(tournament, () => 'visitor')))).toEqual([
    'Stage,Round,Match,Home,Visitors,Home score,Visitors score,Scoreline,Winner,Note',
    'Knockout,Semi-finals,1,T2,T3,,,,T3,Forfeit',
    'Knockout,Final,2,T1,T3,80,90,80–90,T3,"Upset, No dice"',
  ]);
  expect(lines(makeResultsCsv(fresh))).toHaveLength(1);
});

test('standings carry the table, with a negative difference as a number', () => {
  expect(lines(makeStandingsCsv(playOn(make('league', 2))))).toEqual([
    'Place,Team,Seed,Wins,Losses,Table place,Table for,Table against,Table difference',
    '1,T1,1,1,0,1,90,80,10',
    '2,T2,2,0,1,2,80,90,-10',
  ]);
});

test.each(TEMPLATES)('the field of $id imports back with its regions and play-ins', (template) => {
  const tournament = unwrap(createTournament(template.setup(), ORIGIN));
  const setup = setupOf(tournament);
  const list = parseTeamList(makeTeamsCsv(setup.teams), sportById(setup.sport));
  expect(list.problems).toEqual([]);
  const teams = list.teams.map((team) => ({
    ...teamFromList(team, team.name),
    seed: team.seed,
    region: team.region,
  }));
  const again = unwrap(createTournament({ ...setup, teams }, ORIGIN));
  const field = (of: typeof tournament) =>
    entrantsOf(of).map((entrant) => ({ ...entrant, id: '' }));
  expect(field(again)).toEqual(field(tournament));
});
