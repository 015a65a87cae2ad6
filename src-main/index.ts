import { app, session, type BrowserWindow } from 'electron';
import { join } from 'node:path';
import { reasonOf } from '../src-shared/base/result';
import { Recovery } from './recovery/recovery';
import { LastOverview } from './requests/overview';
import { serveRequests } from './requests/serve';
import { connectStore } from './store/connection';
import { guardingDiskSpace } from './store/disk-space';
import { HandedFiles } from './system/handed-files';
import { lockDown } from './system/lockdown';
import { registerScheme, servePages, STORE_ORIGIN } from './system/pages';
import { chooseProfile } from './system/profile';
import { hearLaunches } from './window/launches';
import { installMenu } from './window/menu';
import { openWindow, tell } from './window/window';

/** A backup that has not finished by then is made at the next start instead. */
const LONGEST_QUIT_MS = 30_000;

function start(handed: HandedFiles): BrowserWindow {
  lockDown();
  servePages();
  installMenu();
  // Both pages load side by side.
  const window = openWindow();
  const profile = app.getPath('userData');
  const recovery = new Recovery({
    profile,
    ask: guardingDiskSpace(connectStore(), profile),
    eraseDatabase: () => session.defaultSession.clearStorageData({ origin: STORE_ORIGIN }),
    report: (status) => tell(window, 'storage:status', status),
  });
  const lastOverview = new LastOverview(join(profile, 'overview.json'));
  serveRequests({ window, recovery, handed }, lastOverview.take());
  // The store's hidden page would keep the app alive.
  window.on('closed', () => app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    setTimeout(() => app.exit(), LONGEST_QUIT_MS);
    // Electron ignores a quit that comes in the same turn as the one it was refused.
    void recovery
      .close()
      .then(() => lastOverview.keep(recovery))
      .finally(() => setImmediate(() => app.quit()));
  });
  return window;
}

chooseProfile();
if (app.requestSingleInstanceLock()) {
  registerScheme();
  const handed = new HandedFiles();
  const started = app.whenReady().then(() => start(handed));
  hearLaunches(handed, started);
  started.catch((error: unknown) => {
    console.error(`Boxcars could not start: ${reasonOf(error)}`);
    app.exit(1);
  });
} else {
  app.quit();
}
