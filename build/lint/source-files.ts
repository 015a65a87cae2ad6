import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** The text of each source file, by its path from the project's root. */
export type SourceFiles = ReadonlyMap<string, string>;

export function readSourceFiles(roots: readonly string[]): SourceFiles {
  const paths = roots.flatMap((root) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((path) => /\.(ts|svelte)$/.test(path))
      .map((path) => `${root}/${path.replaceAll('\\', '/')}`),
  );
  return new Map(paths.sort().map((path) => [path, readFileSync(path, 'utf8')]));
}

/** A file's TypeScript. For a component, that is its scripts and any `import()` in its markup. */
export function scriptOf(path: string, text: string): string {
  if (!path.endsWith('.svelte')) return text;
  const scripts = text.matchAll(/<script(?:"[^"]*"|[^">])*>(.*?)<\/script>/gs);
  const loads = text.replace(/.*<\/script>/s, '').match(/\bimport\('[^']+'\)/g) ?? [];
  return [...Array.from(scripts, ([, script]) => script), ...loads].join(';\n');
}

/** The source files that one imports, whether for types, values, a worker or by `import()`. */
export function importsOf(path: string, files: SourceFiles): string[] {
  const { importedFiles } = ts.preProcessFile(scriptOf(path, files.get(path) ?? ''));
  return importedFiles
    .map(({ fileName }) => fileName)
    .filter((specifier) => specifier.startsWith('.'))
    .map((specifier) => posix.join(posix.dirname(path), specifier.replace(/\?.*/, '')))
    .flatMap((target) => [target, `${target}.ts`].find((file) => files.has(file)) ?? []);
}
