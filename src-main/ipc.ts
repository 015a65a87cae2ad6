import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { reasonOf, refuse } from '../src-shared/result';
import { json } from './json';
import { WINDOW_PAGE } from './pages';
import type { Guardian } from './safety/guardian';
import type { LibraryStore } from './store/library';

/** What answering a request may need. */
export interface Services {
  readonly window: BrowserWindow;
  readonly library: LibraryStore;
  readonly guardian: Guardian;
}

const WARM_UP_MS = 1000;

/** The one door from the window. Every reply is a `Result`, as JSON text. */
export function serveRequests(services: Services): void {
  const handlers = (): Promise<typeof import('./handlers')> => import('./handlers');

  async function answer(channel: unknown, request: unknown): Promise<string> {
    // Starting up sends nothing to check, so it need not wait for the schemas to load.
    if (channel === 'library:overview') {
      setTimeout(handlers, WARM_UP_MS);
      return services.guardian.overview();
    }
    return (await handlers()).handle(services, channel, request);
  }

  ipcMain.handle('request', async (event, channel: unknown, request: unknown) => {
    if (!isOurPage(event, services.window)) return json(refuse('Only the window may ask.'));
    try {
      return `{"ok":true,"value":${await answer(channel, request)}}`;
    } catch (error) {
      return json(refuse(reasonOf(error)));
    }
  });
}

function isOurPage({ sender, senderFrame }: IpcMainInvokeEvent, window: BrowserWindow): boolean {
  return (
    !window.isDestroyed() &&
    sender === window.webContents &&
    senderFrame === sender.mainFrame &&
    senderFrame.url.startsWith(WINDOW_PAGE)
  );
}
