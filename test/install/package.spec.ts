import { flipFuses, FuseV1Options as Fuse, FuseVersion, getCurrentFuseWire } from '@electron/fuses';
import { test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { App, expect, pdfText, ROOT } from '../e2e/app';
import { MatchPage } from '../e2e/pages/match';
import { PrintPage } from '../e2e/pages/print';
import { filesIn } from '../e2e/pages/storage';

const EXECUTABLE = /(unpacked.(boxcars|Boxcars\.exe)|Boxcars\.app.Contents.MacOS.Boxcars)$/;
const [OFF, ON] = [...'01'].map((state) => state.charCodeAt(0));

const output = mkdtempSync(join(tmpdir(), 'boxcars-package-'));
test.afterAll(() => rmSync(output, { recursive: true, force: true }));

/** Without the variable, the configuration finds the whole runtime and not only its executable. */
const env = { ...process.env, ELECTRON_EXEC_PATH: '' };

test('the Linux desktop entries keep the sandbox, and take our files', () => {
  test.skip(process.platform !== 'linux');
  for (const target of ['AppImage', 'deb']) {
    // This stops at the entry, before electron-builder needs the tools that it must download.
    const script = `
      import { build } from 'electron-builder';
      import config from './build/electron-builder.js';
      await build({
        linux: ['${target}'],
        prepackaged: process.argv[1],
        config: {
          ...config,
          directories: { ...config.directories, output: process.argv[1] },
          extraMetadata: { homepage: 'https://example.invalid' },
        },
        effectiveOptionComputed: async (made) => {
          const { readFileSync } = await import('node:fs');
          console.log(made.desktop ?? made[0].join('\\n') + '\\n' + readFileSync(made[1], 'utf8'));
          return true;
        },
      });`;
    mkdirSync(join(output, target, 'resources'), { recursive: true });
    const args = ['--input-type=module', '--eval', script, join(output, target)];
    const entry = execFileSync(process.execPath, args, { cwd: ROOT, env, encoding: 'utf8' });
    expect(entry).toMatch(/^Exec=(AppRun|\/opt\/Boxcars\/boxcars) %U$/m);
    expect(entry).toMatch(/^MimeType=application\/x-boxcars;application\/x-boxcars-game;$/m);
    if (target === 'deb') expect(entry).toMatch(/^--depends=libgbm1\n--depends=libasound2/m);
  }
});

test('the packaged app is hardened, takes a file, plays a match and saves a PDF', async () => {
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  const config = ['--config', 'build/electron-builder.js', `-c.directories.output=${output}`];
  execFileSync(process.execPath, [builder, '--dir', ...config], { cwd: ROOT, env });
  const files = filesIn(output);
  const executable = files.find((path) => EXECUTABLE.test(path))!;

  expect(await getCurrentFuseWire(executable)).toMatchObject({
    [Fuse.RunAsNode]: OFF,
    [Fuse.EnableNodeOptionsEnvironmentVariable]: OFF,
    [Fuse.EnableNodeCliInspectArguments]: OFF,
    [Fuse.GrantFileProtocolExtraPrivileges]: OFF,
    [Fuse.EnableEmbeddedAsarIntegrityValidation]: ON,
    [Fuse.OnlyLoadAppFromAsar]: ON,
  });
  // Playwright drives main through the inspector, so this throw-away build gets it back.
  await flipFuses(executable, {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: true,
    [Fuse.EnableNodeCliInspectArguments]: true,
  });

  const app = new App([executable]);
  try {
    await app.launch({ files: [join(ROOT, 'test/fixtures/formats/1.boxcars')] });
    const preview = app.page.getByRole('dialog', { name: 'Import' });
    await expect(preview).toContainText(/“1\.boxcars”[^]*Adds /);
    await preview.getByRole('button', { name: 'Cancel' }).click();
    expect(await app.electron.evaluate(({ app }) => app.isPackaged)).toBe(true);
    const match = new MatchPage(app);
    await match.startQuickMatch();
    await match.roll();
    await match.finish();
    const [played] = await match.stored();

    const print = new PrintPage(app);
    await print.open();
    const text = pdfText(await print.save());
    expect(text).toContain(played!.teams.home.name);
    for (const total of Object.values(played!.outcome!.totals)) expect(text).toContain(`${total}`);

    await app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()!.getMenuItemById('licences')!.click(),
    );
    const [licences] = (await app.stubs()).opened;
    expect(readFileSync(licences!, 'utf8')).toMatch(/^dexie .*\(Apache-2\.0\)$/m);
    expect(app.errors).toEqual([]);
  } finally {
    await app.dispose();
  }
});
