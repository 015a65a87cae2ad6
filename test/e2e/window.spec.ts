import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { newTeam } from '../../src-shared/teams/team';
import { make } from '../unit/tournament/build';
import { expect, test } from './app';
import { NewTournamentPage } from './pages/new-tournament';

test('the window keeps its size and place, and a team outlives a restart', async ({ app }) => {
  const owls = newTeam('owls', 'Owls');
  await app.seed({ put: { teams: [owls] } });
  await app.setSize(1024, 600);

  const place = () =>
    app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds());
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setPosition(130, 70),
  );
  await expect.poll(place).toMatchObject({ x: 130, y: 70 });
  const before = await place();

  await app.restart();
  await expect.poll(place).toEqual(before);

  expect((await app.overview()).teams).toEqual([owls]);
  await app.expectAccessible();
});

test('the least window leaves 1024×600 for the page, under its menu bar', async ({ app }) => {
  await app.page.getByRole('heading', { level: 1 }).waitFor();
  await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0]!.setSize(300, 200),
  );
  await expect.poll(() => app.page.evaluate(() => [innerWidth, innerHeight])).toEqual([1024, 600]);
});

test('the window shrinks to fit when its screen does', async ({ app }) => {
  for (const workArea of [
    { x: 0, y: 0, width: 1280, height: 672 },
    { x: 0, y: 40, width: 800, height: 560 },
  ]) {
    await app.electron.evaluate(({ screen }, workArea) => {
      const display = { ...screen.getPrimaryDisplay(), workArea };
      screen.getDisplayMatching = () => display;
      screen.emit('display-metrics-changed', {}, display, ['workArea']);
    }, workArea);
    await expect
      .poll(() =>
        app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getBounds()),
      )
      .toEqual(workArea);
  }
});

test('what the first screen remembers gives way to the database', async ({ app }) => {
  await app.seed({
    put: { tournaments: [encodeTournament({ ...make('knockout', 4), name: 'Real Cup' })] },
  });
  await app.quit();
  const file = join(app.profile, 'overview.json');
  const remembered = readFileSync(file, 'utf8');
  expect(remembered).toContain('Real Cup');
  writeFileSync(file, remembered.replaceAll('Real Cup', 'Stale Cup'));
  await app.launch();
  await expect(app.page.getByRole('button', { name: 'Real Cup', exact: true })).toBeVisible();
  expect(existsSync(file)).toBe(false);
});

test('a right click offers to edit a field, and to copy selected text', async ({ app }) => {
  const offered = async () => (await app.stubs()).contextMenus;
  await app.page.getByRole('heading', { level: 1 }).waitFor();
  await app.menu('new-tournament');
  const { teamName } = new NewTournamentPage(app);
  const heading = app.page.getByRole('heading', { name: 'New tournament', level: 1 });

  await heading.click({ button: 'right' });
  await teamName.fill('Owls');
  await teamName.selectText();
  await app.electron.evaluate(({ clipboard }) => clipboard.writeText('Bears'));
  await teamName.click({ button: 'right', position: { x: 20, y: 15 } });
  await expect.poll(offered).toEqual([['Cut', 'Copy', 'Paste', 'Select All']]);

  await heading.selectText();
  await heading.click({ button: 'right', position: { x: 20, y: 15 } });
  await expect.poll(async () => (await offered())[1]).toEqual(['Copy']);
});
