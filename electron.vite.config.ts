import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { printFonts } from './build/fonts';
import { licences, onlyLicensed } from './build/licences/plugin';

/** Electron 41 is the oldest runtime that Boxcars runs on. */
const CHROME = 'chrome146';
const DEV_PORT = 5183;

const compact = { minify: true, reportCompressedSize: false, chunkSizeWarningLimit: 4000 };

const checks = { pluginTimings: false };

export default defineConfig({
  main: {
    plugins: [printFonts(), licences(), onlyLicensed()],
    // The Node builds of these do not survive bundling: unicode-properties reads a file beside
    // itself, and fflate declares a `require` of its own.
    resolve: { alias: { '#binary-trie': './binaryTrie.browser.js', fflate: 'fflate/browser' } },
    build: {
      ...compact,
      // The command is built here too, and runs on plain Node.
      target: 'node20.19',
      rolldownOptions: {
        input: { index: 'src-main/index.ts', cli: 'src-main/cli/index.ts' },
        checks,
        preserveEntrySignatures: 'exports-only',
        // Every chunk finds the fonts at ../fonts.
        output: { format: 'es', chunkFileNames: '[name]-[hash].js' },
      },
    },
  },
  preload: {
    plugins: [onlyLicensed()],
    build: {
      ...compact,
      rolldownOptions: {
        checks,
        input: { window: 'src-main/window/preload.ts', store: 'src-main/store/preload.ts' },
        // A sandboxed preload must be CommonJS.
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: '.',
    plugins: [svelte({ configFile: false }), onlyLicensed()],
    worker: { format: 'es', plugins: () => [onlyLicensed()], rolldownOptions: { checks } },
    // The pages stay on app:// in development, so the reloader must be told where to connect.
    server: { port: DEV_PORT, strictPort: true, hmr: { host: 'localhost', clientPort: DEV_PORT } },
    build: {
      ...compact,
      target: CHROME,
      modulePreload: { polyfill: false },
      assetsInlineLimit: 0,
      rolldownOptions: {
        checks,
        input: { window: 'src-renderer/index.html', store: 'src-main/store/index.html' },
      },
    },
  },
});
