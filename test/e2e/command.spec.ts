import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { xlsx } from '../unit/files/xlsx';
import { pdfText, ROOT } from './app';

/** The built command, on plain Node. */

const BIN = join(ROOT, 'build/boxcars.js');
const HOSTILE = ['<img src=x onerror=alert(1)>', '=1+1', '__proto__', 'BYE', '../x'];
const FULL_FIELD = Array.from({ length: 4096 }, (_, index) => `Team ${index + 1}`).join('\n');

function boxcars(args: string[], input?: string) {
  const cwd = test.info().outputDir;
  mkdirSync(cwd, { recursive: true });
  return spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
}

test('a workbook becomes a PDF that has every score, and hostile names as text', () => {
  const teams = test.info().outputPath('teams.xlsx');
  writeFileSync(teams, xlsx({ Teams: [['Team'], ...HOSTILE.map((name) => [name])] }));
  const { status, stdout, stderr } = boxcars(['run', teams, '--json', '--pdf', 'cup.pdf']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const { matches } = JSON.parse(stdout);
  expect(matches).toHaveLength(4);
  const text = pdfText(test.info().outputPath('cup.pdf'));
  for (const name of HOSTILE) expect(text).toContain(name);
  for (const { scoreline } of matches) {
    for (const score of scoreline.split('-')) expect(text).toMatch(new RegExp(`\\b${score}\\b`));
  }
});

test('a full field from standard input comes out whole through a pipe', () => {
  const { stdout } = boxcars(['run', '-', '--json'], FULL_FIELD);
  expect(JSON.parse(stdout).matches).toHaveLength(4095);
});

test('a reader that stops early is not an error', async () => {
  const child = spawn(process.execPath, [BIN, 'run', '-', '--json']);
  let stderr = '';
  child.stderr.on('data', (text) => (stderr += text));
  child.stdout.once('data', () => child.stdout.destroy());
  child.stdin.end(FULL_FIELD);
  const [status] = await once(child, 'close');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});

for (const flag of ['--csv', '--standings-csv', '--html']) {
  test(`${flag} ends quietly when its pipe is closed`, () => {
    test.skip(process.platform === 'win32', 'There is no /dev/stdout.');
    const line = `"$0" "$1" run - ${flag} /dev/stdout | head -c 1; exit \${PIPESTATUS[0]}`;
    const { status, stderr } = spawnSync('bash', ['-c', line, process.execPath, BIN], {
      input: FULL_FIELD,
      encoding: 'utf8',
    });
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  });
}

test('a mistake is one line on standard error, with exit code 2', () => {
  expect(boxcars(['match', '--pdf', 'missing/game.pdf'])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'error: Cannot write “missing/game.pdf”: there is no such file or folder.\n',
  });
});
