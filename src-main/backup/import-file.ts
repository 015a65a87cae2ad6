import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { ok, refuse, type Result } from '../../src-shared/base/result';
import { isGameFileName, MOST_GAME_BYTES } from '../../src-shared/files/game/file-name';
import { parseGameFile, startsAsGame } from '../../src-shared/files/game/game-file';
import { perCollection } from '../../src-shared/library/collections';
import { gameAt, newVersion } from '../../src-shared/sports/own/version';
import type { LibraryStore } from '../store/library-store';
import { causeOf } from '../system/disk';
import { readStart } from '../system/read-start';
import type { ArchiveSource } from './archive-file';
import { prepareImport, prepareLibrary, type PreparedImport } from './import-archive';

/** `prepareImport`, for a file that may hold one game instead: that is a library of one record. */
export async function prepareAnyImport(
  store: LibraryStore,
  name: string,
  source: ArchiveSource,
): Promise<Result<PreparedImport>> {
  const bytes = await startOf(source);
  if (!bytes.ok) return bytes;
  if (!isGameFileName(name) && !startsAsGame(bytes.value)) return prepareImport(store, source);
  const file = parseGameFile(bytes.value);
  if (!file.ok) return file;
  const { definition, warnings } = file.value;
  const version = newVersion(randomBytes(8).toString('hex'), definition, Date.now());
  const prepared = await prepareLibrary(store, {
    ...perCollection(() => []),
    gameVersions: [version],
    games: [gameAt(version)],
    matches: () => [],
  });
  return prepared.ok ? ok({ ...prepared.value, game: { sport: version.id, warnings } }) : prepared;
}

async function startOf(source: ArchiveSource): Promise<Result<Uint8Array>> {
  if (typeof source !== 'string') return ok(source);
  return readStart(createReadStream(source), MOST_GAME_BYTES).then(ok, (cause: unknown) =>
    refuse(`It could not be read: ${causeOf(cause)}.`),
  );
}
