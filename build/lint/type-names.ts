import ts from 'typescript';
import { scriptOf, type SourceFiles } from './source-files';

/** Every component calls its own properties this. */
const MAY_REPEAT = 'Props';

/** One message for each name that more than one type, interface, class or enum has. */
export function findRepeatedTypeNames(files: SourceFiles): string[] {
  const places = new Map<string, string[]>();
  for (const [path, text] of files) {
    for (const name of typeNamesIn(path, text))
      places.set(name, [...(places.get(name) ?? []), path]);
  }
  return [...places]
    .filter(([name, paths]) => paths.length > 1 && name !== MAY_REPEAT)
    .map(
      ([name, paths]) => `The type name ${name} is declared more than once: ${paths.join(', ')}`,
    );
}

function typeNamesIn(path: string, text: string): string[] {
  const names: string[] = [];
  function visit(node: ts.Node): void {
    // `declare module` and `declare global` describe types whose names are not ours to choose.
    if (ts.isModuleDeclaration(node)) return;
    const declaresType =
      ts.isTypeAliasDeclaration(node) ||
      ts.isInterfaceDeclaration(node) ||
      ts.isClassDeclaration(node) ||
      ts.isEnumDeclaration(node);
    if (declaresType && node.name) names.push(node.name.text);
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('file.ts', scriptOf(path, text), ts.ScriptTarget.Latest));
  return names;
}
