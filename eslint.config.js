import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';
import { layers } from './build/lint/layers.js';

const forbidImports = (group, message) => ({
  'no-restricted-imports': ['error', { patterns: [{ group, message }] }],
});
const nodeAndElectron = ['node:*', 'electron', ...builtinModules.map((name) => `/${name}`)];

export default defineConfig(
  { ignores: ['out/', 'dist/', 'test-results/'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  layers,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: { eqeqeq: 'error', 'no-alert': 'error' },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src-*/**', 'build/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['src-main/**'],
    rules: forbidImports(['**/src-renderer/**'], 'Main and the window share only src-shared.'),
  },
  {
    files: ['src-renderer/**'],
    rules: forbidImports(
      ['**/src-main/**', ...nodeAndElectron],
      'The window is sandboxed, and shares only src-shared with main.',
    ),
  },
  {
    files: ['src-shared/**'],
    rules: {
      ...forbidImports(
        ['**/src-main/**', '**/src-renderer/**', 'svelte', 'dexie', ...nodeAndElectron],
        'src-shared is pure: no DOM, Node or Electron.',
      ),
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'navigator', 'localStorage', 'indexedDB', 'fetch', 'self'],
        ...['process', 'Buffer', 'crypto', 'performance', 'setTimeout', 'setInterval', 'console'],
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take a seed.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Take the time as an argument.',
        },
      ],
    },
  },
);
