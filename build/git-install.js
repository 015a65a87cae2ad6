import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.js';

/**
 * To install from git, npm runs `npm install` in a temporary clone. If the first command was
 * global, so is that one, and it puts a link to the clone where the package is about to be
 * unpacked; the clone is then deleted. This turns that link back into a folder.
 * @returns {boolean} Whether this was that inner install. npm prepares the package again after it.
 */
export function mendGlobalGitInstall() {
  const { _PACOTE_NO_PREPARE_: preparing, npm_config_global_prefix: prefix } = process.env;
  if (!preparing || !prefix) return false;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'boxcars');
  const isLink = lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink();
  if (!isLink || realpathSync(place) !== realpathSync(ROOT)) return false;
  unlinkSync(place);
  mkdirSync(place);
  return true;
}
