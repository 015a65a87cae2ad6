import { cpSync, existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { FONT_FILES } from '../src-shared/print/type/font-files';

/** Puts the fonts of the printed sheets in `out/fonts`, where the window and the command share them. */
export function printFonts(): Plugin {
  return {
    name: 'boxcars:print-fonts',
    buildStart() {
      const wanted = new Set(FONT_FILES.flatMap(filesMatching).map((file) => join(file)));
      for (const file of wanted) {
        const [from, to] = [join('node_modules', file), join('out/fonts', file)];
        if (!existsSync(to) || statSync(to).mtimeMs < statSync(from).mtimeMs) cpSync(from, to);
      }
      for (const file of readdirSync('out/fonts', { recursive: true, encoding: 'utf8' })) {
        const path = join('out/fonts', file);
        if (!wanted.has(file) && statSync(path).isFile()) rmSync(path);
      }
    },
  };
}

function filesMatching(pattern: string): string[] {
  const [start = '', end] = basename(pattern).split('*');
  if (end === undefined) return [pattern];
  return readdirSync(join('node_modules', dirname(pattern)))
    .filter((name) => name.startsWith(start) && name.endsWith(end))
    .map((name) => join(dirname(pattern), name));
}
