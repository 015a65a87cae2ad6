import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openApp } from '../../../build/launch.js';
import { run } from '../../../build/shell.js';
import { hasDisplay } from '../../../build/system.js';
import { boxcars, folder } from '../cli/boxcars';

vi.mock('../../../build/system.js');
vi.mock('../../../build/shell.js', async (original) => ({
  ...(await original<object>()),
  run: vi.fn(async () => 0),
  say: () => {},
}));

beforeEach(() => void vi.stubEnv('ELECTRON_EXEC_PATH', process.execPath));
afterEach(() => void vi.unstubAllEnvs());

test('files reach the app by their whole paths', async () => {
  vi.mocked(hasDisplay).mockReturnValue(true);
  const file = 'test/fixtures/formats/1.boxcars';
  await openApp('here', [file]);
  const [command] = vi.mocked(run).mock.lastCall!;
  expect(command.slice(-2)).toEqual([`--data-dir=${resolve('here')}`, resolve(file)]);
});

test('with no display it offers a command that runs without a warning', async () => {
  vi.mocked(hasDisplay).mockReturnValue(false);
  const { message } = await openApp().catch((error) => error);
  const [, line] = /npx boxcars (.+)/.exec(message)!;
  expect(await boxcars(line!.replace('cup.pdf', resolve(folder, 'cup.pdf')))).toEqual({
    code: 0,
    stdout: expect.stringMatching(/16 teams\nBy rating[^]*Champion: /),
    stderr: '',
  });
});

test('a Node that is too old is named before anything is installed', () => {
  const args = ['--no-experimental-require-module', 'build/tasks.js', 'build'];
  expect(spawnSync(process.execPath, args, { encoding: 'utf8' })).toMatchObject({
    status: 1,
    stderr: `Boxcars needs Node 20.19, or 22.12 or later. This is ${process.version}.\n`,
  });
});
