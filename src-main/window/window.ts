/// <reference types="electron-vite/node" />
import { app, BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import { writeFileSync } from 'node:fs';
import icon from '../../build/icons/128x128.png?asset';
import type { Events } from '../../src-shared/ipc/channels';
import { readFields } from '../system/disk';
import { regionalLocale } from '../system/locale';
import { sandboxed, WINDOW_PAGE } from '../system/pages';
import { inProfile } from '../system/profile';
import { offerContextMenu } from './context-menu';
import { placeWindow } from './placement';
import { keepInWorkArea } from './work-area';
import { zoomByKeys } from './zoom';

const STATE_FILE = 'window.json';
const PAPER = { light: '#f5eddc', dark: '#191613' };
/** A page that crashes this often in a minute would only crash again where it was. */
const CRASHES_IN_PLACE = 3;

export function openWindow(): BrowserWindow {
  const saved = readFields(inProfile(STATE_FILE));
  if (saved.theme === 'light' || saved.theme === 'dark') nativeTheme.themeSource = saved.theme;
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(
    (display) => display.workArea,
  );
  const window = new BrowserWindow({
    ...placeWindow(saved, screens),
    title: 'Boxcars',
    icon,
    backgroundColor: nativeTheme.shouldUseDarkColors ? PAPER.dark : PAPER.light,
    webPreferences: {
      ...sandboxed('window'),
      additionalArguments: [`--regional-locale=${regionalLocale()}`],
    },
  });
  void window.loadURL(WINDOW_PAGE).catch(() => undefined);
  keepInWorkArea(window);
  if (saved.maximised === true) window.maximize();
  window.on('close', () => remember(window));
  reviveAfterCrash(window);
  offerContextMenu(window);
  zoomByKeys(window.webContents);
  return window;
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
  window.focus();
}

export function tell<E extends keyof Events>(
  window: BrowserWindow,
  event: E,
  payload: Events[E],
): void {
  if (!window.isDestroyed()) window.webContents.send(event, payload);
}

function remember(window: BrowserWindow): void {
  const state = {
    ...window.getNormalBounds(),
    maximised: window.isMaximized(),
    theme: nativeTheme.themeSource,
  };
  try {
    writeFileSync(inProfile(STATE_FILE), JSON.stringify(state));
  } catch {
    // The window's place is not worth holding up a quit for.
  }
}

function reviveAfterCrash(window: BrowserWindow): void {
  const { webContents } = window;
  let crashes: number[] = [];
  let address = WINDOW_PAGE;
  webContents.on('did-navigate-in-page', (_, url) => (address = url));
  webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    crashes = [...crashes.filter((time) => time > Date.now() - 60_000), Date.now()];
    if (crashes.length > 2 * CRASHES_IN_PLACE) {
      dialog.showErrorBox(
        'Boxcars must close',
        'Its window keeps failing. Your results are saved.',
      );
      app.quit();
      return;
    }
    const page = crashes.length > CRASHES_IN_PLACE ? WINDOW_PAGE : address;
    // Loading from inside this event can crash main.
    setImmediate(() => void window.loadURL(page).catch(() => undefined));
  });
}
