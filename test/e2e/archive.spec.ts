import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { FORMAT } from '../../src-shared/library/format-number';
import {
  cup,
  inIdOrder,
  libraryOf,
  packed,
  smallLibrary,
  TEAMS,
  teamsNamed,
} from '../fixtures/library';
import { expect, test, type App } from './app';
import { backupsOf, chooseImport, dropArchive, storedIn } from './pages/storage';

const LIBRARY = inIdOrder(smallLibrary());

function fileOf(app: App, name: string, bytes: Uint8Array | string) {
  writeFileSync(join(app.folder, name), bytes);
  return join(app.folder, name);
}

test('export then import gives equal data', async ({ app }) => {
  await app.seed({ put: LIBRARY });
  const path = await app.saved(() => app.menu('export'));
  expect(basename(path)).toMatch(/^Boxcars library \d{4}-\d\d-\d\d\.boxcars$/);

  await app.relaunchAsNew();
  const dialog = await chooseImport(app, path);
  await expect(dialog).toContainText(
    'Adds 6 teams, 1 handicap preset, 2 tournaments and 9 matches',
  );
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toBeHidden();
  expect(await storedIn(app)).toEqual(LIBRARY);

  await expect(await chooseImport(app, path)).toContainText('There is nothing new in this file.');
});

test('one tournament travels with its teams and matches, and can be dropped', async ({ app }) => {
  const names = ['<img src=x onerror=alert(1)>', '=1+1', '__proto__', 'BYE', '../x'];
  const teams = teamsNamed(names, 'odd');
  const odd = cup('Odd', { name: '../x: <img src=x onerror=alert(1)>', teams });
  await app.seed({ put: libraryOf([odd, cup('Spring')], { teams: [...teams, ...TEAMS] }) });
  await app.menu('export-tournament');
  await app.page.getByRole('combobox', { name: 'Tournament' }).selectOption(odd.tournament.name);
  await app.expectAccessible();
  const path = await app.saved(() => app.page.getByRole('button', { name: 'Export…' }).click());
  const [suggested] = (await app.stubs()).suggested;
  expect(basename(suggested!)).toBe('x img src=x onerror=alert(1).boxcars');
  expect(dirname(suggested!)).toBe(await app.electron.evaluate((e) => e.app.getPath('documents')));

  await app.relaunchAsNew();
  const dialog = await dropArchive(app, path);
  await expect(dialog).toContainText(odd.tournament.name);
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toBeHidden();
  expect(await storedIn(app)).toEqual(inIdOrder(libraryOf([odd], { teams })));
});

test('nothing is overwritten unless the person says so', async ({ app }) => {
  await app.seed({ put: LIBRARY });
  const recoloured = TEAMS.map((team, at) => (at < 2 ? { ...team, colour: '#123456' } : team));
  const autumn = cup('Autumn');
  const file = await packed(libraryOf([autumn, cup('Spring', {}, 1)], { teams: recoloured }));
  const dialog = await chooseImport(app, fileOf(app, 'later.boxcars', file));
  await expect(dialog).toContainText('4 records differ from yours');
  await expect(dialog.getByRole('button', { name: 'Import' })).toBeDisabled();

  const choose = (what: string, choice: string) =>
    dialog.getByRole('radiogroup', { name: what }).getByRole('radio', { name: choice }).check();
  await choose('The team Bears', 'Replace');
  await choose('The tournament Autumn Cup', 'Replace');
  await choose('The tournament Spring Cup', 'Keep both');
  await app.expectAccessible();
  await dialog.getByRole('button', { name: 'Import' }).click();
  await expect(dialog).toBeHidden();

  const { teams, tournaments } = await app.overview();
  expect(teams).toEqual([TEAMS[0], recoloured[1], ...TEAMS.slice(2)]);
  expect(tournaments.map(({ name, played }) => `${name}: ${played}`).sort()).toEqual([
    'Autumn Cup: 5',
    'Spring Cup 2: 1',
    'Spring Cup: 5',
  ]);
  expect((await storedIn(app)).matches).toHaveLength(5 + 1 + 5 + 2);
  expect(backupsOf(app).filter((path) => path.includes('before-import'))).toHaveLength(1);
});

test('truncated, altered, padded and newer files are refused, and change nothing', async ({
  app,
}) => {
  await app.seed({ put: LIBRARY });
  const winter = libraryOf([cup('Winter')]);
  const good = await packed(winter);
  const edited = gzipSync(gunzipSync(good).toString().replace('Winter Cup', 'Winter Mug'));
  const huge = fileOf(app, 'huge.boxcars', gunzipSync(good));
  truncateSync(huge, 3 * 1024 ** 3);
  const [first, ...others] = winter.matches;
  const forged = { ...first!, outcome: { ...first!.outcome!, scoreline: '200-0' } };

  const refusals: [string, string][] = [
    [fileOf(app, 'cut.boxcars', good.subarray(0, -40)), 'cut short or altered'],
    [fileOf(app, 'edited.boxcars', edited), 'cut short or altered'],
    [huge, 'cut short or altered'],
    [fileOf(app, 'empty.boxcars', ''), 'not a Boxcars file'],
    [fileOf(app, 'teams.boxcars', 'Owls\nBears\n'), 'not a Boxcars file'],
    [join(app.folder, 'absent.boxcars'), 'no such file'],
    [fileOf(app, 'newer.boxcars', await packed(winter, FORMAT + 1)), 'A newer Boxcars made it'],
    [
      fileOf(app, 'forged.boxcars', await packed({ ...winter, matches: [...others, forged] })),
      'does not follow from its dice',
    ],
  ];
  for (const [path, reason] of refusals) {
    const dialog = await chooseImport(app, path);
    await expect(dialog.getByRole('alert')).toContainText(
      `“${basename(path)}” cannot be imported.`,
    );
    await expect(dialog.getByRole('alert')).toContainText(reason);
    await dialog.getByRole('button', { name: 'Done' }).click();
  }
  expect((await app.attempt('archive:import', [])).ok).toBe(false);
  expect(await storedIn(app)).toEqual(LIBRARY);
});

test('a file that cannot be written is explained, and cancelling says nothing', async ({ app }) => {
  await app.seed({ put: LIBRARY });
  await app.answerSave(null);
  expect(await app.ask('archive:export', { tournament: null })).toBeNull();
  const path = join(app.folder, 'no-such-folder', 'library.boxcars');
  await app.answerSave(path);
  await app.menu('export');
  await expect(app.page.getByText(`${path} could not be saved: there is no such`)).toBeVisible();

  await app.answerSave(join(app.documents, 'plain'));
  const saved = await app.ask('archive:export', { tournament: null });
  expect(saved).toBe(join(app.documents, 'plain.boxcars'));
  expect(readFileSync(saved!).length).toBeGreaterThan(0);
});

test('a Boxcars file dropped on the set-up form is imported, not read as a list', async ({
  app,
}) => {
  const file = fileOf(app, 'library.boxcars', await packed(LIBRARY));
  await app.menu('new-tournament');
  await expect(app.page.getByRole('textbox', { name: 'Add a team' })).toBeVisible();
  await expect(await dropArchive(app, file)).toContainText('2 tournaments');
});
