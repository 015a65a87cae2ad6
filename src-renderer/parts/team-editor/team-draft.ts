import { parseName, tidyName } from '../../../src-shared/base/name';
import { ok, type Result } from '../../../src-shared/base/result';
import { parseShortName } from '../../../src-shared/files/team-list/cells';
import { parseColour } from '../../../src-shared/files/team-list/colour';
import { shortNameOf } from '../../../src-shared/teams/short-name';
import type { Team } from '../../../src-shared/teams/team';

/** A team as it is being typed. If the short name is empty, one is made from the name. */
export type TeamDraft = Team;

export type TeamDraftMistakes = Partial<Record<'name' | 'short' | 'colour', string>>;

export function draftOf(team: Team): TeamDraft {
  return { ...team, short: team.short === shortNameOf(team.name) ? '' : team.short };
}

/** The team, or what is wrong with each field. `taken` holds the `nameKey`s of the others. */
export function checkDraft(
  draft: TeamDraft,
  taken: ReadonlySet<string>,
): { team: Team | null; mistakes: TeamDraftMistakes } {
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
