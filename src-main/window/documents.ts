import { app, dialog, shell, type BrowserWindow } from 'electron';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { causeOf, writeWhole } from '../system/disk';
import { safeFileName } from '../system/file-name';
import { inProfile } from '../system/profile';

const KINDS = {
  pdf: 'PDF document',
  csv: 'CSV spreadsheet',
  boxcars: 'Boxcars file',
  json: 'Boxcars game',
  html: 'Web page',
  png: 'PNG picture',
} as const;
type DocumentKind = keyof typeof KINDS;

const KEEP_PRINTS_MS = 24 * 60 * 60 * 1000;

let lastFolder: string | undefined;

/** Asks where to save, then has `write` make the file. Returns the path, or null if the person cancelled. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  kind: DocumentKind,
  write: (path: string) => Promise<void>,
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
  try {
    await write(path);
  } catch (cause) {
    throw new Error(`${path} could not be saved: ${causeOf(cause)}.`, { cause });
  }
  lastFolder = dirname(path);
  return path;
}

/** Shows a PDF in the system's viewer, from a copy that is kept for a day. */
export async function openInViewer(name: string, bytes: Uint8Array): Promise<void> {
  const prints = inProfile('prints');
  let path: string;
  try {
    await mkdir(prints, { recursive: true });
    await clearOld(prints);
    // A folder each, because a viewer may still hold the last file of this name.
    path = join(await mkdtemp(join(prints, 'sheet-')), safeFileName(name, 'pdf'));
    await writeWhole(path, bytes);
  } catch (cause) {
    throw new Error(`The PDF could not be written: ${causeOf(cause)}.`, { cause });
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
