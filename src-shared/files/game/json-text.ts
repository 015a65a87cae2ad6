import {
  createScanner,
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { ok, refuse, type Result } from '../../base/result';
import type { RulePath } from '../../sports/definition/game-definition';
import { quoted } from '../text/remark';

/** JSON that a person may have edited, with the way back from a value to its line. */
export interface JsonText {
  readonly value: unknown;
  /** The line of the value at a path, or else of the nearest one that holds it. */
  lineOf(path: RulePath): number;
}

/** The parser calls itself for each bracket, so very deep text would overflow the stack. */
const MOST_DEPTH = 32;

const CAUSES: Readonly<Record<string, string>> = {
  InvalidSymbol: 'This is not JSON. Words go in straight double quotes, like "this".',
  InvalidNumberFormat: 'This number is not written as JSON has them, like 2 or 1.5.',
  PropertyNameExpected: 'A name in double quotes should come here.',
  ValueExpected: 'A value is missing.',
  ColonExpected: 'A colon is missing after the name.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing. The file may have been cut short.',
  CloseBracketExpected: 'A closing ] is missing. The file may have been cut short.',
  EndOfFileExpected: 'The file should end before this.',
  UnexpectedEndOfString: 'A closing quote is missing.',
};

/** Comments and a comma after the last item are allowed. A name given twice is not. */
export function parseJsonText(text: string): Result<JsonText> {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  if (isTooDeep(text)) return refuse(`Its brackets go more than ${MOST_DEPTH} deep.`);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error || !root) {
    const { offset = 0, length = 0 } = error ?? {};
    const found = text.slice(offset, offset + length);
    const cause = error && CAUSES[printParseErrorCode(error.error)];
    const place = `Line ${lineAt(offset)}${found.trim() && `, at ${quoted(found)}`}`;
    return refuse(`${place}: ${cause ?? 'This cannot be read as JSON.'}`);
  }
  const twice = repeatedName(root);
  if (twice) return refuse(`Line ${lineAt(twice.offset)}: ${quoted(twice.value)} is given twice.`);

  function lineOf(path: RulePath): number {
    const node = root && findNodeAtLocation(root, [...path]);
    return node ? lineAt(node.offset) : lineOf(path.slice(0, -1));
  }
  return ok({ value: getNodeValue(root), lineOf });
}

function isTooDeep(text: string): boolean {
  const scanner = createScanner(text, true);
  for (let depth = 0; scanner.getPosition() < text.length;) {
    scanner.scan();
    const token = text.charAt(scanner.getTokenOffset());
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth = Math.max(depth - 1, 0);
    if (depth > MOST_DEPTH) return true;
  }
  return false;
}

function repeatedName({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const name = type === 'object' ? child.children?.[0] : undefined;
    if (name && seen.has(name.value)) return name;
    seen.add(name?.value);
    const within = repeatedName(child);
    if (within) return within;
  }
  return undefined;
}
