#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { finishWith, SetupError } from './shell.js';

const COMMAND = new URL('../out/main/cli.js', import.meta.url);

/**
 * The verbs need no Electron, so it is looked for only here.
 * @param {string} [dataDir] @param {readonly string[]} [files]
 */
async function openApp(dataDir, files) {
  return (await import('./launch.js')).openApp(dataDir, files);
}

await finishWith(async () => {
  if (!existsSync(COMMAND)) throw new SetupError('Boxcars is not built yet. Run: npm run build');
  const { main } = await import(COMMAND.href);
  return main(process.argv.slice(2), openApp);
});
