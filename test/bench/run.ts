import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

// Runs every *.bench.ts here, or those named. Each has a process of its own, so that none
// inherits another's heap or compiled code.
const SUFFIX = '.bench.ts';
const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length))
  .sort();
const named = process.argv.slice(2).map((name) => name.replace(/^.*[\\/]|\.bench\.ts$/g, ''));
const unknown = named.find((name) => !all.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called “${unknown}”. There are: ${all.join(', ')}.`);
  process.exit(2);
}

const failed = (named.length > 0 ? named : all).filter((name) => {
  console.log(`\n${name}`);
  const file = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  const flags = ['--expose-gc', '--import', 'tsx'];
  return spawnSync(process.execPath, [...flags, file], { stdio: 'inherit' }).status !== 0;
});
console.log(failed.length > 0 ? `\nMissed or failed: ${failed.join(', ')}` : '\nAll targets met.');
process.exitCode = failed.length > 0 ? 1 : 0;
