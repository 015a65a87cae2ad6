import { dirname, join, resolve } from 'node:path';
import { findRuntime } from './runtime.js';
import { IS_ROOT_USER, ROOT, run, say, SetupError } from './shell.js';
import { ELECTRON_NEEDS, hasDisplay, provide } from './system.js';

const SANDBOX_FAILURE = /SUID sandbox helper|No usable sandbox/;

/**
 * Makes Electron ready to run, and returns the environment in which every tool finds it.
 * @returns {Promise<NodeJS.ProcessEnv & { ELECTRON_EXEC_PATH: string }>}
 */
export async function electronEnvironment() {
  await provide(ELECTRON_NEEDS);
  /** @type {NodeJS.ProcessEnv} */
  const env = { ...process.env };
  // Editors built on Electron leave this set in their terminals.
  delete env.ELECTRON_RUN_AS_NODE;
  return { ...env, ELECTRON_EXEC_PATH: (await findRuntime()).executable };
}

/**
 * Runs a command that opens the window, and explains a refused sandbox.
 * @param {(executable: string, flags: string[]) => readonly string[]} commandFor
 * @param {string} [cwd]
 * @returns {Promise<number>}
 */
export async function runWithWindow(commandFor, cwd) {
  if (!hasDisplay()) {
    throw new SetupError(noDisplay());
  }
  const env = await electronEnvironment();
  // Chromium will not start its sandbox as root. Nobody else goes without it.
  const command = commandFor(env.ELECTRON_EXEC_PATH, IS_ROOT_USER ? ['--no-sandbox'] : []);
  let refused = false;
  const code = await run(command, { env, cwd }, (text) => (refused ||= SANDBOX_FAILURE.test(text)));
  if (refused) say(sandboxRemedy(env.ELECTRON_EXEC_PATH));
  return code;
}

/**
 * Opens the built app, and has it import `files`.
 * @param {string} [dataDir] @param {readonly string[]} [files] @returns {Promise<number>}
 */
export function openApp(dataDir, files = []) {
  // An app that is already running has a working folder of its own.
  const paths = files.map((file) => resolve(file));
  const profile = dataDir === undefined ? [] : [`--data-dir=${resolve(dataDir)}`];
  return runWithWindow((electron, flags) => [electron, ROOT, ...flags, ...profile, ...paths]);
}

/** Names a command that works as it is written, in a checkout or once Boxcars is installed. */
function noDisplay() {
  const command =
    resolve(ROOT) === process.cwd()
      ? 'npx boxcars run examples/teams.csv'
      : `boxcars run "${join(ROOT, 'examples', 'teams.csv')}"`;
  return [
    'There is no display to open the window on. Start Boxcars from a desktop, or under xvfb-run.',
    'The command needs no display. To play a sample tournament:',
    `  ${command} --handicap rating --pdf cup.pdf`,
  ].join('\n');
}

/** @param {string} executable */
function sandboxRemedy(executable) {
  const helper = JSON.stringify(join(dirname(executable), 'chrome-sandbox'));
  return [
    '',
    'This system (Ubuntu 24.04 and later do this) will not let Electron start its sandbox.',
    'Give the sandbox helper the rights it needs, once, then try again:',
    `  sudo chown root:root ${helper} && sudo chmod 4755 ${helper}`,
  ].join('\n');
}
