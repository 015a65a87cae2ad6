import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron';
import { ok, reasonOf, refuse } from '../../src-shared/base/result';
import type { Overview } from '../../src-shared/ipc/channels';
import { WINDOW_PAGE } from '../system/pages';
import { tell } from '../window/window';
import { overviewOf } from './overview';
import type { Services } from './services';

const WARM_UP_MS = 1000;
/** Opening a large database would slow the first paint, so it waits this long, or for a request. */
const FIRST_PAINT_MS = 200;

/**
 * Answers every request from the window, with a `Result` as JSON text. `remembered` is the
 * overview to show until the database has been read.
 */
export function serveRequests(services: Services, remembered: Overview | null): void {
  const { window, recovery, handed } = services;
  const tellHanded = (): void => tell(window, 'archive:handed', handed.waiting);
  handed.onchange = tellHanded;
  const handlers = (): Promise<typeof import('./handlers')> => import('./handlers');
  const readOverview = (): Promise<Overview | null> =>
    overviewOf(recovery).finally(() => tell(window, 'storage:status', recovery.status));
  // With nothing to show meanwhile, the database is opened while the window is still loading.
  if (!remembered) void recovery.open();
  let early = remembered;

  function overview(): Overview | Promise<Overview | null> {
    const shown = early;
    early = null;
    if (!shown) return readOverview();
    setTimeout(async () => {
      const stored = await readOverview().catch(() => null);
      if (JSON.stringify(stored) !== JSON.stringify(shown)) tell(window, 'library:changed', null);
    }, FIRST_PAINT_MS);
    return shown;
  }

  async function answer(channel: unknown, request: unknown): Promise<unknown> {
    // Starting up sends nothing to check, so it need not wait for the schemas to load.
    if (channel === 'library:overview') {
      setTimeout(handlers, WARM_UP_MS);
      tellHanded();
      return overview();
    }
    await recovery.open();
    return (await handlers()).handle(services, channel, request);
  }

  ipcMain.handle('request', async (event, channel: unknown, request: unknown) => {
    if (!isOurPage(event, window)) return JSON.stringify(refuse('Only the window may ask.'));
    try {
      return JSON.stringify(ok(await answer(channel, request)));
    } catch (error) {
      return JSON.stringify(refuse(reasonOf(error)));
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
