import type { BrowserWindow } from 'electron';
import type { Recovery } from '../recovery/recovery';

/** What answering a request may need. */
export interface Services {
  readonly window: BrowserWindow;
  readonly recovery: Recovery;
}
