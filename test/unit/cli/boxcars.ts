import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, vi } from 'vitest';
import { main } from '../../../src-main/cli';

export const folder = mkdtempSync(join(tmpdir(), 'boxcars-command-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

export function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Splits on spaces, but for those in `folder`, which on Windows holds the person's name. */
function wordsOf(line: string) {
  const words = line.replaceAll(folder, '\0').split(' ');
  return words.map((word) => word.replaceAll('\0', () => folder));
}

/** Runs the command in this process. `line` is split into words; `more` is passed as it is. */
export async function boxcars(line: string, ...more: string[]) {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text, done) => {
      printed[name] += text;
      (done as unknown as () => void)();
      return true;
    }),
  );
  try {
    const code = await main([...wordsOf(line), ...more], () => Promise.reject(new Error('app')));
    return { code, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

export async function json(line: string, ...more: string[]) {
  const { code, stdout, stderr } = await boxcars(line, ...more, '--json');
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** The message of a command that must fail in the documented way. */
export async function refusal(line: string, ...more: string[]) {
  const { code, stdout, stderr } = await boxcars(line, ...more);
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toMatch(/^error: .+\n$/);
  return stderr;
}
