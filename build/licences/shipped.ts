import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { licenceText } from './text';

interface Locked {
  readonly license?: string;
  readonly dependencies?: Readonly<Record<string, string>>;
  readonly devDependencies?: Readonly<Record<string, string>>;
}

export interface Shipped {
  readonly name: string;
  readonly title: string;
  /** What its manifest declares, as an SPDX expression. */
  readonly licence?: string;
  readonly text: string;
}

const SOURCES = ['src-main', 'src-renderer', 'src-shared'];
/** pdfmake's build for browsers holds packages that it does not depend on. Its map names them. */
const PDFMAKE_MAP = 'node_modules/pdfmake/build/pdfmake.js.map';

let shipped: readonly Shipped[] | undefined;

/**
 * Every package that the source names, all that those depend on, and what pdfmake has bundled into
 * itself. That is a little more than ends up in the bundles.
 */
export function shippedPackages(): readonly Shipped[] {
  if (shipped) return shipped;
  const installed = installedPackages();
  const sources: string[] = JSON.parse(read(PDFMAKE_MAP)).sources;
  const within = [...new Set(sources.flatMap(packageOf))]
    .filter((name) => !installed.some((other) => other.name === name))
    .sort()
    .map((name) => ({ name, title: `${name} (within pdfmake)`, text: licenceText({ name }) }));
  return (shipped = [...installed, ...within]);
}

/** The package that a file belongs to, if any. */
export function packageOf(file: string): string[] {
  const name = /.*node_modules\/((@[^/]+\/)?[^/]+)/.exec(file.replaceAll('\\', '/'))?.[1];
  return name ? [name] : [];
}

function installedPackages(): Shipped[] {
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
    .map((path) => describe(path, lock[path]?.license));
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

function describe(folder: string, licence?: string): Shipped {
  const { name, version } = JSON.parse(read(join(folder, 'package.json')));
  const title = `${name} ${version} (${licence ?? 'see below'})`;
  return { name, title, licence, text: licenceText({ name, folder, licence }) };
}
