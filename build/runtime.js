import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { condaElectron } from './conda-electron.js';
import { InstallFailure } from './download-failure.js';
import { fetchPackage, installElectron } from './download.js';
import { ROOT, say, SetupError } from './shell.js';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'boxcars');

const require = createRequire(import.meta.url);

/**
 * @typedef {object} Runtime
 * @property {string} executable
 * @property {{ folder: string, version: string }} [fallback] Set when it is not the npm download.
 */

/**
 * Finds Electron, fetching it the first time, and says which one it took.
 * @returns {Promise<Runtime>}
 */
export async function findRuntime() {
  const given = process.env.ELECTRON_EXEC_PATH;
  if (given) {
    if (!existsSync(given)) throw new SetupError(`ELECTRON_EXEC_PATH names no file: ${given}`);
    say(`Using the Electron at ${given}.`);
    return { executable: given };
  }
  try {
    const folder = electronPackage();
    await installElectron(folder);
    say(`Using Electron ${require(join(folder, 'package.json')).version}.`);
    return { executable: require(folder) };
  } catch (error) {
    if (!(error instanceof InstallFailure)) throw error;
    say(error.message);
    const fallback = error.remote ? condaElectron(CACHE) : null;
    if (!fallback) {
      throw new SetupError('Or set ELECTRON_EXEC_PATH to the program of any Electron from 41 on.');
    }
    say(`Using Electron ${fallback.version} from conda-forge instead.`);
    return { executable: join(fallback.folder, 'electron'), fallback };
  }
}

/**
 * An installed Boxcars has no dependencies: its verbs need none, and Electron could not unpack
 * itself into a global folder that belongs to root. So the package goes in the person's cache.
 */
function electronPackage() {
  const own = join(ROOT, 'node_modules', 'electron');
  const version = require('../package.json').devDependencies.electron;
  return existsSync(own) ? own : fetchPackage(join(CACHE, `npm-electron-${version}`), version);
}
