import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

interface Locked {
  readonly version: string;
  readonly license?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export interface Shipped {
  readonly name: string;
  readonly version: string;
  readonly licence: string;
  readonly text: string;
}

const SOURCES = ['src-main', 'src-renderer', 'src-shared'];
const NOTICE_FILE = /^(licen[cs]e|copying|notice|ofl)/i;

/**
 * Every package that the source names, and all that those depend on. That is more than ends up in
 * the bundles, but it includes what pdfmake has already bundled into itself.
 */
export function shippedPackages(): Shipped[] {
  const lock: Record<string, Locked> = JSON.parse(read('package-lock.json')).packages;
  const source = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(ts|svelte|css)$/.test(file))
      .map((file) => read(join(folder, file))),
  ).join('');
  // Electron brings its own notices. Some fonts are named only in part, by a template.
  const isShipped = (name: string): boolean =>
    name !== 'electron' && (/font/.test(name) || new RegExp(`'${name}['/]`).test(source));
  const named = Object.keys(lock['']?.devDependencies ?? {}).filter(isShipped);

  const paths = new Set(named.map((name) => `node_modules/${name}`));
  for (const path of paths) {
    for (const name of Object.keys(lock[path]?.dependencies ?? {})) {
      paths.add(nearest(path, name, lock));
    }
  }
  return [...paths]
    .filter((path) => !path.includes('@types/') && existsSync(path))
    .sort()
    .map((path) => describe(path, lock[path]));
}

/** Writes `out/LICENCES.txt`. */
export function licences(): Plugin {
  return {
    name: 'boxcars:licences',
    buildStart() {
      const notices = shippedPackages().map(
        ({ name, version, licence, text }) => `${name} ${version} (${licence})\n\n${text}`,
      );
      const own = `Boxcars\n\n${read('LICENSE')}\nIt includes the fonts and libraries below.`;
      mkdirSync('out', { recursive: true });
      writeFileSync('out/LICENCES.txt', [own, ...notices].join(`\n\n${'='.repeat(78)}\n`));
    },
  };
}

function read(path: string): string {
  return readFileSync(path, 'utf8');
}

/** Where Node would find `name` from the package at `from`. */
function nearest(from: string, name: string, lock: Record<string, Locked>): string {
  const nested = `${from}/node_modules/${name}`;
  if (nested in lock) return nested;
  const parent = from.lastIndexOf('/node_modules/');
  return parent === -1 ? `node_modules/${name}` : nearest(from.slice(0, parent), name, lock);
}

function describe(path: string, locked: Locked | undefined): Shipped {
  const { name, version, author } = JSON.parse(read(join(path, 'package.json')));
  const texts = readdirSync(path, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(join(path, entry.name)).trim());
  const licence = locked?.license ?? 'see below';
  const by = author ? `By ${author.name ?? author}. ` : '';
  return { name, version, licence, text: texts.join('\n\n') || `${by}Licensed as ${licence}.` };
}
