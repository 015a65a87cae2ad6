import type { SeasonEdit } from '../season/season-edit';
import type { Edit } from '../tournament/edit/edit';
import type { Tournament } from '../tournament/tournament';
import type { Change } from './change';
import { COLLECTIONS } from './collections';
import { encodeAddition } from './codec/encode-addition';
import { encodeTournament } from './codec/encode-tournament';

/**
 * The change that stores an edit of a tournament. Given the tournament as it is `stored`, an edit
 * that only adds to its journal sends just the new rows.
 */
export function changeOf(
  { tournament, matches, discarded }: Edit,
  stored?: Tournament | null,
): Change {
  const remove = { matches: discarded };
  const add = stored && encodeAddition(stored, tournament);
  if (add) return { remove, put: { matches }, add };
  return { remove, put: { tournaments: [encodeTournament(tournament)], matches } };
}

/** The same change, with its addition replaced by the whole `tournament` that it leads to. */
export function withoutAddition(change: Change, tournament: Tournament): Change {
  const put = { tournaments: [encodeTournament(tournament)] };
  return joined({ ...change, add: undefined }, { put });
}

export function changeOfSeason({ season, edits, removed }: SeasonEdit): Change {
  const own = { put: { seasons: [season] }, remove: { tournaments: removed } };
  return joined(own, ...edits.map((edit) => changeOf(edit)));
}

/** One change that does all that these do. They must be about different records, and only one may add. */
export function joined(...changes: readonly Change[]): Change {
  const gathered = (part: 'remove' | 'put'): object =>
    Object.fromEntries(
      COLLECTIONS.filter((name) => changes.some((change) => change[part]?.[name])).map((name) => [
        name,
        changes.flatMap((change): readonly unknown[] => change[part]?.[name] ?? []),
      ]),
    );
  const add = changes.find((change) => change.add)?.add;
  return { remove: gathered('remove'), put: gathered('put'), ...(add && { add }) };
}
