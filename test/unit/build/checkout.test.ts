import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'boxcars-checkout-'));
afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

const git = (args: string[], cwd?: string) =>
  execFileSync('git', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
const FILES = git(['ls-files', '-z'])
  .split('\0')
  .filter((file) => existsSync(file));

test('a checkout with Windows’ line endings changes no byte', () => {
  const [source, copy] = [join(folder, 'source'), join(folder, 'copy')];
  const kinds = new Map(FILES.map((file) => [file.replace(/.*[./]/, ''), file]));
  const fixtures = FILES.filter((file) => file.startsWith('test/fixtures/'));
  const files = [...kinds.values(), ...fixtures, 'test/fixtures/from-excel.csv'];
  for (const file of files.slice(0, -1)) cpSync(file, join(source, file));
  writeFileSync(join(source, files.at(-1)!), 'Owls\r\nBears\n');

  const windows = ['-c', 'core.autocrlf=true'];
  git(['init'], source);
  git([...windows, 'add', '--all'], source);
  git([...windows, 'checkout-index', '--all', '--prefix=../copy/'], source);
  const isSame = (file: string) =>
    readFileSync(join(copy, file)).equals(readFileSync(join(source, file)));
  expect(files.filter((file) => !isSame(file))).toEqual([]);
});

test('no import can mean two files where case does not count', () => {
  // `./match.svelte` means `match.svelte.ts`, but on Windows and macOS finds `Match.svelte` first.
  const groups = new Map<string, string[]>();
  for (const file of FILES) {
    const name = file.toLowerCase().replace(/\.[jt]s$/, '');
    groups.set(name, [...(groups.get(name) ?? []), file]);
  }
  expect([...groups.values()].filter((files) => files.length > 1)).toEqual([]);
});
