import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, it } from 'vitest';
import { onlyLicensed } from '../../../build/licences/plugin';
import { shippedPackages } from '../../../build/licences/shipped';
import { licenceText } from '../../../build/licences/text';
import { FONT_FILES } from '../../../src-shared/print/type/font-files';

const MIT = readFileSync('LICENSE', 'utf8');
const texts = new Map(shippedPackages().map(({ name, text }) => [name, text]));

const temporary = mkdtempSync(join(tmpdir(), 'boxcars-licences-'));
afterAll(() => rmSync(temporary, { recursive: true, force: true }));

function folderOf(files: Record<string, string>) {
  const folder = mkdtempSync(join(temporary, 'package-'));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

it('has the licence of every font, and of libraries within libraries', () => {
  for (const file of FONT_FILES) {
    expect(texts.get(file.split('/').slice(0, 2).join('/'))).toContain('SIL OPEN FONT LICENSE');
  }
  for (const name of ['svelte', 'pdfmake', 'pdfkit', 'dfa', 'core-js', 'buffer']) {
    expect(texts.get(name), name).toContain('Permission is hereby granted');
  }
  expect(texts.get('brotli')).toMatch(/Devon Govett[^]*Google[^]*Apache License/);
  expect(texts.has('vitest')).toBe(false);
});

it('keeps no text for a package that is not shipped', () => {
  const kept = readdirSync('build/licences/texts').map((file) => file.replace(/\.txt$/, ''));
  expect(kept.filter((name) => !texts.has(name))).toEqual([]);
});

it.each([
  ['no file', 'MIT', {}],
  ['only the name', 'MIT', { LICENSE: 'MIT' }],
  ['half the text', 'MIT', { LICENSE: MIT.slice(0, 600) }],
  ['one licence of two', '(MIT AND OFL-1.1)', { LICENSE: MIT }],
  ['nothing declared', undefined, { LICENSE: 'All rights reserved.' }],
])('refuses a package with %s', (_, licence, files) => {
  expect(() => licenceText({ name: 'dice', folder: folderOf(files), licence })).toThrow(
    'dice is shipped without the full text of its licence. Put that in build/licences/texts/dice.txt.',
  );
});

it('refuses a licence that is not permissive, unless there is a choice', () => {
  const dice = { name: 'dice', folder: folderOf({ 'LICENSE.md': MIT }) };
  expect(() => licenceText({ ...dice, licence: 'GPL-3.0' })).toThrow('dice is under GPL-3.0');
  expect(licenceText({ ...dice, licence: '(GPL-3.0 OR MIT)' })).toBe(MIT.trim());
});

it('stops a build that bundles a package which is not listed', async () => {
  const root = folderOf({
    'main.js': "import '@odd/dice'; import 'zod';",
    'node_modules/@odd/dice/index.js': 'console.log(6);',
    'node_modules/zod/index.js': 'console.log(1);',
  });
  const bundling = build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [onlyLicensed()],
    build: { write: false, rolldownOptions: { input: join(root, 'main.js') } },
  });
  await expect(bundling).rejects.toThrow('Bundled with no licence text: @odd/dice.');
});
