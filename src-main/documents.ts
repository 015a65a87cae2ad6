import { app, dialog, shell, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { troubleWith, writeWhole } from './disk';
import { safeFileName } from './file-name';
import { inProfile } from './profile';

const KINDS = { pdf: 'PDF document', csv: 'CSV spreadsheet', boxcars: 'Boxcars file' } as const;
type Kind = keyof typeof KINDS;

const KEEP_PRINTS_MS = 24 * 60 * 60 * 1000;

let lastFolder: string | undefined;

/** Asks where to save, then makes the file. Returns the path, or null if the person cancelled. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  kind: Kind,
  make: () => Promise<Uint8Array>,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), safeFileName(name, kind)),
    filters: [{ name: KINDS[kind], extensions: [kind] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled || !filePath) return null;
  // Linux dialogs add no ending. Adding one must not replace a file that nobody was asked about.
  const completed = `${filePath}.${kind}`;
  const path = extname(filePath) || existsSync(completed) ? filePath : completed;
  const bytes = await make();
  try {
    await writeWhole(path, bytes);
  } catch (cause) {
    throw new Error(`${path} could not be saved: ${troubleWith(cause)}.`, { cause });
  }
  lastFolder = dirname(path);
  return path;
}

/** Printing from inside Electron is fragile, so the system's own viewer does it. */
export async function openToPrint(name: string, bytes: Uint8Array): Promise<void> {
  const prints = inProfile('prints');
  let path: string;
  try {
    await mkdir(prints, { recursive: true });
    await clearOld(prints);
    // A folder each, because a viewer may still hold the last file of this name.
    path = join(await mkdtemp(join(prints, 'sheet-')), safeFileName(name, 'pdf'));
    await writeWhole(path, bytes);
  } catch (cause) {
    throw new Error(`The PDF could not be written: ${troubleWith(cause)}.`, { cause });
  }
  const failure = await shell.openPath(path);
  if (failure) throw new Error(`No program would open the PDF (${failure}). Save it instead.`);
}

async function clearOld(folder: string): Promise<void> {
  const paths = (await readdir(folder)).map((name) => join(folder, name));
  await Promise.allSettled(
    paths.map(async (path) => {
      const { mtimeMs } = await stat(path);
      if (mtimeMs < Date.now() - KEEP_PRINTS_MS) await rm(path, { recursive: true });
    }),
  );
}
