import type { z } from 'zod';
import { counted, listed } from '../../base/words';
import type { GameNote, RulePath } from './game-definition';
import { fieldNote, quoted, valueAt } from './places';

type SchemaIssue = z.core.$ZodIssue;

const KINDS = new Map([
  ['string', 'text'],
  ['number', 'a number'],
  ['boolean', 'true or false'],
  ['array', 'a list'],
  ['object', 'a set of named parts, in { }'],
]);

/** Puts the schema's objections to `given` into plain words. */
export function shapeProblems(
  given: unknown,
  issues: readonly SchemaIssue[],
  within: RulePath = [],
): GameNote[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path.filter((key) => typeof key !== 'symbol')];
    const value = valueAt(given, path);
    const meant = issue.code === 'invalid_union' ? likeliest(issue.errors) : undefined;
    if (meant && value !== undefined) return shapeProblems(given, meant, path);
    const note = fieldNote(
      given,
      path,
      value === undefined ? absence(issue) : objection(issue, value, path),
    );
    // The note is about the whole, but a file's reader should point at the part that is not known.
    const unknown = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
    return { ...note, path: [...note.path, ...unknown] };
  });
}

/** Of the forms that a value may take, the objections to the one that it comes nearest. */
function likeliest(forms: readonly (readonly SchemaIssue[])[]): readonly SchemaIssue[] | undefined {
  function distance(issues: readonly SchemaIssue[]): number {
    return issues.reduce((all, issue) => {
      if (issue.path.length > 0) return all + 1;
      if (issue.code === 'invalid_union') return all + Math.min(...issue.errors.map(distance));
      const otherKind = issue.code === 'invalid_type' || issue.code === 'invalid_value';
      return all + (otherKind ? 1e6 : issue.code === 'unrecognized_keys' ? 2 : 1);
    }, 0);
  }
  return forms.toSorted((a, b) => distance(a) - distance(b))[0];
}

function choices(values: readonly unknown[]): string {
  return listed(
    values.map((allowed) => `“${String(allowed)}”`),
    'or',
  );
}

function absence(issue: SchemaIssue): string {
  const open = issue.code === 'invalid_value' && issue.values.length > 1;
  return open ? `is missing. It can be ${choices(issue.values)}` : 'is missing';
}

function objection(issue: SchemaIssue, value: unknown, path: RulePath): string {
  const bare = typeof value === 'string' && /^(\d{1,9}|true|false)$/.test(value);
  if (
    bare &&
    issue.code === 'invalid_type' &&
    issue.expected === (/\d/.test(value) ? 'number' : 'boolean')
  ) {
    return `must be written with no quotes: ${value}, not "${value}"`;
  }
  const notObject = issue.code === 'invalid_value' || issue.code === 'invalid_type';
  if (notObject && path.at(-1) === 'when') {
    return 'must be like { "total": 7 }, { "total": 7, "upTo": 9 } or { "faces": [1, 2] }, or one of “doubles”, “all-alike”, “odd”, “even” and “else”';
  }
  const found = typeof value === 'string' ? quoted(value) : typeof value === 'number' && `${value}`;
  const not = found ? `, not ${found}` : '';
  const oneOf = (values: readonly unknown[]): string => `must be ${choices(values)}${not}`;
  switch (issue.code) {
    case 'invalid_type':
      // The schema's own messages say more than the kind of value does.
      if (issue.message.startsWith('must ')) return `${issue.message}${not}`;
      return `must be ${KINDS.get(issue.expected) ?? issue.expected}${not}`;
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return 'options' in issue && issue.options ? oneOf(issue.options) : 'cannot be read';
    case 'unrecognized_keys':
      return `has no part called ${listed(issue.keys.slice(0, 3).map(quoted), 'or')}`;
    case 'too_small':
      return Array.isArray(value) ? 'must not be empty' : `must be at least ${issue.minimum}${not}`;
    case 'too_big': {
      const most = `the most is ${issue.maximum}`;
      if (Array.isArray(value)) return `has ${counted(value.length, 'entry', 'entries')}; ${most}`;
      if (typeof value === 'string') return `has ${counted(value.length, 'character')}; ${most}`;
      return `must be at most ${issue.maximum}${not}`;
    }
    default:
      return `${issue.message}${typeof value === 'number' ? not : ''}`;
  }
}
