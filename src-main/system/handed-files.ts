import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isImportableName } from '../../src-shared/files/archive/file-name';
import type { HandedFile } from '../../src-shared/ipc/storage-status';

/**
 * The files to open among a launch's arguments. They are told by their endings, because Chromium
 * reorders the arguments of a second launch and adds its own.
 */
export function filesAmong(args: readonly string[], workingFolder: string): string[] {
  return args
    .filter((arg) => !arg.startsWith('-') && isImportableName(arg))
    .map((arg) => resolve(workingFolder, pathIn(arg)));
}

/** Linux desktops pass a URL. One that is no path is left for the import to refuse by name. */
function pathIn(arg: string): string {
  try {
    return fileURLToPath(arg);
  } catch {
    return arg;
  }
}

/** Files that the system has handed to the app. Each waits here until the window is done with it. */
export class HandedFiles {
  readonly #paths = new Map<number, string>();
  #nextId = 0;
  onchange?: () => void;

  /** Oldest first. */
  get waiting(): HandedFile[] {
    return [...this.#paths].map(([id, path]) => ({ id, name: basename(path) }));
  }

  add(paths: readonly string[]): void {
    for (const path of paths) {
      if (![...this.#paths.values()].includes(path)) this.#paths.set(this.#nextId++, path);
    }
    this.onchange?.();
  }

  pathOf(id: number): string | undefined {
    return this.#paths.get(id);
  }

  remove(id: number): void {
    this.#paths.delete(id);
    this.onchange?.();
  }
}
