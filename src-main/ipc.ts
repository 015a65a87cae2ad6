import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { reasonOf, refuse } from '../src-shared/result';
import { json } from './json';
import { WINDOW_PAGE } from './pages';
import type { Guardian } from './safety/guardian';
import type { LibraryStore } from './store/library';
import { tell } from './window';

/** What answering a request may need. */
export interface Services {
  readonly window: BrowserWindow;
  readonly library: LibraryStore;
  readonly guardian: Guardian;
}

const WARM_UP_MS = 1000;

/**
 * The one door from the window. Every reply is a `Result`, as JSON text. `remembered` is the
 * overview to show until the database has been read.
 */
export function serveRequests(services: Services, remembered: string | null): void {
  const handlers = (): Promise<typeof import('./handlers')> => import('./handlers');
  // The store is usually up before the window is, so the window's first question is asked for it.
  const opening = services.guardian.overview();
  let first = true;

  async function overview(): Promise<string> {
    if (!first) return services.guardian.overview();
    first = false;
    void opening.then((text) => {
      // The window was not yet listening when this was first told.
      tell(services.window, 'safety:status', services.guardian.status);
      if (remembered !== null && remembered !== text)
        tell(services.window, 'library:changed', null);
    });
    return remembered ?? opening;
  }

  async function answer(channel: unknown, request: unknown): Promise<string> {
    // Starting up sends nothing to check, so it need not wait for the schemas to load.
    if (channel === 'library:overview') {
      setTimeout(handlers, WARM_UP_MS);
      return overview();
    }
    // The window may be up before the database has been opened and found sound.
    await opening;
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
