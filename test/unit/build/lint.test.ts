import { ESLint } from 'eslint';
import { describe, expect, test } from 'vitest';
import { findRings } from '../../../build/lint/rings';
import { findRepeatedTypeNames } from '../../../build/lint/type-names';

const files = (texts: Record<string, string>) => new Map(Object.entries(texts));
const component = (script: string) =>
  `<script lang="ts" generics="T extends Array<string>">${script}</script>`;

describe('layers', () => {
  const eslint = new ESLint();
  async function broken(filePath: string, target: string) {
    const line = `import type { A } from '${target}';`;
    const text = filePath.endsWith('.svelte') ? component(line) : line;
    const [result] = await eslint.lintText(text, { filePath });
    return result!.messages.map(({ ruleId }) => ruleId).filter((id) => !id?.includes('unused'));
  }

  test.each([
    ['src-shared/base/a.ts', '../dice/seeded'],
    ['src-shared/sports/core/a.ts', '../../teams/team'],
    ['src-renderer/ui/A.svelte', '../state/sports'],
    ['src-renderer/ui/A.svelte', '../../src-shared/teams/team'],
    ['src-renderer/parts/dice/A.svelte', '../../features/teams/TeamRow.svelte'],
    ['src-renderer/parts/dice/a.ts', '../../features/print/pdf.worker?worker'],
    ['src-renderer/features/home/A.svelte', '../teams/TeamRow.svelte'],
    ['src-renderer/features/home/a.ts', '../records/history-loader.svelte'],
    ['src-main/system/a.ts', '../store/page'],
    ['src-main/requests/a.ts', '../index'],
    ['src-main/cli/a.ts', '../store/page'],
    ['src-main/index.ts', './cli/index'],
  ])('%s may not import %s', async (file, target) => {
    expect(await broken(file, target)).toEqual(['boundaries/dependencies']);
  });

  test.each([
    ['src-shared/teams/a.ts', '../dice/seeded'],
    ['src-renderer/features/teams/more/A.svelte', '../TeamRow.svelte'],
    ['src-renderer/features/home/a.worker.ts', '../../../src-shared/sports/built-in'],
    ['src-main/index.ts', './store/page'],
  ])('%s may import %s', async (file, target) => {
    expect(await broken(file, target)).toEqual([]);
  });

  test('only an entry point names the sports', async () => {
    expect(await broken('src-renderer/shell/A.svelte', '../../src-shared/sports/built-in')).toEqual(
      ['@typescript-eslint/no-restricted-imports'],
    );
  });

  test.each(['src-shared/other/a.ts', 'src-main/a.ts'])('%s is in no layer', async (file) => {
    expect(await broken(file, 'zod')).toEqual(['boundaries/no-unknown-files']);
  });
});

describe('rings', () => {
  test.each([
    component("import type { B } from './b';"),
    component("import B from './b?worker';"),
    `${component('')}{#await import('./b')}{/await}`,
  ])('among files: %s', (text) => {
    const rings = findRings(files({ 's/A.svelte': text, 's/b.ts': "import './A.svelte';" }));
    expect(rings).toEqual([expect.stringContaining('s/A.svelte → s/b.ts → s/A.svelte')]);
  });

  test.each([
    [
      's/a/ → s/b/ → s/a/',
      {
        's/a/x/1.ts': "import '../../b/y/2';",
        's/b/y/2.ts': '',
        's/b/z/3.ts': "import '../../a/w/4';",
        's/a/w/4.ts': '',
      },
    ],
    [
      's/* → s/a/ → s/*',
      { 's/1.ts': "import './a/2';", 's/a/2.ts': "import '../3';", 's/3.ts': '' },
    ],
  ])('among folders: %s', (ring, texts) => {
    expect(findRings(files(texts))).toEqual([expect.stringContaining(ring)]);
  });
});

test('a type name is declared once, Props aside', () => {
  const repeated = findRepeatedTypeNames(
    files({
      'A.svelte': component('interface Props {} type Row = 1;'),
      'B.svelte': component('interface Props {}'),
      'c.ts': 'export class Row {}',
    }),
  );
  expect(repeated).toEqual([expect.stringMatching(/Row .*A\.svelte, c\.ts/)]);
});
