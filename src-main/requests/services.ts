import type { BrowserWindow } from 'electron';
import type { Recovery } from '../recovery/recovery';
import type { HandedFiles } from '../system/handed-files';

/** What answering a request may need. */
export interface Services {
  readonly window: BrowserWindow;
  readonly recovery: Recovery;
  readonly handed: HandedFiles;
}
