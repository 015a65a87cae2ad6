import { app, session } from 'electron';
import { DEV_SOCKET } from './pages';

const NETWORK = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];
const PERMITTED = new Set(['fullscreen', 'clipboard-sanitized-write']);

/** No network, no other pages, no devices. Call it before any page is made. */
export function lockDown(): void {
  const { defaultSession } = session;
  defaultSession.webRequest.onBeforeRequest({ urls: NETWORK }, ({ url }, decide) =>
    decide({ cancel: !(DEV_SOCKET && url.startsWith(`${DEV_SOCKET}/`)) }),
  );
  defaultSession.setPermissionRequestHandler((_, wanted, decide) => decide(PERMITTED.has(wanted)));
  defaultSession.setPermissionCheckHandler((_, wanted) => PERMITTED.has(wanted));
  defaultSession.setSpellCheckerEnabled(false);
  // Left with a language, the spell checker fetches its dictionary even when it is off.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.on('will-download', (event) => event.preventDefault());

  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
  });
}
