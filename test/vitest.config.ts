import { svelte } from '@sveltejs/vite-plugin-svelte';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const WINDOW_TESTS = 'test/unit/window/*.test.ts';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  plugins: [svelte({ configFile: false })],
  test: {
    setupFiles: ['test/unit/setup.ts'],
    // Vitest empties style sheets, but a saved page holds its own as text.
    css: { include: [/\.css\?raw$/] },
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'node', include: ['test/unit/**/*.test.ts'], exclude: [WINDOW_TESTS] },
      },
      {
        extends: true,
        resolve: { conditions: ['browser'] },
        test: {
          name: 'window',
          include: [WINDOW_TESTS],
          environment: fileURLToPath(new URL('unit/window/environment.ts', import.meta.url)),
        },
      },
    ],
  },
});
