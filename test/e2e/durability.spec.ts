import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { seededBelow } from '../../src-shared/dice/seeded';
import type { Bridge } from '../../src-shared/ipc/channels';
import type { Change } from '../../src-shared/library/change';
import { encodeTournament } from '../../src-shared/library/codec/encode-tournament';
import { newMatch, playedOut, timelineOf } from '../../src-shared/match/match';
import { cup, inIdOrder, quickSetup, smallLibrary, TEAMS } from '../fixtures/library';
import { sportById } from '../fixtures/sports';
import { sportOf } from '../fixtures/stored';
import { expect, ROOT, test, type App } from './app';
import { MatchPage } from './pages/match';
import { storedIn } from './pages/storage';

const KILLS = 20;

/** Ends one of the app's pages as a crash would. */
async function crash(app: App, origin: string) {
  const pid = await app.electron.evaluate(({ webContents }, origin) => {
    const page = webContents.getAllWebContents().find((c) => c.getURL().startsWith(origin));
    return page!.getOSProcessId();
  }, origin);
  process.kill(pid, 'SIGKILL');
}

test(`ended abruptly at ${KILLS} moments of play, it has every acknowledged roll`, async ({
  app,
}) => {
  test.setTimeout(900_000);
  const setup = quickSetup('long', TEAMS, sportById('tennis'));
  const rolls = playedOut(sportOf(setup), setup).log.split(' ');
  let stored = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    // The page saves roll after roll and never stops, so the end comes in the middle of a write.
    let acknowledged = stored;
    const enough = stored + 1 + seededBelow(4, kill, 8);
    const reached = new Promise<void>((resolve) =>
      app.page.on('console', (message) => {
        acknowledged = Math.max(acknowledged, Number(message.text()) || 0);
        if (acknowledged >= enough) resolve();
      }),
    );
    const end = await app.killer();
    const match = { ...newMatch(setup), updatedAt: kill };
    await app.page.evaluate(
      ([match, rolls, from]) => {
        const { boxcars } = window as unknown as { boxcars: Bridge };
        void (async () => {
          for (let count = from + 1; ; count++) {
            // Past the end of one long match, it goes on into the next.
            const id = `long-${String(Math.floor(count / rolls.length)).padStart(4, '0')}`;
            const log = rolls.slice(0, count % rolls.length).join(' ');
            const change = { put: { matches: [{ ...match, id, log }] } };
            const reply = await boxcars.ask('library:commit', { change });
            if (!reply.ok) throw new Error(reply.reason);
            console.log(count);
          }
        })();
      },
      [match, rolls, stored] as const,
    );
    await reached;
    await end();

    await app.launch();
    const { matches } = await storedIn(app);
    const last = matches.at(-1)!;
    const entries = last.log === '' ? [] : last.log.split(' ');
    expect(entries).toEqual(rolls.slice(0, entries.length));
    expect(timelineOf(sportOf(last), last).ok).toBe(true);
    stored = (matches.length - 1) * rolls.length + entries.length;
    expect(stored, `rolls kept after kill ${kill + 1}`).toBeGreaterThanOrEqual(acknowledged);
  }
});

test('a roll shown as saved is there after a kill, and is then backed up', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.roll();
  await match.roll();
  const before = await match.stored();
  await app.kill();
  await app.launch();
  expect((await app.overview()).resume).toEqual(before[0]);
  await app.restart();
  expect((await app.ask('backup:list', null)).backups[0]?.counts?.matches).toBe(1);
});

test('the undo of a change is its exact inverse', async ({ app }) => {
  const library = inIdOrder(smallLibrary());
  await app.seed({ put: library });
  const [autumn, winter] = [cup('Autumn'), cup('Winter')];
  const change: Change = {
    remove: { tournaments: ['Spring', 'absent'], teams: ['team-1'], matches: ['quick'] },
    put: {
      teams: [{ ...TEAMS[0]!, name: 'Night Owls' }],
      tournaments: [autumn.tournament, winter.tournament].map(encodeTournament),
      matches: [...autumn.matches, ...winter.matches],
    },
  };
  await app.ask('library:commit', { change, undoStep: 'made' });
  const changed = await storedIn(app);
  expect(changed.matches.filter(({ tournament }) => tournament?.id === 'Spring')).toEqual([]);
  await app.ask('library:undo', { step: 'made', reverse: 'undone' });
  expect(await storedIn(app)).toEqual(library);
  await app.ask('library:undo', { step: 'undone', reverse: 'redone' });
  expect(await storedIn(app)).toEqual(changed);
});

test('a full disk is shown at once, and the roll is saved on retry', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.roll();
  const [before] = await match.stored();
  const store = await app.storePage();
  // This lasts until the first failure, after which the page is loaded afresh.
  await store.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });

  await match.controls.getByRole('button', { name: /^Roll / }).click();
  const dialog = app.page.getByRole('dialog', { name: 'Not saved' });
  await expect(dialog).toContainText('The disk is full.');
  expect((await storedIn(app)).matches).toEqual([before]);
  await app.expectAccessible();

  await dialog.getByRole('button', { name: 'Try again' }).click();
  await expect(dialog).toBeHidden();
  expect((await match.stored())[0]!.log.length).toBeGreaterThan(before!.log.length);
});

test('play goes on when the store’s page crashes', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.roll();
  await crash(app, 'app://store/');
  await match.roll();
  expect((await match.stored())[0]!.log.split(' ')).toHaveLength(2);
});

test('a crashed window comes back where it was', async ({ app }) => {
  const match = new MatchPage(app);
  await match.startQuickMatch();
  await match.roll();
  const situation = await match.situation.textContent();
  await Promise.all([app.page.waitForEvent('crash'), crash(app, 'app://boxcars/')]);
  // Playwright lets go of a page that has crashed, so main looks instead.
  const shown = () =>
    app.electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!;
      if (webContents.isCrashed() || webContents.isLoading()) return null;
      return webContents.executeJavaScript('document.body.textContent');
    });
  await expect.poll(shown, { timeout: 60_000 }).toContain(situation);
});

test('a second launch shows the first window, and ends', async ({ app }) => {
  const visible = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isVisible()),
    );
  await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.hide());
  expect(await visible()).toEqual([false]);
  const args = [ROOT, '--no-sandbox', `--data-dir=${app.profile}`];
  const second = spawn(process.env.ELECTRON_EXEC_PATH!, args, { stdio: 'ignore' });
  expect(await once(second, 'exit')).toEqual([0, null]);
  await expect.poll(visible).toEqual([true]);
});
