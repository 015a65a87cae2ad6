import { ok, refuse, type Result } from '../../../../src-shared/base/result';
import type { Match } from '../../../../src-shared/match/match';
import { editOf, type Edit } from '../../../../src-shared/tournament/edit/edit';
import { recordMatch } from '../../../../src-shared/tournament/edit/results';
import type { Tournament } from '../../../../src-shared/tournament/tournament';

/** One edit that records all these matches, in order. If any is refused, so is the whole. */
export function recordAll(
  tournament: Tournament,
  matches: readonly Match[],
  now: number,
): Result<Edit> {
  const edits: Edit[] = [];
  let latest = tournament;
  for (const match of matches) {
    const edit = recordMatch(latest, match, now);
    const { home, visitor } = match.teams;
    if (!edit.ok) return refuse(`${home.name} v ${visitor.name}: ${edit.reason}`);
    edits.push(edit.value);
    latest = edit.value.tournament;
  }
  return ok(
    editOf(latest, {
      matches,
      cleared: edits.flatMap(({ cleared }) => cleared),
      lapsed: edits.flatMap(({ lapsed }) => lapsed),
      discarded: [...new Set(edits.flatMap(({ discarded }) => discarded))],
    }),
  );
}
