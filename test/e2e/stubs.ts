import type { ElectronApplication } from '@playwright/test';

/** What stands in for the system's dialogs and viewers, kept in the main process. */
export interface Stubs {
  /** Answers for the next dialogs, in turn. Null cancels. */
  saveAnswers: (string | null)[];
  openAnswers: (string | null)[];
  /** The paths that save dialogs have suggested. */
  suggested: string[];
  /** The paths handed to the system to open. */
  opened: string[];
}

declare global {
  var stubs: Stubs;
}

/** Unless told otherwise, a save dialog takes the suggested name in `folder`. */
export async function installStubs(electron: ElectronApplication, folder: string) {
  await electron.evaluate(({ dialog, shell }, folder) => {
    const { basename, join } = process.getBuiltinModule('node:path');
    globalThis.stubs = { saveAnswers: [], openAnswers: [], suggested: [], opened: [] };
    // Methods, because tsx, which runs the benchmarks, wraps a named arrow in a helper of its own.
    Object.assign(dialog, {
      async showSaveDialog(_: unknown, { defaultPath }: { defaultPath: string }) {
        stubs.suggested.push(defaultPath);
        const [path = join(folder, basename(defaultPath))] = stubs.saveAnswers.splice(0, 1);
        return { canceled: path === null, filePath: path ?? '' };
      },
      async showOpenDialog() {
        const path = stubs.openAnswers.shift();
        return { canceled: !path, filePaths: path ? [path] : [] };
      },
    });
    shell.openPath = async (path) => {
      stubs.opened.push(path);
      return '';
    };
  }, folder);
}
