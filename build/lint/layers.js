// Which folders may import which. `docs/architecture.md` draws the same layers.
import boundaries from 'eslint-plugin-boundaries';
import { fileURLToPath } from 'node:url';

/** @param {string} root @param {string} names */
const inside = (root, names) => names.split(' ').map((name) => `${root}/${name}`);

// Lowest first. A layer may import those before it, and never those after.
const SHARED = inside(
  'src-shared',
  'base dice sports teams match handicap tournament odds records season library files print share ipc',
);
const RENDERER = inside('src-renderer', 'ui state parts features shell');
const MAIN = inside('src-main', 'system store backup recovery window requests');

/** @param {string[]} order @param {string[]} also @returns {[string, string[]][]} */
const stacked = (order, also) =>
  order.map((layer, index) => [layer, [...also, ...order.slice(0, index)]]);

/** Each layer, and those that it may import. */
const ALLOWED = Object.entries({
  ...Object.fromEntries([
    ...stacked(SHARED, []),
    ...stacked(RENDERER, SHARED),
    ...stacked(MAIN, SHARED),
  ]),
  'src-renderer/ui': ['src-shared/base'],
  'src-main/cli': [...SHARED, 'src-main/system'],
});

/** The two files that are in no layer, since they start a program. */
const STARTS = Object.entries({
  'src-renderer/main.ts': [...SHARED, ...RENDERER],
  'src-main/index.ts': [...SHARED, ...MAIN],
});

const MAY_NAME_SPORTS = ['src-main/**', '**/*worker.ts', 'src-renderer/state/sports.ts'];

/** @type {import('eslint').Linter.Config[]} */
export const layers = [
  {
    files: ['src-*/**/*.{ts,svelte}'],
    plugins: { boundaries },
    settings: {
      'import/resolver': fileURLToPath(new URL('resolver.js', import.meta.url)),
      'boundaries/include': ['src-*/**'],
      'boundaries/elements': ALLOWED.map(([layer]) => ({
        type: layer,
        // Each feature is an element of its own, so none may import another.
        pattern: layer === 'src-renderer/features' ? `${layer}/*` : layer,
      })),
      'boundaries/files': STARTS.map(([file]) => ({ category: file, pattern: file })),
    },
    rules: {
      'boundaries/no-unknown-files': 'error',
      'boundaries/dependencies': [
        'error',
        {
          default: 'disallow',
          policies: [
            ...ALLOWED.map(([type, below]) => ({ from: { element: { type } }, below })),
            ...STARTS.map(([categories, below]) => ({ from: { file: { categories } }, below })),
          ]
            .filter(({ below }) => below.length > 0)
            .map(({ from, below }) => ({ from, allow: { to: { element: { type: below } } } })),
        },
      ],
    },
  },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    ignores: MAY_NAME_SPORTS,
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            { group: ['**/built-in'], message: 'Take a Sport or a SportCatalogue as an argument.' },
          ],
        },
      ],
    },
  },
];
