import { app, dialog } from 'electron';
import { accessSync, constants, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { causeOf } from './disk';

/** Pins the folder that holds the library, so that no renaming of the app can lose it. */
export function chooseProfile(): void {
  const usual = join(app.getPath('appData'), import.meta.env.DEV ? 'Boxcars-dev' : 'Boxcars');
  const folder = resolve(givenFolder() ?? usual);
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const reason = `Boxcars cannot keep its data in ${folder}: ${causeOf(error)}.`;
    dialog.showErrorBox('Boxcars cannot start', reason);
    process.exit(2);
  }
  app.setPath('userData', folder);
}

export function inProfile(name: string): string {
  return join(app.getPath('userData'), name);
}

function givenFolder(): string | undefined {
  const flag = process.argv.indexOf('--data-dir');
  if (flag !== -1) return process.argv[flag + 1];
  return app.commandLine.getSwitchValue('data-dir') || undefined;
}
