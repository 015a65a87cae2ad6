import { basename } from 'node:path';
import type { ImportChoice } from '../../src-shared/files/archive/conflict';
import { ARCHIVE_ENDING } from '../../src-shared/files/archive/file-name';
import { GAME_FILE_ENDINGS } from '../../src-shared/files/game/file-name';
import type { Request } from '../../src-shared/ipc/channels';
import type { OpenedArchive } from '../../src-shared/ipc/storage-status';
import type { ArchiveSource } from '../backup/archive-file';
import type { PreparedImport } from '../backup/import-archive';
import { prepareAnyImport } from '../backup/import-file';
import { chooseFile } from '../window/documents';
import type { Services } from './services';

const OURS = {
  name: 'Boxcars files and games',
  extensions: [ARCHIVE_ENDING, ...GAME_FILE_ENDINGS],
};

/** The import that the window is showing. It shows it in a modal dialog, so the plan stays true. */
let waiting: PreparedImport | null = null;

/** Checks a file in full, and says what importing it would change. */
export async function openArchive(
  services: Services,
  request: Request<'archive:open'>,
): Promise<OpenedArchive | null> {
  waiting = null;
  const picked = await pick(services, request);
  if (!picked) return null;
  const [file, source] = picked;
  const prepared = await prepareAnyImport(services.recovery.store, file, source);
  if (!prepared.ok) throw new Error(`“${file}” cannot be imported. ${prepared.reason}`);
  waiting = prepared.value;
  return { ...waiting.preview, file, madeAt: waiting.madeAt, game: waiting.game };
}

export async function finishImport(
  { recovery }: Services,
  choices: readonly ImportChoice[] | null,
): Promise<void> {
  if (choices) {
    const prepared = waiting;
    if (!prepared) throw new Error('No file is waiting to be imported. Open it again.');
    await recovery.backups.make('before-import');
    await prepared.commit(choices);
  }
  waiting = null;
}

async function pick(
  { window, recovery, handed }: Services,
  request: Request<'archive:open'>,
): Promise<[name: string, ArchiveSource] | null> {
  if (request && 'bytes' in request) return [request.name, request.bytes];
  if (request && 'backup' in request) {
    const path = recovery.backups.folder.pathOf(request.backup);
    if (!path) throw new Error('There is no such backup.');
    return [request.backup, path];
  }
  const path = request ? handed.pathOf(request.handed) : await chooseFile(window, 'library', OURS);
  return path ? [basename(path), path] : null;
}
