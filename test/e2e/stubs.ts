import type { ElectronApplication } from '@playwright/test';
import type { WebContentsPrintOptions } from 'electron';

/** What stands in for the system's dialogs and viewers, kept in the main process. */
export interface Stubs {
  /** Answers for the next dialogs, in turn. Null cancels. */
  saveAnswers: (string | null)[];
  openAnswers: (string | null)[];
  /** The paths that file dialogs have started at. */
  suggested: string[];
  /** The items that could be chosen in each right-click menu. */
  contextMenus: string[][];
  /** The paths handed to the system to open. */
  opened: string[];
  /** Why the next print dialogs fail, in turn, in Electron's words. */
  printFailures: string[];
  /** Each print job that went through, with a PDF of the very pages that it would have printed. */
  printed: { options: WebContentsPrintOptions; title: string; path: string }[];
}

declare global {
  var stubs: Stubs;
}

/** Unless told otherwise, a save dialog takes the suggested name in `folder`. */
export async function installStubs(electron: ElectronApplication, folder: string) {
  await electron.evaluate(({ BrowserWindow, dialog, Menu, shell }, folder) => {
    const { basename, join } = process.getBuiltinModule('node:path');
    const { writeFileSync } = process.getBuiltinModule('node:fs');
    globalThis.stubs = {
      saveAnswers: [],
      openAnswers: [],
      suggested: [],
      contextMenus: [],
      opened: [],
      printFailures: [],
      printed: [],
    };
    // Methods, because tsx, which runs the benchmarks, wraps a named arrow in a helper of its own.
    Object.assign(dialog, {
      async showSaveDialog(_: unknown, { defaultPath }: { defaultPath: string }) {
        stubs.suggested.push(defaultPath);
        const [path = join(folder, basename(defaultPath))] = stubs.saveAnswers.splice(0, 1);
        return { canceled: path === null, filePath: path ?? '' };
      },
      async showOpenDialog(_: unknown, { defaultPath }: { defaultPath: string }) {
        stubs.suggested.push(defaultPath);
        const path = stubs.openAnswers.shift();
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
    });
    const contents = BrowserWindow.getAllWindows()[0]!.webContents;
    Object.assign(contents, {
      async print(options: WebContentsPrintOptions, done: (ok: boolean, reason: string) => void) {
        const failure = stubs.printFailures.shift();
        if (failure) return done(false, failure);
        const path = join(folder, '..', `printed-${stubs.printed.length}.pdf`);
        const { pageSize, landscape } = options;
        const title = await contents.executeJavaScript('document.title');
        writeFileSync(
          path,
          await contents.printToPDF({ pageSize, landscape, printBackground: true }),
        );
        stubs.printed.push({ options, title, path });
        done(true, '');
      },
    });
    Menu.prototype.popup = function () {
      const choices = this.items.filter(({ role, enabled }) => role && enabled);
      stubs.contextMenus.push(choices.map(({ label }) => label));
    };
    shell.openPath = async (path) => {
      stubs.opened.push(path);
      return '';
    };
  }, folder);
}
