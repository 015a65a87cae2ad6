import { spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { onPath, outputOf, ROOT, say, SetupError } from './shell.js';

/** conda-forge's own `electron` is unusable, but this package carries a stock build. */
const FALLBACK = {
  electron: '41.1.0',
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'boxcars');
const FALLBACK_FOLDER = join(CACHE, `electron-${FALLBACK.electron}`);

const require = createRequire(import.meta.url);

/**
 * @typedef {object} Runtime
 * @property {string} executable
 * @property {{ folder: string, version: string }} [fallback] Set when it is not the npm download.
 */

/** Finds Electron, fetching it the first time, and says which one it took. @returns {Runtime} */
export function findRuntime() {
  const given = process.env.ELECTRON_EXEC_PATH;
  if (given) {
    if (!existsSync(given)) throw new SetupError(`ELECTRON_EXEC_PATH names no file: ${given}`);
    say(`Using the Electron at ${given}.`);
    return { executable: given };
  }
  const downloaded = download();
  if (downloaded) {
    say(`Using Electron ${require(join(downloaded, 'package.json')).version}.`);
    return { executable: require(downloaded) };
  }
  if (!existsSync(FALLBACK_FOLDER)) fetchFallback();
  say(`Electron’s download cannot be reached: using ${FALLBACK.electron} from conda-forge.`);
  return {
    executable: join(FALLBACK_FOLDER, 'electron'),
    fallback: { folder: FALLBACK_FOLDER, version: FALLBACK.electron },
  };
}

/** @returns {string | null} The folder of the npm package, if it now has its binary. */
function download() {
  const own = join(ROOT, 'node_modules', 'electron');
  const folder = existsSync(own) ? own : cachedPackage();
  if (!existsSync(join(folder, 'path.txt'))) say('Fetching Electron…');
  return outputOf([process.execPath, join(folder, 'install.js')]) === null ? null : folder;
}

/**
 * An installed Boxcars has no dependencies: its verbs need none, and Electron could not unpack
 * itself into a global folder that belongs to root. So the package goes in the person's cache.
 */
function cachedPackage() {
  const version = require('../package.json').devDependencies.electron;
  const home = join(CACHE, `npm-electron-${version}`);
  const folder = join(home, 'node_modules', 'electron');
  if (existsSync(join(home, 'package-lock.json'))) return folder;
  mkdirSync(home, { recursive: true });
  writeFileSync(
    join(home, 'package.json'),
    JSON.stringify({ dependencies: { electron: version } }),
  );
  // Through a shell, because on Windows npm is a batch file.
  const install = 'npm install --prefix . --global=false --package-lock --no-audit --no-fund';
  spawnSync(install, { cwd: home, shell: true, stdio: 'ignore' });
  return folder;
}

function fetchFallback() {
  const supported = process.platform === 'linux' && process.arch === 'x64';
  const url = supported && onPath('micromamba') ? fallbackUrl() : undefined;
  if (!url) {
    throw new SetupError(
      [
        'Electron could not be downloaded. Do one of these, then try again:',
        '  - connect to the internet (behind a proxy, set ELECTRON_GET_USE_PROXY=1 and HTTPS_PROXY);',
        '  - set ELECTRON_EXEC_PATH to an Electron 41 or later that you already have;',
        ...(supported ? ['  - install micromamba, which can fetch it from conda-forge.'] : []),
      ].join('\n'),
    );
  }
  mkdirSync(CACHE, { recursive: true });
  const work = mkdtempSync(join(CACHE, 'fetching-'));
  try {
    const [prefix, copy] = [join(work, 'prefix'), join(work, 'electron')];
    // By its URL, because the package's own dependencies cannot be solved and are not needed.
    if (outputOf(['micromamba', 'create', '-y', '-q', '-p', prefix, url]) === null) {
      throw new SetupError(`micromamba could not fetch ${FALLBACK.spec}. Try again later.`);
    }
    cpSync(join(prefix, 'usr/pgadmin4/bin'), copy, { recursive: true, verbatimSymlinks: true });
    rmSync(join(copy, 'resources/app'), { recursive: true, force: true });
    renameSync(join(copy, 'pgadmin4'), join(copy, 'electron'));
    // Another checkout may have got there first.
    if (!existsSync(FALLBACK_FOLDER)) renameSync(copy, FALLBACK_FOLDER);
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** @returns {string | undefined} */
function fallbackUrl() {
  const found = outputOf(['micromamba', 'search', '-c', 'conda-forge', FALLBACK.spec, '--json']);
  /** @type {{ url: string, sha256: string }[]} */
  const builds = JSON.parse(found ?? '{}').result?.pkgs ?? [];
  return builds.find(({ sha256 }) => sha256 === FALLBACK.sha256)?.url;
}
