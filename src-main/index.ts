import { app, session, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import { reasonOf } from '../src-shared/result';
import { serveRequests } from './ipc';
import { LastOverview } from './last-overview';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { registerScheme, servePages, STORE_ORIGIN } from './pages';
import { chooseProfile } from './profile';
import { Guardian } from './safety/guardian';
import { connectStore } from './store/connection';
import { mindingRoom } from './store/room';
import { bringForward, openWindow, tell } from './window';

/** A backup that has not finished by then is made at the next start instead. */
const LONGEST_QUIT_MS = 30_000;

function start(): BrowserWindow {
  lockDown();
  servePages();
  installMenu();
  // Both pages load side by side.
  const window = openWindow();
  const profile = app.getPath('userData');
  const guardian = new Guardian({
    profile,
    ask: mindingRoom(connectStore(), profile),
    eraseDatabase: () => session.defaultSession.clearStorageData({ origin: STORE_ORIGIN }),
    report: (status) => tell(window, 'safety:status', status),
  });
  const lastOverview = new LastOverview(join(profile, 'overview.json'));
  serveRequests({ window, guardian, library: guardian.library }, lastOverview.take());
  // The store's hidden page would keep the app alive.
  window.on('closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    setTimeout(() => app.exit(), LONGEST_QUIT_MS);
    // Electron ignores a quit that comes in the same turn as the one it was refused.
    void guardian
      .close()
      .then(() => lastOverview.keep(guardian.overview()))
      .finally(() => setImmediate(() => app.quit()));
  });
  return window;
}

chooseProfile();
if (app.requestSingleInstanceLock()) {
  registerScheme();
  const started = app.whenReady().then(start);
  app.on('second-instance', async () => {
    const window = await started;
    // With no window, this instance is writing its last backup, and the person wants a new one.
    if (window.isDestroyed()) app.relaunch();
    else bringForward(window);
  });
  started.catch((error: unknown) => {
    console.error(`Boxcars could not start: ${reasonOf(error)}`);
    app.exit(1);
  });
} else {
  app.quit();
}
