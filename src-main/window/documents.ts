import { dialog, shell, type BrowserWindow, type FileFilter } from 'electron';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { causeOf, writeWhole } from '../system/disk';
import { safeFileName } from '../system/file-name';
import { inProfile } from '../system/profile';
import { folderFor, rememberFolder, type FolderUse } from './last-folders';

const KINDS = {
  pdf: { label: 'PDF document', use: 'documents' },
  csv: { label: 'CSV spreadsheet', use: 'tables' },
  boxcars: { label: 'Boxcars file', use: 'library' },
  boxcarsgame: { label: 'Boxcars game', use: 'library' },
  html: { label: 'Web page', use: 'documents' },
  png: { label: 'PNG picture', use: 'documents' },
} as const;
type DocumentKind = keyof typeof KINDS;

const KEEP_PRINTS_MS = 24 * 60 * 60 * 1000;

/** Asks for a file to read. Returns its path, or null if the person cancelled. */
export async function chooseFile(
  window: BrowserWindow,
  use: FolderUse,
  filter: FileFilter,
): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: await folderFor(use),
    filters: [filter, { name: 'All files', extensions: ['*'] }],
    properties: ['openFile'],
  });
  const [path] = filePaths;
  if (canceled || !path) return null;
  await rememberFolder(use, path);
  return path;
}

/** Asks where to save, then has `write` make the file. Returns the path, or null if the person cancelled. */
export async function saveAs(
  window: BrowserWindow,
  name: string,
  kind: DocumentKind,
  write: (path: string) => Promise<void>,
): Promise<string | null> {
  const { label, use } = KINDS[kind];
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(await folderFor(use), safeFileName(name, kind)),
    filters: [{ name: label, extensions: [kind] }],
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
  await rememberFolder(use, path);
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
