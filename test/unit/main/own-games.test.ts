import 'fake-indexeddb/auto';
import { Dexie } from 'dexie';
import { describe, expect, it } from 'vitest';
import { prepareAnyImport } from '../../../src-main/backup/import-file';
import { unwrap } from '../../../src-shared/base/result';
import { makeGameFile } from '../../../src-shared/files/game/game-file';
import { changed, cup, libraryOf, NO_RECORDS, packed, TEAMS } from '../../fixtures/library';
import { hockey, sportFor, withGame } from '../../fixtures/own-games';
import { DATABASE, main, tamper } from './harness';

const GAME = withGame(NO_RECORDS, hockey());
const CUP = libraryOf([cup('Ice', { sport: sportFor(hockey()) })], { teams: TEAMS });
const LIBRARY = changed(GAME, { put: CUP });

const spoilRules = () =>
  tamper((db) => db.table('gameVersions').update(GAME.gameVersions[0]!.id, { json: '{}' }));

describe('a tournament of one’s own game', () => {
  it('is stored only once its rules are', async () => {
    await main.start();
    await expect(main.commit({ put: CUP })).rejects.toThrow('There is no sport called “hockey-');
    await main.commit({ put: GAME });
    expect(await main.commit({ put: CUP })).toMatchObject([{ name: 'Ice Cup', played: 5 }]);
  });

  it('comes back from a backup of its rules and a log of its results', async () => {
    await main.start();
    await main.commit({ put: GAME });
    await main.backUp();
    await main.commit({ put: CUP });
    await main.kill();
    await Dexie.delete(DATABASE);
    expect((await main.start()).problem).toBeNull();
    expect(await main.contents()).toEqual(LIBRARY);
  });

  it('is salvaged when its damaged rules are in a backup, and the log is gone', async () => {
    await main.start();
    await main.commit({ put: GAME });
    await main.backUp();
    await main.commit({ put: CUP });
    await main.kill();
    main.remove('log');
    await spoilRules();
    await main.start();
    expect(await main.contents()).toEqual(LIBRARY);
  });

  it('is named as lost when there is no copy of its rules, and the rest opens', async () => {
    await main.start();
    await main.commit({ put: LIBRARY });
    await main.kill();
    main.remove('log');
    await spoilRules();
    await main.start();
    expect(await main.contents()).toEqual(changed(NO_RECORDS, { put: { teams: TEAMS } }));
    expect(main.recovery.status.repair?.lost.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['Hockey', 'Ice Cup']),
    );
  });
});

describe('Import', () => {
  const open = async (name: string, bytes: Uint8Array) =>
    unwrap(await prepareAnyImport(main.recovery.store, name, bytes));

  it('takes games with a Boxcars file', async () => {
    await main.start();
    await (await open('Ice.boxcars', await packed(LIBRARY))).commit([]);
    expect(await main.contents()).toEqual(LIBRARY);
  });

  it.each(['Hockey.json', 'Hockey.json.txt'])(
    'takes the game file %s, and only once',
    async (name) => {
      await main.start();
      const bytes = Buffer.from(makeGameFile(hockey()));
      const first = await open(name, bytes);
      expect(first.preview.newGames).toEqual(['Hockey']);
      await first.commit([]);
      expect((await main.contents()).gameVersions).toMatchObject([{ definition: hockey() }]);
      expect((await open(name, bytes)).preview).toMatchObject({
        added: { games: 0 },
        unchanged: { games: 1 },
      });
    },
  );
});
