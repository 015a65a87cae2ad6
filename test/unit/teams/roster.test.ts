import { expect, test } from 'vitest';
import { checkDraft, draftOf } from '../../../src-renderer/parts/team-editor/team-draft';
import {
  readTextFile,
  listIn,
  rangeOfRow,
} from '../../../src-renderer/parts/team-list/list-source';
import {
  byName,
  matching,
  listMergeOf,
  namesTaken,
} from '../../../src-renderer/parts/teams/roster';
import { parseTeamList } from '../../../src-shared/files/team-list/team-list';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { shortNameOf } from '../../../src-shared/teams/short-name';
import { newTeam } from '../../../src-shared/teams/team';
import { sportById } from '../../fixtures/sports';
import { xlsx } from '../files/xlsx';

const tennis = sportById('tennis');
const owls = newTeam('o', 'Owls', { short: 'HOOT', handicaps: { tennis: { start: 1 } } });
const teams = [newTeam('a', 'Équipe 10'), owls, newTeam('b', 'équipe 9')];
const ids = (some: readonly { id: string }[]) => some.map(({ id }) => id).join('');

test('teams sort and are found as a person expects', () => {
  expect(ids(byName(teams))).toBe('bao');
  expect(ids(matching(teams, ' 10 EQUIPE'))).toBe('a');
  expect(ids(matching(teams, 'hoot'))).toBe('o');
});

test('a list changes only what it says of a stored team', () => {
  const list = parseTeamList('name,return\nOWLS,2\nÉquipe 9,\nBears,', {
    chosen: tennis,
    catalogue: BUILT_IN_SPORTS,
  });
  expect(listMergeOf(teams, list.teams, () => 'new')).toMatchObject({
    fresh: [{ id: 'new', name: 'Bears' }],
    differing: [{ ...owls, handicaps: { tennis: { start: 1, return: 2 } } }],
    same: 1,
  });
});

test('a short name follows the name unless it was chosen', () => {
  const renamed = (team: typeof owls) =>
    checkDraft({ ...draftOf(team), name: ' Bears ' }, namesTaken(teams, team.id)).team;
  expect(renamed(owls)).toEqual({ ...owls, name: 'Bears' });
  expect(renamed(teams[0]!)?.short).toBe(shortNameOf('Bears'));
});

test('each field of a draft has its own mistake', () => {
  const draft = { ...owls, name: 'équipe 10', short: 'HOOTS', colour: 'sparkly' };
  expect(checkDraft(draft, namesTaken(teams, owls.id))).toEqual({
    team: null,
    mistakes: {
      name: expect.stringContaining('already'),
      short: expect.stringContaining('1 to 4'),
      colour: expect.stringContaining('not a colour'),
    },
  });
});

const editableText = async (file: File) => (await readTextFile(file))?.editable ?? null;

test('a text file can be edited, and a workbook is read as it is', async () => {
  const text = await editableText(
    new File([Buffer.from('\ufeffOwls\r\n\r\nBears', 'utf16le')], 'a'),
  );
  expect(text).toBe('Owls\n\nBears');
  expect(text!.slice(...rangeOfRow(text!, 3))).toBe('Bears');
  expect(await editableText(new File(['Owls\r\rBears'], 'a'))).toBe(text);
  const workbook = new File([xlsx({ Teams: [['Owls']] })], 'b');
  expect(await editableText(workbook)).toBeNull();
  expect((await listIn(workbook, tennis))?.teams).toHaveLength(1);
});
