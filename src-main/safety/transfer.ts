import { dialog } from 'electron';
import { randomBytes } from 'node:crypto';
import { basename } from 'node:path';
import type { RecordTexts } from '../../src-shared/files/archive';
import { checkLibrary } from '../../src-shared/files/archive-check';
import type { Choice } from '../../src-shared/files/archive-conflict';
import { planImport, type ImportPlan } from '../../src-shared/files/archive-merge';
import { ARCHIVE_ENDING, FORMAT } from '../../src-shared/files/archive-version';
import type { Request } from '../../src-shared/ipc';
import type { OpenedArchive } from '../../src-shared/library/safety';
import { perShelf } from '../../src-shared/library/shelf';
import type { Result } from '../../src-shared/result';
import { entrantsOf } from '../../src-shared/tournament/view/progress';
import { saveAs } from '../documents';
import type { Services } from '../ipc';
import { parseJson } from '../json';
import type { LibraryStore } from '../store/library';
import {
  inSlices,
  makeArchiveFile,
  parseArchiveFile,
  readArchive,
  sizeFault,
  type Archive,
} from './archive-file';
import { rejoined } from './rejoin';

/** The import that the window is showing. It shows it in a modal dialog, so the plan stays true. */
let waiting: ImportPlan | null = null;

export async function exportArchive(
  { window, library }: Services,
  tournament: string | null,
): Promise<string | null> {
  const one = tournament === null ? null : await oneTournament(library, tournament);
  const today = new Date().toLocaleDateString('sv');
  return saveAs(window, one?.name ?? `Boxcars library ${today}`, ARCHIVE_ENDING, async () => {
    const file = await makeArchiveFile(
      one?.texts ?? (await library.snapshot()),
      FORMAT,
      Date.now(),
    );
    const fault = sizeFault(file);
    if (fault) throw new Error(`The file was not saved. ${fault} Export a tournament at a time.`);
    return file;
  });
}

/** Checks a file in full, and says what importing it would change. */
export async function openArchive(
  services: Services,
  source: Request<'archive:open'>,
): Promise<OpenedArchive | null> {
  waiting = null;
  const picked = await pick(services, source);
  if (!picked) return null;
  const [file, archive] = picked;
  if (!archive.ok) throw notImported(file, archive.reason);
  const theirs = await checkLibrary(archive.value.library, inSlices());
  if (!theirs.ok) throw notImported(file, theirs.reason);
  const { library } = services;
  waiting = planImport(theirs.value, {
    teams: await library.all('teams'),
    presets: await library.all('presets'),
    tournaments: await library.all('tournaments'),
    matches: parseJson(await library.matches(theirs.value.matches.map(({ id }) => id))),
  });
  return { ...waiting.preview, file, madeAt: archive.value.header.madeAt };
}

export async function finishImport(
  { library, guardian }: Services,
  choices: readonly Choice[] | null,
): Promise<void> {
  if (choices) {
    if (!waiting) throw new Error('No file is waiting to be imported. Open it again.');
    const change = waiting.changeFor(choices, () => randomBytes(8).toString('hex'));
    await guardian.backUp('before-import');
    await library.commit(await rejoined(library, change), false);
  }
  waiting = null;
}

function notImported(file: string, reason: string): Error {
  return new Error(`“${file}” cannot be imported. ${reason}`);
}

async function pick(
  { window, guardian }: Services,
  source: Request<'archive:open'>,
): Promise<[name: string, Result<Archive>] | null> {
  if (source && 'bytes' in source) return [source.name, await parseArchiveFile(source.bytes)];
  if (source) return [source.backup, await guardian.backups.read(source.backup)];
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    filters: [
      { name: 'Boxcars files', extensions: [ARCHIVE_ENDING] },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['openFile'],
  });
  const [path] = filePaths;
  return canceled || !path ? null : [basename(path), await readArchive(path)];
}

async function oneTournament(
  library: LibraryStore,
  id: string,
): Promise<{ name: string; texts: RecordTexts }> {
  const tournament = parseJson(await library.tournament(id));
  if (!tournament) throw new Error('That tournament is no longer in the library.');
  const entered = new Set(entrantsOf(tournament).map((entrant) => entrant.id));
  const records = {
    teams: (await library.all('teams')).filter((team) => entered.has(team.id)),
    presets: [],
    tournaments: [tournament],
    matches: parseJson(await library.matchesOf(id, false)),
  };
  const texts = perShelf((shelf) => records[shelf].map((record) => JSON.stringify(record)));
  return { name: tournament.name, texts };
}
