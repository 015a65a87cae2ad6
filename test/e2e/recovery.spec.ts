import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { newTeam } from '../../src-shared/teams/team';
import { changed, inIdOrder, longMatches, NO_RECORDS, smallLibrary } from '../fixtures/library';
import { expect, test, type App } from './app';
import { MatchPage } from './pages/match';
import { alterRow, backupsOf, chooseImport, filesIn, storedIn } from './pages/storage';

const LIBRARY = inIdOrder(smallLibrary());
const HOLDS = '6 teams, 1 handicap preset, 2 tournaments and 9 matches';
const LATE = { put: { teams: [newTeam('late', 'Latecomers')] } };

const databaseOf = (app: App) => join(app.profile, 'IndexedDB');
const logOf = (app: App) => join(app.profile, 'log');
const warnings = (app: App) => app.page.getByRole('region', { name: 'Warnings about your data' });
const noise = (length: number) => Buffer.alloc(length, createHash('sha512').update('x').digest());

async function expectMended(app: App, library = LIBRARY) {
  expect(await storedIn(app)).toEqual(library);
  await expect(warnings(app)).toContainText('Nothing was lost.');
  await expect(app.page.getByRole('dialog')).toBeHidden();
}

test.beforeEach(({ app }) => app.seed({ put: LIBRARY }));

test('a deleted database comes back by itself, with what followed its last backup', async ({
  app,
}) => {
  await app.ask('backup:now', null);
  await app.ask('library:commit', { change: LATE });
  await app.kill();
  rmSync(databaseOf(app), { recursive: true });
  await app.launch();
  await expectMended(app, changed(LIBRARY, LATE));
  await app.expectAccessible();
  await warnings(app).getByRole('button', { name: 'Dismiss' }).click();
  await expect(warnings(app)).toBeHidden();

  await app.restart();
  expect(await storedIn(app)).toEqual(changed(LIBRARY, LATE));
  await expect(warnings(app)).toBeHidden();
});

test('a database that Chromium wipes in mid-match loses no roll', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.roll();
  const before = await match.stored();
  await app.electron.evaluate(({ session }) =>
    session.defaultSession.clearStorageData({ origin: 'app://store' }),
  );
  await match.roll();
  await expect(warnings(app)).toContainText('Nothing was lost.');
  const after = await match.stored();
  const rolls = (matches: typeof after) => matches.flatMap(({ log }) => log.split(' ')).length;
  expect([after.length, rolls(after)]).toEqual([before.length, rolls(before) + 1]);
  expect(filesIn(app.profile).filter((path) => path.includes('damaged-'))).toEqual([]);
});

test('a database that has fallen behind its backup is noticed', async ({ app }) => {
  await app.seed({ remove: { tournaments: ['Autumn'] } });
  await app.quit();
  const old = join(app.folder, 'old');
  cpSync(databaseOf(app), old, { recursive: true });
  await app.launch();
  await app.seed({ put: LIBRARY });
  await app.seed(LATE);
  await app.quit();
  rmSync(databaseOf(app), { recursive: true });
  cpSync(old, databaseOf(app), { recursive: true });
  await app.launch();
  await expectMended(app, changed(LIBRARY, LATE));
});

test('damaged records come back as they were', async ({ app }) => {
  const owls = JSON.stringify(LIBRARY.teams[0]);
  await alterRow(app, 'teams', 'team-0', { json: owls.replace('Owls', 'Owlz') });
  await alterRow(app, 'tournaments', 'Spring', { json: '{"id":' });
  await alterRow(app, 'summaries', 'Autumn', { json: null });
  await app.kill();
  await app.launch();
  await expectMended(app);
});

for (const job of ['a backup', 'a restore', 'an import', 'an export'] as const) {
  test(`${job} works though the file of a large record has been zeroed`, async ({ app }) => {
    const large = { put: { matches: longMatches(1, 600_000) } };
    await app.seed(large);
    await app.quit();
    const [backup] = backupsOf(app).slice(-1);
    const largest = filesIn(databaseOf(app)).toSorted(
      (a, b) => statSync(b).size - statSync(a).size,
    );
    writeFileSync(largest[0]!, readFileSync(largest[0]!).fill(0, 0, 4096));
    await app.launch();

    if (job === 'a backup') await app.ask('backup:now', null);
    if (job === 'a restore') await app.ask('backup:restore', basename(backup!));
    if (job === 'an export') await app.ask('archive:export', { tournament: null });
    if (job === 'an import') {
      const file = 'test/fixtures/formats/1.boxcars';
      await (await chooseImport(app, file)).getByRole('button', { name: 'Import' }).click();
      await expect(app.page.getByText(/^Imported/)).toBeVisible();
    }
    await expect(warnings(app)).toContainText('Nothing was lost.');
    expect((await storedIn(app)).matches).toEqual(expect.arrayContaining(large.put.matches));
  });
}

test('when the log is gone too, it says what is missing and keeps the damaged files', async ({
  app,
}) => {
  await app.ask('backup:now', null);
  await app.seed(LATE);
  await app.quit();
  const newest = backupsOf(app).at(-1)!;
  writeFileSync(newest, readFileSync(newest).subarray(0, -20));
  rmSync(filesIn(logOf(app)).at(-2)!);
  const files = filesIn(databaseOf(app));
  for (const path of files) writeFileSync(path, noise(statSync(path).size));
  const largest = files.toSorted((a, b) => statSync(b).size - statSync(a).size)[0]!;
  const garbled = readFileSync(largest);
  const backups = backupsOf(app);

  // Looking at the offer and quitting again must not cost the backup, or the offer.
  await expect((await app.launch()).getByRole('dialog')).toContainText(`It holds ${HOLDS}.`);
  await app.expectAccessible();
  expect((await app.attempt('library:commit', { change: LATE })).ok).toBe(false);
  await app.quit();
  expect(backupsOf(app)).toEqual(backups);
  const kept = filesIn(app.profile).find(
    (p) => /damaged-/.test(p) && p.endsWith(basename(largest)),
  );
  expect(readFileSync(kept!).equals(garbled)).toBe(true);

  const dialog = (await app.launch()).getByRole('dialog');
  await expect(dialog).toContainText(/1 saved change is missing, made after \w/);
  await dialog.getByRole('button', { name: 'Recover the rest' }).click();
  await expect(dialog).toBeHidden();
  await expect(warnings(app)).toContainText('1 saved change is missing');
  expect(await storedIn(app)).toEqual(LIBRARY);
  expect(readdirSync(app.profile).filter((name) => name.startsWith('damaged-'))).toHaveLength(1);

  // The backup that it came from stays, however many follow it.
  await app.seed({ remove: { tournaments: ['Spring'] } });
  for (let count = 0; count < 12; count++) await app.ask('backup:now', null);
  const listed = (await app.ask('backup:list', null)).backups;
  expect(listed.find(({ kind }) => kind === 'before-damage')?.counts?.matches).toBe(9);
});

test('with nothing to recover from, it offers to start afresh', async ({ app }) => {
  await app.quit();
  for (const folder of ['IndexedDB', 'log', 'backups']) {
    rmSync(join(app.profile, folder), { recursive: true });
  }
  const dialog = (await app.launch()).getByRole('dialog');
  await expect(dialog).not.toContainText('files are kept');
  await dialog.getByRole('button', { name: 'Start afresh' }).click();
  await expect(dialog).toBeHidden();
  await app.restart();
  expect(await storedIn(app)).toEqual(NO_RECORDS);
});

test('a database that will not open can be tried again, untouched', async ({ app }) => {
  await app.quit();
  const aside = join(app.folder, 'aside');
  cpSync(databaseOf(app), aside, { recursive: true });
  rmSync(databaseOf(app), { recursive: true });
  writeFileSync(databaseOf(app), 'in the way');

  const dialog = (await app.launch()).getByRole('dialog', { name: 'Your library will not open' });
  await expect(dialog).toContainText(HOLDS);
  await expect(dialog).toContainText('Nothing is missing.');
  rmSync(databaseOf(app));
  cpSync(aside, databaseOf(app), { recursive: true });
  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(dialog).toBeHidden();
  expect(await storedIn(app)).toEqual(LIBRARY);
});

test('a library from a newer version is refused, untouched', async ({ app }) => {
  await app.quit();
  const path = join(app.profile, 'library.json');
  const ours = readFileSync(path);
  writeFileSync(path, JSON.stringify({ format: 99, stamp: 1, sum: crc32('99 1') }));
  const page = await app.launch();
  const dialog = page.getByRole('dialog', { name: 'This library needs a newer Boxcars' });
  await expect(dialog.getByRole('button')).toHaveText(['Quit']);
  expect((await app.attempt('backup:restore', basename(backupsOf(app)[0]!))).ok).toBe(false);
  expect((await app.attempt('storage:recover', null)).ok).toBe(false);

  await app.quit();
  writeFileSync(path, ours);
  await app.launch();
  expect(await storedIn(app)).toEqual(LIBRARY);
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
