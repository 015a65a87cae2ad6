import { unzipSync } from 'fflate';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Library } from '../../../src-shared/library/library';
import { releasedFile } from '../../fixtures/released';
import { expect, type App } from '../app';
import { TournamentsPage } from './tournaments';

/** Everything that the running app has stored, in order of id. */
export async function storedIn(app: App): Promise<Library> {
  const overview = await app.overview();
  const { gameVersions, games, teams, presets, settings, handOvers, seasons } = overview;
  const summaries = overview.tournaments;
  const tournaments = await Promise.all(summaries.map(({ id }) => app.ask('tournament:get', id)));
  const { matches } = await app.ask('match:page', { after: null, limit: 5000 });
  return {
    gameVersions,
    games,
    teams,
    presets,
    settings,
    handOvers,
    seasons,
    tournaments: tournaments.filter((t) => t !== null),
    matches,
  };
}

/** Starts the app on the data folder that a release left, or on the paths of it that are `kept`. */
export async function openReleased(app: App, release: number, kept = /./) {
  await app.quit();
  rmSync(app.profile, { recursive: true });
  const files = unzipSync(releasedFile(release, 'data-folder.zip'));
  for (const [name, bytes] of Object.entries(files).filter(([name]) => kept.test(name))) {
    mkdirSync(dirname(join(app.profile, name)), { recursive: true });
    writeFileSync(join(app.profile, name), bytes);
  }
  await app.launch();
  await expect(new TournamentsPage(app).rows).not.toHaveCount(0);
}

export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .sort();
}

export function backupsOf(app: App): string[] {
  return filesIn(join(app.profile, 'backups')).filter((path) => path.endsWith('.boxcars'));
}

/** Changes a stored row behind the app's back, as a failing disk would. */
export async function alterRow(app: App, table: string, key: string, fields: object) {
  const store = await app.storePage();
  await store.evaluate(
    ([table, key, fields]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('boxcars-2');
        opening.onerror = reject;
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(table, 'readwrite');
          const rows = transaction.objectStore(table);
          const reading = rows.get(key);
          reading.onsuccess = () =>
            rows.put({ ...reading.result, ...fields }, rows.keyPath ? undefined : key);
          transaction.oncomplete = () => resolve(opening.result.close());
          transaction.onabort = reject;
        };
      }),
    [table, key, fields] as const,
  );
}

export async function chooseImport(app: App, path: string) {
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  await app.answerOpen(path);
  await app.menu('import');
  return app.page.getByRole('dialog', { name: 'Import' });
}

export async function dropFile(app: App, path: string) {
  await expect(app.page.getByRole('heading', { level: 1 })).toBeVisible();
  const dataTransfer = await app.page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [basename(path), [...readFileSync(path)]] as const,
  );
  await app.page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

export async function dropArchive(app: App, path: string) {
  await dropFile(app, path);
  return app.page.getByRole('dialog', { name: 'Import' });
}
