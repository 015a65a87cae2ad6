import { expect, test } from '@playwright/test';
import { execFileSync, execSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { pdfText, ROOT } from '../e2e/app';
import { filesIn } from '../e2e/pages/storage';

const WINDOWS = process.platform === 'win32';

/** A person's own terminal has none of what `npm run` and our scripts add. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|ELECTRON_EXEC_PATH)/.test(name),
  ),
);

let folder: string;
test.beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'boxcars-install-'))));
test.afterEach(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));

function run(program: string, args: string[], cwd = folder) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

function npm(args: string[], cwd?: string) {
  return run(process.execPath, [process.env.npm_execpath!, ...args, '--no-audit'], cwd);
}

/** With no display, the message ends in a command, which must work as it is written. */
function runWhatIsOffered(program: string, bin: string) {
  const bare = { ...env, DISPLAY: '', WAYLAND_DISPLAY: '', PATH: bin + delimiter + env.PATH };
  const options = { cwd: folder, env: bare, encoding: 'utf8' } as const;
  const { stderr } = spawnSync(program, [], options);
  expect(stderr).toContain('There is no display');
  expect(execSync(stderr.trim().split('\n').at(-1)!, options)).toContain('Champion: ');
}

async function installAndUse(source: string) {
  const prefix = join(folder, 'prefix');
  npm(['install', '--global', '--prefix', prefix, '--prefer-offline', source]);
  // Windows gets a batch file, which needs a shell; this is the script that it runs.
  const [program, ...first] = WINDOWS
    ? [process.execPath, join(prefix, 'node_modules/boxcars/build/boxcars.js')]
    : [join(prefix, 'bin/boxcars')];

  writeFileSync(join(folder, 'teams.txt'), 'Owls\nBears\n山猫\n');
  const verb = ['run', 'teams.txt', '--seed', '7', '--json', '--pdf', 'cup.pdf'];
  const { champion, matches } = JSON.parse(run(program!, [...first, ...verb]));
  expect(matches).toHaveLength(2);
  expect(pdfText(join(folder, 'cup.pdf'))).toContain(champion);

  expect(run(program!, [...first, '--version']).trim()).toBe(manifest.version);
  if (process.platform === 'linux') runWhatIsOffered(program!, join(prefix, 'bin'));

  const profile = join(folder, 'profile');
  const app = spawn(program!, [...first, '--data-dir', profile], { cwd: folder, env });
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));
  const ended = once(app, 'exit');
  try {
    const opened = () => filesIn(join(profile, 'IndexedDB')).length > 0 || said;
    await expect.poll(opened, { timeout: 300_000 }).toBe(true);
  } finally {
    // Windows has no signal that the launcher could pass on to Electron.
    if (WINDOWS) run('taskkill', ['/pid', `${app.pid}`, '/t', '/f']);
    else app.kill();
    await ended;
  }
  // Only a window that was open, and closed in good order, leaves this.
  if (!WINDOWS) expect(readdirSync(profile)).toContain('window.json');
}

test('a global install of the packed package opens the app and runs the verbs', async () => {
  npm(['pack', '--pack-destination', folder], ROOT);
  await installAndUse(join(folder, readdirSync(folder)[0]!));
});

test('so does a global install from a git URL', async () => {
  // A repository of the files as they stand, so that what is not yet committed is tested too.
  const repository = join(folder, 'boxcars');
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT);
  for (const file of files.split('\0').filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid'];
  run('git', ['init', '--quiet'], repository);
  run('git', ['add', '--all'], repository);
  run('git', [...author, 'commit', '--quiet', '--message', 'Boxcars'], repository);
  await installAndUse(`git+${pathToFileURL(repository)}`);
});
