import { app, type BrowserWindow } from 'electron';
import { reasonOf } from '../src-shared/result';
import { serveRequests } from './ipc';
import { lockDown } from './lockdown';
import { installMenu } from './menu';
import { registerScheme, servePages } from './pages';
import { chooseProfile } from './profile';
import { connectStore } from './store/connection';
import { LibraryStore } from './store/library';
import { bringForward, openWindow } from './window';

function start(): BrowserWindow {
  lockDown();
  servePages();
  installMenu();
  // Both pages load side by side.
  const window = openWindow();
  const library = new LibraryStore(connectStore());
  serveRequests({ window, library });
  // The store's hidden page would keep the app alive.
  window.on('closed', () => app.quit());
  return window;
}

chooseProfile();
if (app.requestSingleInstanceLock()) {
  registerScheme();
  const started = app.whenReady().then(start);
  app.on('second-instance', () => void started.then(bringForward));
  started.catch((error: unknown) => {
    console.error(`Boxcars could not start: ${reasonOf(error)}`);
    app.exit(1);
  });
} else {
  app.quit();
}
