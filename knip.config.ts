import type { KnipConfig } from 'knip';
import { scriptOf } from './build/lint/source-files';

/** Knip finds files, exports and packages that nothing uses. */
export default {
  entry: [
    'src-main/index.ts',
    'src-main/cli/index.ts',
    'src-main/**/preload.ts',
    'src-main/store/page.ts',
    'src-renderer/main.ts',
    'build/electron-builder.js',
    'electron.vite.config.ts',
    'test/*.config.ts',
    'test/**/*.{test,spec,bench}.ts',
    'test/bench/run.ts',
    'test/bench/app/{blank.js,probe.cjs}',
  ],
  project: ['{src-*,build,test}/**/*.{ts,js,cjs,svelte,css}'],
  compilers: {
    // Knip's own reader of components misses what they load with `import()`. A component's
    // exported functions are called through `bind:this`, which it cannot follow.
    svelte: (text) => scriptOf('.svelte', text).replace(/export (?=(async )?function)/g, ''),
    css: (text) => (text.match(/(?<=@)import [^;]+;/g) ?? []).join('\n'),
  },
  // A type that an exported function takes or returns may be exported with it.
  ignoreExportsUsedInFile: { interface: true, type: true },
  // The fonts for print are copied by path, from the list in `print/type/font-files.ts`.
  ignoreDependencies: [/^@expo-google-fonts\//, /^@fontsource.*\/(noto|ibm)-/],
} satisfies KnipConfig;
