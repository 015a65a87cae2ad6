import { app, BrowserWindow } from 'electron';
import { fileURLToPath } from 'node:url';

// The yardstick: the least that an Electron app can be, in a window of the same size.
app.setPath('userData', app.commandLine.getSwitchValue('data-dir'));
void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 820 });
  return window.loadFile(fileURLToPath(new URL('blank.html', import.meta.url)));
});
