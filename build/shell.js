import { spawn, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const IS_ROOT_USER = process.getuid?.() === 0;

/** A problem with the machine, whose message says how to mend it. */
export class SetupError extends Error {}

/** Standard error, so that it never mixes with what a command prints. @param {string} text */
export function say(text) {
  process.stderr.write(`${text}\n`);
}

/** @param {string} program @returns {boolean} */
export function onPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((at) => existsSync(join(at, program)));
}

/**
 * Runs a program on this terminal.
 * @param {readonly string[]} command
 * @param {import('node:child_process').SpawnOptions} [options]
 * @param {(text: string) => void} [overhear] Also given whatever goes to standard error.
 * @returns {Promise<number>} Its exit code.
 */
export function run([program = '', ...args], options = {}, overhear) {
  return new Promise((resolve, reject) => {
    const stdio = /** @type {const} */ (['inherit', 'inherit', overhear ? 'pipe' : 'inherit']);
    const child = spawn(program, args, { stdio: [...stdio], ...options });
    child.stderr?.on('data', (chunk) => {
      process.stderr.write(chunk);
      overhear?.(String(chunk));
    });
    const forward = () => child.kill();
    process.once('SIGTERM', forward);
    child.on('error', (error) => reject(new SetupError(`Cannot run ${program}: ${error.message}`)));
    child.on('close', (code) => {
      process.off('SIGTERM', forward);
      resolve(code ?? 1);
    });
  });
}

/**
 * What a program prints, or null if it fails.
 * @param {readonly string[]} command
 * @returns {string | null}
 */
export function outputOf([program = '', ...args]) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return status === 0 ? stdout : null;
}

/** Ends with the task's exit code, and shows a set-up problem without a stack trace.
 * @param {() => Promise<number>} task */
export async function finishWith(task) {
  try {
    process.exitCode = await task();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    say(error.message);
    process.exitCode = 1;
  }
}
