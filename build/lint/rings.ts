// The linters that find rings miss some: they drop a component's type-only imports, or see only
// files and not the folders around them.
import { importsOf, type SourceFiles } from './source-files';

/** For each file or folder, those that it imports, with one import as an example. */
type ImportGraph = Map<string, Map<string, string>>;

/** One message for each ring of imports among files, or among folders at any depth. */
export function findRings(files: SourceFiles): string[] {
  const amongFiles: ImportGraph = new Map();
  const amongFolders: ImportGraph = new Map();
  for (const from of files.keys()) {
    for (const to of importsOf(from, files)) {
      const example = `${from} imports ${to}`;
      link(amongFiles, [from, to], example);
      link(amongFolders, siblingFolders(from, to), example);
    }
  }
  return [...ringsIn(amongFiles), ...ringsIn(amongFolders)];
}

function link(graph: ImportGraph, [from, to]: [string, string], example: string): void {
  if (from !== to) graph.set(from, (graph.get(from) ?? new Map()).set(to, example));
}

/**
 * The two folders at which two paths part: `a/b/` and `a/c/` for `a/b/x/1.ts` and `a/c/2.ts`.
 * The files directly in a folder count together as one more of its subfolders, `a/*`.
 */
function siblingFolders(from: string, to: string): [string, string] {
  const [a, b] = [from.split('/'), to.split('/')];
  const depth = a.findIndex((name, index) => name !== b[index]);
  const folder = (names: string[]): string =>
    [...names.slice(0, depth), depth === names.length - 1 ? '*' : `${names[depth]}/`].join('/');
  return [folder(a), folder(b)];
}

function ringsIn(graph: ImportGraph): string[] {
  const rings: string[] = [];
  const finished = new Set<string>();
  function visit(node: string, trail: readonly string[], examples: readonly string[]): void {
    const start = trail.indexOf(node);
    if (start >= 0) {
      const ring = [...trail.slice(start), node].join(' → ');
      rings.push([`Ring of imports: ${ring}`, ...examples.slice(start)].join('\n  '));
    } else if (!finished.has(node)) {
      for (const [next, example] of graph.get(node) ?? []) {
        visit(next, [...trail, node], [...examples, example]);
      }
      finished.add(node);
    }
  }
  for (const node of graph.keys()) visit(node, [], []);
  return rings;
}
