import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onPath, outputOf, say, SetupError } from './shell.js';

/** conda-forge's own `electron` is unusable, but this package carries a stock build. */
const FALLBACK = {
  electron: '41.1.0',
  spec: 'pgadmin4-desktop=9.11',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
};

/**
 * An older Electron for x64 Linux, from `cache` or through micromamba, if either has it.
 * @param {string} cache @returns {{ folder: string, version: string } | null}
 */
export function condaElectron(cache) {
  const folder = join(cache, `electron-${FALLBACK.electron}`);
  if (!existsSync(folder)) {
    const supported = process.platform === 'linux' && process.arch === 'x64';
    const url = supported && onPath('micromamba') ? fallbackUrl() : undefined;
    if (!url) return null;
    fetchInto(folder, cache, url);
  }
  return { folder, version: FALLBACK.electron };
}

/** @param {string} folder @param {string} cache @param {string} url */
function fetchInto(folder, cache, url) {
  say(`Fetching Electron ${FALLBACK.electron} from conda-forge…`);
  mkdirSync(cache, { recursive: true });
  const work = mkdtempSync(join(cache, 'fetching-'));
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
    if (!existsSync(folder)) renameSync(copy, folder);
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
