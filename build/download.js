import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasProxy, InstallFailure } from './download-failure.js';
import { say } from './shell.js';

/**
 * Gives the `electron` package in `folder` its program, unless it has it. Its own installer shows
 * no progress for 30 seconds and drops the reason for a failed request. So the download is made
 * here, into the cache where that installer looks first.
 * @param {string} folder
 */
export async function installElectron(folder) {
  // Read by @electron/get, as it is loaded.
  if (hasProxy(process.env)) process.env.ELECTRON_GET_USE_PROXY = '1';
  const zip = existsSync(join(folder, 'path.txt')) ? null : await download(folder);
  const { status, stderr, error } = spawnSync(process.execPath, [join(folder, 'install.js')], {
    encoding: 'utf8',
  });
  if (status === 0) return;
  const failure = new InstallFailure(error ?? stderr);
  if (zip) failure.message += `\nTo unpack it yourself, the download is ${zip}`;
  throw failure;
}

/** @param {string} folder @returns {Promise<string>} The path of the checked zip. */
async function download(folder) {
  const fromElectron = createRequire(join(folder, 'install.js'));
  const { env } = process;
  const progress = progressShown();
  try {
    const { version } = fromElectron('./package.json');
    const { downloadArtifact } = await import(
      pathToFileURL(fromElectron.resolve('@electron/get')).href
    );
    return await downloadArtifact({
      version,
      artifactName: 'electron',
      cacheRoot: env.electron_config_cache,
      checksums: env.electron_use_remote_checksums ? undefined : fromElectron('./checksums.json'),
      downloadOptions: { quiet: true, getProgressCallback: progress.show },
    });
  } catch (error) {
    throw new InstallFailure(error);
  } finally {
    progress.end();
  }
}

/** One line that is written over on a terminal, and a line for every 10 MB in a log. */
function progressShown() {
  const { isTTY } = process.stderr;
  const step = isTTY ? 1 : 10;
  const megabytes = (/** @type {number} */ bytes) => Math.floor(bytes / 1e6);
  let shown = -1;
  return {
    /** @param {{ transferred: number, total: number | null }} progress */
    show({ transferred, total }) {
      const done = megabytes(transferred);
      if (done === shown || (shown >= 0 && done % step !== 0 && transferred !== total)) return;
      shown = done;
      const line = `Downloading Electron: ${done}${total ? ` of ${megabytes(total)}` : ''} MB`;
      process.stderr.write(isTTY ? `\r${line}` : `${line}\n`);
    },
    end() {
      if (isTTY && shown >= 0) say('');
    },
  };
}

/**
 * Has npm put the `electron` package under `home`, unless it is there.
 * @param {string} home @param {string} version @returns {string} The package's folder.
 */
export function fetchPackage(home, version) {
  const folder = join(home, 'node_modules', 'electron');
  if (existsSync(join(home, 'package-lock.json'))) return folder;
  say('Fetching Electron’s installer…');
  try {
    mkdirSync(home, { recursive: true });
    const manifest = JSON.stringify({ dependencies: { electron: version } });
    writeFileSync(join(home, 'package.json'), manifest);
  } catch (error) {
    throw new InstallFailure(error);
  }
  // Through a shell, because on Windows npm is a batch file.
  const { status, stderr, error } = spawnSync(
    'npm install --prefix . --global=false --package-lock --no-audit --no-fund --loglevel=error',
    { cwd: home, shell: true, encoding: 'utf8' },
  );
  if (status !== 0) throw new InstallFailure(error ?? stderr);
  return folder;
}
