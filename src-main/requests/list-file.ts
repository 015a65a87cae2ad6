import type { BrowserWindow } from 'electron';
import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { LIMITS } from '../../src-shared/base/limits';
import type { Replies } from '../../src-shared/ipc/channels';
import { causeOf } from '../system/disk';
import { readStart } from '../system/read-start';
import { chooseFile } from '../window/documents';

const LISTS = { name: 'Lists and spreadsheets', extensions: ['csv', 'tsv', 'txt', 'xlsx'] };

/** Asks for a team list or a schedule, and reads enough of it to tell if it is too large. */
export async function chooseList(window: BrowserWindow): Promise<Replies['file:choose-list']> {
  const path = await chooseFile(window, 'tables', LISTS);
  if (!path) return null;
  const name = basename(path);
  try {
    const bytes = await readStart(createReadStream(path), LIMITS.teamFileBytes);
    return { name, base64: bytes.toString('base64') };
  } catch (cause) {
    throw new Error(`“${name}” could not be read: ${causeOf(cause)}.`, { cause });
  }
}
