// Tells eslint-plugin-boundaries which file an import means. Its own resolver loses Vite's
// `./sum.worker?worker`, and so would let a worker be imported from any layer.
import { existsSync } from 'node:fs';
import { join } from 'node:path';

export const interfaceVersion = 2;

/** @param {string} specifier @param {string} importer */
export function resolve(specifier, importer) {
  if (!specifier.startsWith('.')) return { found: false };
  const target = join(importer, '..', specifier.replace(/\?.*/, ''));
  const path = [`${target}.ts`, join(target, 'index.ts'), target].find(existsSync);
  return { found: path !== undefined, path };
}
