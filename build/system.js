import { IS_ROOT_USER, onPath, outputOf, run, say, SetupError } from './shell.js';

/**
 * Something that Linux must supply, and the Debian packages that can. Newer releases renamed some.
 * @typedef {{ readonly library?: string, readonly program?: string, readonly packages: string[] }} Need
 */

/** @type {readonly Need[]} */
export const ELECTRON_NEEDS = [
  { library: 'libgtk-3.so.0', packages: ['libgtk-3-0t64', 'libgtk-3-0'] },
  { library: 'libnss3.so', packages: ['libnss3'] },
  { library: 'libasound.so.2', packages: ['libasound2t64', 'libasound2'] },
  { library: 'libgbm.so.1', packages: ['libgbm1'] },
];

/** @type {readonly Need[]} */
export const PDF_NEEDS = [
  { program: 'pdftotext', packages: ['poppler-utils'] },
  // Git for Windows brings a pdftotext that is not Poppler's, but not this.
  { program: 'pdftoppm', packages: ['poppler-utils'] },
];

/** @type {readonly Need[]} */
const XVFB_NEEDS = [
  { program: 'xvfb-run', packages: ['xvfb'] },
  { program: 'xauth', packages: ['xauth'] },
];

/** Off Linux, only Poppler can be missing. @type {Partial<Record<NodeJS.Platform, string>>} */
const POPPLER_COMMANDS = { darwin: 'brew install poppler', win32: 'scoop install poppler' };

export function hasDisplay() {
  return process.platform !== 'linux' || !!(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/**
 * The command as it must be run to have a display.
 * @param {readonly string[]} command
 * @returns {Promise<readonly string[]>}
 */
export async function withDisplay(command) {
  if (hasDisplay()) return command;
  await provide(XVFB_NEEDS);
  // Runs that start together would otherwise race for the same display number.
  const from = `--server-num=${100 + (process.pid % 5000)}`;
  return ['xvfb-run', from, '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command];
}

/**
 * Installs what is missing when run as root, and otherwise says how to.
 * @param {readonly Need[]} needs
 */
export async function provide(needs) {
  const missing = missingOf(needs);
  if (missing.length === 0) return;
  const names = missing.map(({ library, program }) => library ?? program).join(', ');
  if (!onPath('apt-get')) {
    const command = POPPLER_COMMANDS[process.platform];
    throw new SetupError(`Missing: ${names}. Install with ${command ?? 'your package manager'}.`);
  }
  if (!IS_ROOT_USER) {
    const remedy = `sudo apt-get update && sudo apt-get install ${packagesFor(missing).join(' ')}`;
    throw new SetupError(`Missing: ${names}. To install, run:\n  ${remedy}`);
  }
  say(`Missing: ${names}. Installing with apt-get…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await run(['apt-get', 'update', '-qq'], { env });
  const packages = [...packagesFor(missing), 'fonts-dejavu-core'];
  const install = ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages];
  if ((await run(install, { env })) !== 0) {
    throw new SetupError(`apt-get could not install ${packages.join(' ')}.`);
  }
}

/** @param {readonly Need[]} needs */
function missingOf(needs) {
  // Without ldconfig nothing can be told, and the loader will name what it lacks.
  const libraries = process.platform === 'linux' ? outputOf(['/sbin/ldconfig', '-p']) : null;
  return needs.filter(({ library, program }) =>
    library
      ? libraries !== null && !libraries.includes(library)
      : !onPath(`${program}${process.platform === 'win32' ? '.exe' : ''}`),
  );
}

/** @param {readonly Need[]} needs @returns {string[]} */
function packagesFor(needs) {
  const known = (/** @type {string} */ name) => outputOf(['apt-cache', 'show', name]);
  return [...new Set(needs.flatMap(({ packages }) => packages.find(known) ?? packages.slice(-1)))];
}
