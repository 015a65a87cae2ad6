import { parseShortName } from '../../src-shared/files/cells';
import { parseColour } from '../../src-shared/files/colour';
import { parseName, tidyName } from '../../src-shared/library/name';
import { shortNameOf, type Team } from '../../src-shared/library/team';
import { ok, type Result } from '../../src-shared/result';

/** A team as it is being typed. An empty short name follows the name. */
export type Draft = Team;

export type Mistakes = Partial<Record<'name' | 'short' | 'colour', string>>;

export function draftOf(team: Team): Draft {
  return { ...team, short: team.short === shortNameOf(team.name) ? '' : team.short };
}

/** The team, or what is wrong with each field. `taken` holds the `nameKey`s of the others. */
export function checkDraft(
  draft: Draft,
  taken: ReadonlySet<string>,
): { team: Team | null; mistakes: Mistakes } {
  const name = parseName(draft.name, 'team', taken);
  const colour = parseColour(draft.colour);
  const short =
    tidyName(draft.short) === ''
      ? ok(shortNameOf(tidyName(draft.name)))
      : parseShortName(draft.short);
  const reason = (result: Result<string>): string | undefined =>
    result.ok ? undefined : result.reason;
  return {
    team:
      name.ok && short.ok && colour.ok
        ? { ...draft, name: name.value, short: short.value, colour: colour.value }
        : null,
    mistakes: { name: reason(name), short: reason(short), colour: reason(colour) },
  };
}
