import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { makeGameFile } from '../../src-shared/files/game/game-file';
import { TEAMS } from '../fixtures/library';
import { hockey } from '../fixtures/own-games';
import { App, expect, ROOT, test } from './app';
import { PrintPage } from './pages/print';
import { TeamsPage } from './pages/teams';

const preview = (app: App) => app.page.getByRole('dialog', { name: 'Import' });
const press = (app: App, name: string) =>
  app.page.getByRole('button', { name, exact: true }).click();

function gameFile(app: App, name: string) {
  writeFileSync(join(app.documents, name), makeGameFile(hockey()));
  return join(app.documents, name);
}

async function launchAgain(app: App, ...files: string[]) {
  const args = [ROOT, '--no-sandbox', '--data-dir', app.profile, ...files];
  const options = { cwd: app.documents, stdio: 'ignore' } as const;
  const second = spawn(process.env.ELECTRON_EXEC_PATH!, args, options);
  expect(await once(second, 'exit')).toEqual([0, null]);
}

test('the files that start the app are previewed in turn, each once', async ({ app }) => {
  await app.seed({ put: { teams: TEAMS } });
  const library = await app.saved(() => app.menu('export'));
  const game = pathToFileURL(gameFile(app, 'Hockey à 6.boxcarsgame')).href;
  await app.quit();
  rmSync(app.profile, { recursive: true });
  await app.launch({ files: [library, join(app.folder, 'gone.boxcars'), game] });

  await expect(preview(app)).toContainText(`Adds ${TEAMS.length} teams.`);
  await press(app, 'Import');
  await expect(preview(app)).toContainText(/“gone.boxcars” cannot be imported.*no such file/);
  await press(app, 'Done');
  await expect(preview(app)).toContainText('“Hockey à 6.boxcarsgame”');
  await press(app, 'Cancel');
  expect(await app.overview()).toMatchObject({ teams: { length: TEAMS.length }, games: [] });

  await app.page.reload();
  await launchAgain(app, gameFile(app, 'old.json'));
  await expect(preview(app)).toContainText('“old.json”');
});

test('a second launch’s file waits for an open dialog, which loses nothing', async ({ app }) => {
  const teams = new TeamsPage(app);
  await teams.open();
  await teams.paste('Owls\nBears');
  await launchAgain(app, basename(gameFile(app, 'Hockey.boxcarsgame')));
  await expect(app.page.getByText('“Hockey.boxcarsgame” will open after')).toBeVisible();
  await app.expectAccessible();
  await press(app, 'Add 2 teams');
  await expect(preview(app)).toContainText('Adds 1 game.');
  await press(app, 'Import');
  await expect(app.page.getByRole('heading', { name: 'Hockey', exact: true })).toBeVisible();
  expect(await teams.stored()).toHaveLength(2);
});

test('a file waits until the library has been recovered', async ({ app }) => {
  await app.seed({ put: { teams: TEAMS } });
  await app.quit();
  const [database, aside] = [join(app.profile, 'IndexedDB'), join(app.folder, 'aside')];
  cpSync(database, aside, { recursive: true });
  rmSync(database, { recursive: true });
  writeFileSync(database, 'in the way');
  await app.launch({ files: [gameFile(app, 'Hockey.boxcarsgame')] });

  await expect(app.page.getByRole('dialog', { name: 'Your library will not open' })).toBeVisible();
  await expect(app.page.getByText('“Hockey.boxcarsgame” will open after')).toBeVisible();
  rmSync(database);
  cpSync(aside, database, { recursive: true });
  await press(app, 'Try again');
  await expect(preview(app)).toContainText('Adds 1 game.');
});

test('macOS hands over a file before the app is ready, and another later', async ({ app }) => {
  const [early, late] = [gameFile(app, 'Early.boxcarsgame'), gameFile(app, 'Late.boxcarsgame')];
  await app.quit();
  const finder = join(app.folder, 'finder.cjs');
  writeFileSync(
    finder,
    `const { app } = require('electron');
    app.once('will-finish-launching', () => {
      if (!app.isReady()) app.emit('open-file', new Event('open'), ${JSON.stringify(early)});
    });`,
  );
  const mac = new App([process.env.ELECTRON_EXEC_PATH, '--require', finder, ROOT]);
  try {
    await mac.launch();
    await expect(preview(mac)).toContainText('“Early.boxcarsgame”');
    await mac.electron.evaluate(
      ({ app }, path) => app.emit('open-file', new Event('open'), path),
      late,
    );
    await press(mac, 'Cancel');
    await expect(preview(mac)).toContainText('“Late.boxcarsgame”');
  } finally {
    await mac.dispose();
  }
});

test('Import opens where Export saved, and a list where CSV went, after a restart', async ({
  app,
}) => {
  const teams = new TeamsPage(app);
  const [stick, sheets] = [join(app.folder, 'stick'), join(app.folder, 'sheets')];
  async function saveIn(folder: string, name: string, action: () => Promise<unknown>) {
    mkdirSync(folder);
    await app.answerSave(join(folder, name));
    await action();
    await expect(app.page.getByText(join(folder, name))).toBeVisible();
  }
  const lastStart = async () => (await app.stubs()).suggested.at(-1);
  await app.seed({ put: { teams: TEAMS } });
  await teams.open();
  await saveIn(stick, 'All.boxcars', () => app.menu('export'));
  await saveIn(sheets, 'Teams.csv', () => press(app, 'Export CSV'));
  const print = new PrintPage(app);
  await print.open();
  const pdf = await print.save();
  await expect(app.page.getByText(pdf)).toBeVisible();

  await app.restart();
  await teams.open();
  await app.menu('import');
  await expect.poll(lastStart).toBe(stick);
  await expect(preview(app)).toBeHidden();
  await press(app, 'Add a list');
  await app.answerOpen(join(sheets, 'gone.csv'));
  await press(app, 'Choose a file…');
  await expect(teams.dialog).toContainText('“gone.csv” could not be read: there is no such file');
  expect(await lastStart()).toBe(sheets);

  rmSync(sheets, { recursive: true });
  await press(app, 'Choose a file…');
  await expect.poll(lastStart).toBe(await app.electron.evaluate((e) => e.app.getPath('documents')));
});
