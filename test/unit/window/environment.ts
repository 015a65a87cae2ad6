import type { Environment } from 'vitest/runtime';

/** Has Svelte's runes compiled as they are for the window. It has no DOM, only an address. */
export default {
  name: 'window',
  viteEnvironment: 'client',
  setup(global) {
    Object.assign(global, { location: { hash: '' }, history: { replaceState() {} } });
    return { teardown() {} };
  },
} satisfies Environment;
