import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { newTeam } from '../../src-shared/library/team';
import { cup, inIdOrder, NO_RECORDS, smallLibrary } from '../fixtures/library';
import { expect, test, type App } from './app';
import { alterRow, backupsOf, chooseImport, filesIn, storedIn } from './pages/safety';

const LIBRARY = inIdOrder(smallLibrary());
const HOLDS = '6 teams, 1 handicap preset, 2 tournaments and 9 matches';

const databaseOf = (app: App) => join(app.profile, 'IndexedDB');
const noise = (length: number) => Buffer.alloc(length, createHash('sha512').update('x').digest());

async function restoreOffered(app: App, title: string | RegExp) {
  const dialog = (await app.launch()).getByRole('dialog', { name: title });
  await expect(dialog).toContainText(`It holds ${HOLDS}.`);
  await dialog.getByRole('button', { name: 'Restore the backup' }).click();
  await expect(dialog).toBeHidden();
  expect(await storedIn(app)).toEqual(LIBRARY);
}

test.beforeEach(({ app }) => app.seed({ put: LIBRARY }));

test('a deleted database is noticed, and its backup restores everything', async ({ app }) => {
  await app.quit();
  rmSync(databaseOf(app), { recursive: true });
  const backups = backupsOf(app);

  // Looking at the offer and quitting again must not cost the backup, or the offer.
  await expect((await app.launch()).getByRole('dialog')).toContainText('There is a good backup');
  await expect(app.page.getByRole('dialog')).not.toContainText('files are kept');
  await app.expectAccessible();
  const change = { put: { teams: [newTeam('early', 'Early')] } };
  expect((await app.attempt('library:commit', { change, undoable: false })).ok).toBe(false);
  await app.quit();
  expect(backupsOf(app)).toEqual(backups);

  await restoreOffered(app, 'Your library is missing');
  await app.restart();
  expect(await storedIn(app)).toEqual(LIBRARY);
  await expect(app.page.getByRole('dialog')).toBeHidden();
});

test('a garbled database is kept, and the newest good backup restores everything', async ({
  app,
}) => {
  await app.ask('backup:now', null);
  await app.seed({ put: { teams: [newTeam('late', 'Latecomers')] } });
  await app.quit();
  const newest = backupsOf(app).at(-1)!;
  writeFileSync(newest, readFileSync(newest).subarray(0, -20));
  const files = filesIn(databaseOf(app));
  for (const path of files) writeFileSync(path, noise(statSync(path).size));
  const largest = files.toSorted((a, b) => statSync(b).size - statSync(a).size)[0]!;
  const garbled = readFileSync(largest);

  await restoreOffered(app, /Your library (is missing|will not open)/);
  const kept = filesIn(app.profile).find(
    (p) => /damaged-/.test(p) && p.endsWith(basename(largest)),
  );
  expect(readFileSync(kept!).equals(garbled)).toBe(true);
});

test('a database that has fallen behind its backup is noticed', async ({ app }) => {
  await app.seed({ remove: { tournaments: ['Autumn'] } });
  await app.quit();
  const old = join(app.folder, 'old');
  cpSync(databaseOf(app), old, { recursive: true });
  await app.launch();
  await app.seed({ put: LIBRARY });
  await app.quit();
  rmSync(databaseOf(app), { recursive: true });
  cpSync(old, databaseOf(app), { recursive: true });
  await restoreOffered(app, 'Your library has lost recent changes');
});

test('a database that will not open can be tried again, untouched', async ({ app }) => {
  await app.quit();
  const aside = join(app.folder, 'aside');
  cpSync(databaseOf(app), aside, { recursive: true });
  rmSync(databaseOf(app), { recursive: true });
  writeFileSync(databaseOf(app), 'in the way');

  const dialog = (await app.launch()).getByRole('dialog', { name: 'Your library will not open' });
  await expect(dialog).toContainText(HOLDS);
  rmSync(databaseOf(app));
  cpSync(aside, databaseOf(app), { recursive: true });
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(dialog).toBeHidden();
  expect(await storedIn(app)).toEqual(LIBRARY);
});

test('starting afresh after a wipe keeps the old backup out of rotation', async ({ app }) => {
  await app.quit();
  rmSync(databaseOf(app), { recursive: true });
  await (await app.launch()).getByRole('button', { name: 'Start afresh' }).click();
  await expect(app.page.getByRole('dialog')).toBeHidden();
  await app.restart();
  expect(await storedIn(app)).toEqual(NO_RECORDS);
  await app.seed({ put: { teams: [newTeam('new', 'Newcomers')] } });
  for (let count = 0; count < 12; count++) await app.ask('backup:now', null);
  const { backups } = await app.ask('backup:list', null);
  expect(backups.find(({ kind }) => kind === 'before-damage')?.counts?.matches).toBe(9);
});

test('a library from a newer version is refused, untouched', async ({ app }) => {
  await app.ask('backup:now', null);
  await alterRow(app, 'seals', 'library', { format: 99 });
  const page = await app.restart();
  const dialog = page.getByRole('dialog', { name: 'This library needs a newer Boxcars' });
  await expect(dialog.getByRole('button')).toHaveText(['Quit']);
  expect((await app.attempt('backup:restore', basename(backupsOf(app)[0]!))).ok).toBe(false);
  expect((await app.attempt('trouble:carry-on', null)).ok).toBe(false);

  await alterRow(app, 'seals', 'library', { format: 1 });
  await app.restart();
  expect(await storedIn(app)).toEqual(LIBRARY);
});

test('damaged records are set aside and named, and come back from a backup', async ({ app }) => {
  await app.ask('backup:now', null);
  const owls = JSON.stringify(LIBRARY.teams[0]);
  await alterRow(app, 'teams', 'team-0', { json: owls.replace('Owls', 'Owlz') });
  await alterRow(app, 'tournaments', 'Spring', { json: '{"id":' });
  await alterRow(app, 'summaries', 'Autumn', { json: null });

  const page = await app.restart();
  const { teams, tournaments } = await storedIn(app);
  expect(teams).toEqual(LIBRARY.teams.slice(1));
  expect(tournaments.map(({ id }) => id)).toEqual(['Autumn']);
  const warning = page.getByRole('region', { name: 'Warnings about your data' });
  await expect(warning).toContainText('the team “Owls” and the tournament “Spring Cup”');
  await app.expectAccessible();

  await app.ask('backup:now', null);
  await warning.getByRole('button', { name: 'Bring back from a backup' }).click();
  await expect(warning).toBeHidden();
  expect(await storedIn(app)).toEqual(LIBRARY);
});

for (const way of ['brought back', 'imported']) {
  test(`a damaged tournament that is ${way} keeps the results since its backup`, async ({
    app,
  }) => {
    await app.ask('backup:now', null);
    const file = join(app.documents, 'old.boxcars');
    cpSync(backupsOf(app)[0]!, file);
    const { tournament, matches } = cup('Autumn');
    await app.seed({ put: { matches } });
    await alterRow(app, 'tournaments', 'Autumn', { json: '{"id":' });
    await storedIn(app);

    if (way === 'imported')
      await (await chooseImport(app, file)).getByRole('button', { name: 'Import' }).click();
    else await app.page.getByRole('button', { name: 'Bring back from a backup' }).click();
    await expect(app.page.getByText(/^(Imported|Brought back)/)).toBeVisible();
    expect((await app.ask('tournament:get', 'Autumn'))!.journal).toBe(tournament.journal);
  });
}

test('a damaged match does not come back half played when its bracket has its result', async ({
  app,
}) => {
  const [match] = LIBRARY.matches;
  await app.seed({ put: { matches: [{ ...match!, log: '', outcome: null }] } });
  await app.ask('backup:now', null);
  await alterRow(app, 'matches', match!.id, { json: '{"id":' });
  await storedIn(app);
  await app.page.getByRole('button', { name: 'Bring back from a backup' }).click();
  await expect(app.page.getByText(/^(No backup has|Brought back)/)).toBeVisible();
  expect(await app.ask('match:get', [match!.id])).not.toMatchObject([{ outcome: null }]);
});

test('a backup follows a change unasked, and an emptied library gets none', async ({ app }) => {
  await expect.poll(() => backupsOf(app).length, { timeout: 90_000 }).toBe(1);
  const ids = (records: readonly { id: string }[]) => records.map(({ id }) => id);
  const remove = Object.fromEntries(Object.entries(LIBRARY).map(([key, all]) => [key, ids(all)]));
  await app.seed({ remove });
  await app.restart();
  expect(await storedIn(app)).toEqual(NO_RECORDS);
  expect(backupsOf(app)).toHaveLength(1);
  await expect(app.page.getByRole('dialog')).toBeHidden();
});

test('a backup that fails is shown, and can be retried', async ({ app }) => {
  await app.ask('backup:now', null);
  const folder = join(app.profile, 'backups');
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'in the way');
  await app.seed({ put: { teams: [newTeam('new', 'Newcomers')] } });
  const warning = app.page.getByRole('region', { name: 'Warnings about your data' });
  await expect(warning).toContainText('The backup failed: a file is in the way', {
    timeout: 90_000,
  });

  rmSync(folder);
  mkdirSync(folder);
  await warning.getByRole('button', { name: 'Back up again' }).click();
  await expect(warning).toBeHidden();
  expect(backupsOf(app)).toHaveLength(1);
});

test('any backup can be restored, and the restore itself undone', async ({ app }) => {
  await app.ask('backup:now', null);
  await app.seed({ remove: { tournaments: ['Spring'] } });
  const reduced = await storedIn(app);
  const dialog = app.page.getByRole('dialog', { name: 'Backups' });
  const restore = async (row: string) => {
    await dialog
      .getByRole('row', { name: row })
      .last()
      .getByRole('button', { name: 'Restore' })
      .click();
    const question = app.page.getByRole('dialog', { name: 'Restore this backup?' });
    await question.getByRole('button', { name: 'Restore' }).click();
    await expect(dialog).toBeHidden();
  };

  await app.menu('backups');
  await expect(dialog.getByRole('row', { name: HOLDS }).first()).toBeVisible();
  await dialog.getByRole('button', { name: 'Show folder' }).click();
  await expect.poll(async () => (await app.stubs()).opened).toEqual([join(app.profile, 'backups')]);
  await app.expectAccessible();
  await restore(HOLDS);
  expect(await storedIn(app)).toEqual(LIBRARY);

  await app.menu('backups');
  await restore('Before a restore');
  expect(await storedIn(app)).toEqual(reduced);
});
