import { app, BrowserWindow, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { join } from 'node:path';
import type { MenuCommand } from '../../src-shared/ipc/channels';
import { builtPath } from '../system/pages';
import { tell } from './window';

const MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

function command(id: MenuCommand, label: string, accelerator?: string): Item {
  const click = (): void => {
    for (const window of BrowserWindow.getAllWindows()) tell(window, 'menu:command', id);
  };
  return { id, label, accelerator, click };
}

/**
 * The window handles these keys itself, so the menu only shows them. macOS ignores the flag, but
 * passes on only the keys that the page has left alone.
 */
function windowKey(id: MenuCommand, label: string, accelerator: string): Item {
  return { ...command(id, label, accelerator), registerAccelerator: false };
}

function showLicences(): void {
  // No other program can open a file inside the packaged app's archive.
  void shell.openPath(join(app.isPackaged ? process.resourcesPath : builtPath(), 'LICENCES.txt'));
}

function template(): Item[] {
  const file: Item[] = [
    windowKey('new-tournament', '&New tournament', 'CmdOrCtrl+N'),
    command('quick-match', 'Quick &match', 'CmdOrCtrl+Shift+N'),
    LINE,
    command('import', '&Import…', 'CmdOrCtrl+O'),
    command('export', '&Export library…', 'CmdOrCtrl+Shift+E'),
    command('export-tournament', 'Export a &tournament…', 'CmdOrCtrl+E'),
    command('backups', '&Backups…'),
    LINE,
    windowKey('print', '&Print…', 'CmdOrCtrl+P'),
    LINE,
    { role: MAC ? 'close' : 'quit' },
  ];
  const edit: Item[] = [
    windowKey('undo', '&Undo', 'CmdOrCtrl+Z'),
    windowKey('redo', '&Redo', 'CmdOrCtrl+Shift+Z'),
    LINE,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    LINE,
    windowKey('find', '&Find', 'CmdOrCtrl+F'),
  ];
  const view: Item[] = [
    command('go-tournaments', '&Tournaments', 'CmdOrCtrl+1'),
    command('go-teams', 'T&eams', 'CmdOrCtrl+2'),
    command('go-handicaps', '&Handicaps', 'CmdOrCtrl+3'),
    command('go-odds', '&Odds', 'CmdOrCtrl+4'),
    command('go-records', '&Records', 'CmdOrCtrl+5'),
    LINE,
    command('big-screen', '&Big screen', 'CmdOrCtrl+B'),
    { role: 'togglefullscreen' },
    LINE,
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    ...(import.meta.env.DEV ? [LINE, { role: 'toggleDevTools' } as const] : []),
  ];
  const help: Item[] = [
    command('go-rules', 'Games and their &rules', 'F1'),
    command('shortcuts', '&Keyboard shortcuts', 'CmdOrCtrl+/'),
    LINE,
    { id: 'licences', label: '&Licences', click: showLicences },
    ...(MAC ? [] : [{ role: 'about' } as const]),
  ];
  return [
    ...(MAC ? [{ role: 'appMenu' } as const] : []),
    { label: '&File', submenu: file },
    { label: '&Edit', submenu: edit },
    { label: '&View', submenu: view },
    ...(MAC ? [{ role: 'windowMenu' } as const] : []),
    { label: '&Help', role: 'help', submenu: help },
  ];
}

/** Call it before the window opens, so that the window is measured with its menu bar. */
export function installMenu(): void {
  app.setAboutPanelOptions({ applicationName: 'Boxcars', applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template()));
}
