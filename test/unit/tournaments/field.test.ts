import { expect, test } from 'vitest';
import { applicantsIn } from '../../../src-renderer/features/new-tournament/applicants';
import {
  fieldFrom,
  reseated,
  resolverOf,
  withList,
  withTyped,
  type DraftField,
} from '../../../src-renderer/features/new-tournament/field';
import { moved } from '../../../src-shared/base/arrays';
import { unwrap } from '../../../src-shared/base/result';
import { parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { newTeam } from '../../../src-shared/teams/team';
import { createTournament, setupOf } from '../../../src-shared/tournament/edit/create';
import { TEMPLATES } from '../../../src-shared/tournament/setup/templates';
import { SPORTS } from '../../fixtures/sports';
import { fixtures, labels, make, ORIGIN } from '../tournament/build';

const EMPTY: DraftField = { entries: [], regions: [] };
let ids = 0;
const listed = (text: string, field = EMPTY) =>
  unwrap(
    withList(
      field,
      parseTeamList(text, { chosen: SPORTS[0]!, catalogue: BUILT_IN_SPORTS }),
      () => `id${ids++}`,
    ),
  );
const lines = (field: DraftField) =>
  applicantsIn(field).map(({ name, region, seed }) => `${name} ${region} ${seed}`);

test.each(TEMPLATES)('$label comes through the form as the same draw', ({ setup }) => {
  const made = unwrap(createTournament(setup(BUILT_IN_SPORTS), ORIGIN));
  for (const given of [setup(BUILT_IN_SPORTS), setupOf(made)]) {
    const { entries, regions } = fieldFrom(given.teams, given.format.regions);
    const teams = applicantsIn({ entries, regions });
    const again = unwrap(createTournament({ ...given, teams }, ORIGIN));
    expect(fixtures(again).map(labels)).toEqual(fixtures(made).map(labels));
  }
});

test('play-ins among dealt regions come through the form too', () => {
  const entries = listed('A\nB\nC\nD\nE').entries.map((entry, n) => ({
    ...entry,
    playIn: n === 4,
  }));
  const regions = ['East', 'West'];
  const made = make('knockout', 5, { regions }, { teams: applicantsIn({ entries, regions }) });
  const teams = applicantsIn(fieldFrom(setupOf(made).teams, regions));
  expect(fixtures(made).map(labels)[0]).toBe('D v E');
  expect(fixtures(make('knockout', 5, { regions }, { teams })).map(labels)).toEqual(
    fixtures(made).map(labels),
  );
});

test('a team keeps its region when it moves, and a play-in keeps its seed line', () => {
  const field = listed('name,seed,region\nA,1,East\nB,1,West\nC,2,East\nD,2,East\nE,2,West');
  expect(lines(field)).toEqual(['A East 1', 'B West 1', 'C East 2', 'D East 2', 'E West 2']);
  const entries = reseated(field.entries, moved(field.entries, 3, 0));
  expect(lines({ ...field, entries })).toEqual([
    'D East 1',
    'A East 2',
    'B West 1',
    'C East 2',
    'E West 2',
  ]);
  expect(lines(unwrap(withTyped(field, 'F', 'f'))).at(-1), 'the smaller region').toBe('F West 3');
});

test('a name that is stored is that team, with what a list says of it laid over', () => {
  const owls = newTeam('owls', 'Owls', { colour: '#112233', style: 'soft' });
  const { entries } = listed('name,rerolls\nOWLS,1\nBears,');
  const [known, fresh] = entries.map(resolverOf([owls]));
  expect(known).toMatchObject({
    ...owls,
    fresh: false,
    handicaps: { 'college-basketball': { rerolls: '1' } },
  });
  expect(fresh).toMatchObject({ name: 'Bears', fresh: true });
});

test('a team listed again keeps its place, and typed teams get colours of their own', () => {
  let field = listed('Bears\nFoxes', listed('Owls\nBears'));
  for (const name of ['Otters', 'Lynx']) field = unwrap(withTyped(field, name, name));
  expect(field.entries.map(({ name }) => name)).toEqual([
    'Owls',
    'Bears',
    'Foxes',
    'Otters',
    'Lynx',
  ]);
  expect(new Set(field.entries.map(({ colour }) => colour)).size).toBe(5);
});
