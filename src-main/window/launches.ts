import { app, type BrowserWindow } from 'electron';
import { filesAmong, type HandedFiles } from '../system/handed-files';
import { bringForward } from './window';

/**
 * Takes the files of this launch and of every later one. Call it before the app is ready, which is
 * when macOS sends the file that was double-clicked.
 */
export function hearLaunches(handed: HandedFiles, started: Promise<BrowserWindow>): void {
  const ownFolders = [app.getPath('userData'), app.getAppPath()];
  const filesOf = (args: readonly string[], folder: string): string[] =>
    filesAmong(args, folder).filter((path) => !ownFolders.includes(path));
  const args = process.argv.slice(1);

  async function show(files: readonly string[]): Promise<void> {
    handed.add(files);
    const window = await started;
    if (!window.isDestroyed()) return bringForward(window);
    // With no window, this instance is writing its last backup, and the person wants a new one.
    const flags = args.filter((arg) => filesOf([arg], process.cwd()).length === 0);
    app.relaunch({ args: [...flags, ...files] });
  }

  handed.add(filesOf(args, process.cwd()));
  app.on('second-instance', (_, argv, folder) => void show(filesOf(argv.slice(1), folder)));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void show([path]);
  });
}
