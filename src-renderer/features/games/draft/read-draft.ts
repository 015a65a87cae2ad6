import type { z } from 'zod';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';
import { gameDefinitionSchema } from '../../../../src-shared/sports/definition/schema';

/** Whether all that is wrong is a value, such as a blank name or 99 dice, and never a shape. */
function onlyValues(issues: readonly z.core.$ZodIssue[]): boolean {
  return issues.every((issue) =>
    issue.code === 'invalid_union'
      ? issue.errors.some(onlyValues)
      : ['custom', 'too_big', 'too_small', 'invalid_format'].includes(issue.code),
  );
}

/** A stored draft need not be playable, but it must be something that the form can show. */
export function readDraft(text: string): GameDefinition | undefined {
  try {
    const draft: unknown = JSON.parse(text);
    const issues = gameDefinitionSchema.safeParse(draft).error?.issues ?? [];
    return onlyValues(issues) ? (draft as GameDefinition) : undefined;
  } catch {
    return undefined;
  }
}
