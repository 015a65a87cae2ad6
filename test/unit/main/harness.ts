import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, vi } from 'vitest';
import { Recovery } from '../../../src-main/recovery/recovery';
import { operationsFor } from '../../../src-main/store/change-operations';
import { operations } from '../../../src-main/store/operations';
import type { AskStore } from '../../../src-main/store/protocol';
import type { Change } from '../../../src-shared/library/change';
import { perCollection } from '../../../src-shared/library/collections';
import type { Library } from '../../../src-shared/library/library';
import { inIdOrder } from '../../fixtures/library';

export const DATABASE = 'boxcars-2';

/** Main's side of the store, over the real Dexie code and a real folder. */
export const main = {
  profile: '',
  recovery: null as unknown as Recovery,
  /** Told of each operation before the store does it, and may throw to make it fail. */
  before: (() => {}) as (operation: string, ...args: never[]) => unknown,

  async start() {
    const ask = (async (operation, ...args) => {
      await main.before(operation, ...(args as never[]));
      return await (operations[operation] as (...args: unknown[]) => unknown)(...args);
    }) as AskStore;
    main.recovery = new Recovery({ profile: main.profile, ask, eraseDatabase, report: () => {} });
    await main.recovery.open();
    return main.recovery.status;
  },

  quit: () => main.recovery.close(),

  /** Stops with no last backup. */
  async kill() {
    await main.recovery.store.close();
    main.recovery.backups.schedule.cancel();
    main.recovery.backups.schedule.soon = () => {};
  },

  commit: (change: Change, undoStep?: string) =>
    main.recovery.store.commit((database) => operationsFor(change, database), undoStep),

  undo(step: string, reverse = `not ${step}`) {
    const { store } = main.recovery;
    return store.commit(() => store.undoSteps.operations(step), reverse);
  },

  backUp: () => main.recovery.backups.make('automatic'),

  contents: () =>
    main.recovery.store.withSnapshot(async (snapshot) => {
      const found = perCollection((): unknown[] => []);
      for await (const [collection, record] of snapshot.records()) found[collection].push(record);
      return inIdOrder(found as Library);
    }),

  /** The paths in one of the profile's folders, in order of name. */
  files: (folder: string) =>
    readdirSync(join(main.profile, folder))
      .sort()
      .map((name) => join(main.profile, folder, name)),

  remove: (name: string) => rmSync(join(main.profile, name), { recursive: true }),
};

export async function eraseDatabase() {
  for (const name of await Dexie.getDatabaseNames()) await Dexie.delete(name);
}

/** Changes the database behind the app's back. */
export async function tamper(change: (database: Dexie) => Promise<unknown>, name = DATABASE) {
  const database = await new Dexie(name).open();
  await change(database).finally(() => database.close());
}

beforeEach(() => {
  // Dexie warns each time a database is deleted under it.
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  main.profile = mkdtempSync(join(tmpdir(), 'boxcars-'));
  main.before = () => {};
});

afterEach(async () => {
  vi.useRealTimers();
  await main.kill();
  await eraseDatabase();
  rmSync(main.profile, { recursive: true, force: true, maxRetries: 5 });
});
