// The npm scripts that need more than one command. Only Node's own modules are imported, because
// this runs before anything is installed.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mendGlobalGitInstall } from './git-install.js';
import { electronEnvironment, runWithWindow } from './launch.js';
import { finishWith, ROOT, run, say, SetupError } from './shell.js';
import { PDF_NEEDS, provide, withDisplay } from './system.js';

/** @typedef {(args: string[]) => Promise<number>} Task */

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(join(ROOT, path), 'utf8'));

/** A package's program, run without a shell so that it works alike on every system.
 * @param {string} name @param {string} [program] */
function tool(name, program = name) {
  const { bin } = readJson(`node_modules/${name}/package.json`);
  const script = typeof bin === 'string' ? bin : bin[program];
  return [process.execPath, join(ROOT, 'node_modules', name, script)];
}

/** @param {readonly string[]} command */
const runHere = (command) => run(command, { cwd: ROOT });

/** Whether every package that we name is there, at the version in the lock file. */
function isInstalled() {
  const locked = readJson('package-lock.json').packages;
  return Object.keys(locked[''].devDependencies).every((name) => {
    const path = `node_modules/${name}`;
    const manifest = `${path}/package.json`;
    return existsSync(join(ROOT, manifest)) && readJson(manifest).version === locked[path].version;
  });
}

/** @type {Task} */
async function install() {
  if (isInstalled()) return 0;
  const npm = process.env.npm_execpath;
  if (!npm) throw new SetupError('The packages are not installed. Run: npm ci');
  say('Installing packages…');
  // The flags undo settings inherited from a global or production install.
  const flags = ['--include=dev', '--global=false', '--ignore-scripts', '--no-audit', '--no-fund'];
  // On Node 20, npm would fill the screen with warnings about packages that work there.
  return runHere([process.execPath, npm, 'ci', '--loglevel=error', ...flags]);
}

/** @type {Task} */
function build() {
  say('Building…');
  return runHere([...tool('electron-vite'), 'build', '--logLevel', 'warn']);
}

/** @param {readonly string[]} command Something that starts Electron itself. */
async function drive(command) {
  await provide(PDF_NEEDS);
  return run(await withDisplay(command), { cwd: ROOT, env: await electronEnvironment() });
}

/** @type {Task} */
async function unit() {
  await provide(PDF_NEEDS);
  return runHere([...tool('vitest'), 'run', '--config', 'test/vitest.config.ts']);
}

/** @param {'app' | 'install'} project @returns {Task} */
function playwright(project) {
  const config = ['--config', 'test/playwright.config.ts', `--project=${project}`];
  return (args) => drive([...tool('@playwright/test', 'playwright'), 'test', ...config, ...args]);
}

/** @type {Task} */
function makeInstallers(args) {
  const config = ['--config', 'build/electron-builder.js', '--publish', 'never'];
  return runHere([...tool('electron-builder'), ...config, ...args]);
}

/** @type {Task} */
function open(args) {
  return run([process.execPath, join(ROOT, 'build', 'boxcars.js'), ...args]);
}

/** @type {Task} */
function dev() {
  const command = [...tool('electron-vite'), 'dev', '--watch'];
  return runWithWindow((_, flags) => [...command, '--', ...flags], ROOT);
}

/** @type {Record<string, readonly Task[]>} */
const TASKS = {
  build: [build],
  start: [install, build, open],
  dev: [install, dev],
  test: [install, build, unit, playwright('app')],
  e2e: [build, playwright('app')],
  'e2e-built': [playwright('app')],
  'test-install': [install, build, playwright('install')],
  prepare: [install, build],
  package: [install, build, makeInstallers],
  bench: [install, build, (args) => drive([...tool('tsx'), 'test/bench/run.ts', ...args])],
};

await finishWith(async () => {
  const [name = '', ...args] = process.argv.slice(2);
  const steps = TASKS[name];
  if (!steps) throw new SetupError(`Name a task: ${Object.keys(TASKS).join(', ')}.`);
  // The versions that can `require` a module are exactly those that the tools run on.
  if (!process.features.require_module) {
    throw new SetupError(
      `Boxcars needs Node 20.19, or 22.12 or later. This is ${process.version}.`,
    );
  }
  if (name === 'prepare' && mendGlobalGitInstall()) return 0;
  for (const step of steps) {
    const code = await step(args);
    if (code !== 0) return code;
  }
  return 0;
});
