import { app } from 'electron';
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readFields, writeWhole } from '../system/disk';
import { inProfile } from '../system/profile';

const FILE = 'folders.json';

/** Each has its own folder, so that saving a PDF does not move Import away from the last export. */
export type FolderUse = 'library' | 'tables' | 'documents';

/** Where a file dialog opens: the last folder for this use, or for any, or else Documents. */
export async function folderFor(use: FolderUse): Promise<string> {
  const folders = readFields(inProfile(FILE));
  for (const folder of [folders[use], folders.latest]) {
    if (typeof folder !== 'string') continue;
    if ((await stat(folder).catch(() => null))?.isDirectory()) return folder;
  }
  return app.getPath('documents');
}

/** Never fails: the file itself has been saved or chosen. */
export async function rememberFolder(use: FolderUse, file: string): Promise<void> {
  const folders = { ...readFields(inProfile(FILE)), [use]: dirname(file), latest: dirname(file) };
  await writeWhole(inProfile(FILE), JSON.stringify(folders)).catch(() => undefined);
}
