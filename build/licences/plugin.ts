import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { packageOf, shippedPackages } from './shipped';

/** Writes `out/LICENCES.txt`. */
export function licences(): Plugin {
  return {
    name: 'boxcars:licences',
    buildStart() {
      const notices = shippedPackages().map(({ title, text }) => `${title}\n\n${text}`);
      const licence = readFileSync('LICENSE', 'utf8');
      const own = `Boxcars\n\n${licence}\nIt includes the fonts and libraries below.`;
      mkdirSync('out', { recursive: true });
      writeFileSync('out/LICENCES.txt', [own, ...notices].join(`\n\n${'='.repeat(78)}\n`));
    },
  };
}

/** Stops a build that bundles a package which `out/LICENCES.txt` leaves out. */
export function onlyLicensed(): Plugin {
  return {
    name: 'boxcars:only-licensed',
    generateBundle(_, bundle) {
      const listed = new Set(shippedPackages().map(({ name }) => name));
      const files = Object.values(bundle).flatMap((output) =>
        output.type === 'chunk' ? output.moduleIds : output.originalFileNames,
      );
      const missing = new Set(files.flatMap(packageOf).filter((name) => !listed.has(name)));
      if (missing.size > 0) this.error(`Bundled with no licence text: ${[...missing].join(', ')}.`);
    },
  };
}
