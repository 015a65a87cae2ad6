import type { Edit } from '../tournament/edit/edit';
import type { Change } from './change';
import { COLLECTIONS } from './collections';
import { encodeTournament } from './codec/encode-tournament';

/** The change that stores an edit of a tournament. */
export function changeOf({ tournament, matches, discarded }: Edit): Change {
  const put = { tournaments: [encodeTournament(tournament)], matches };
  return { remove: { matches: discarded }, put };
}

/** One change that removes and puts all that these do. They must be about different records. */
export function joined(...changes: readonly Change[]): Change {
  const gathered = (part: 'remove' | 'put'): object =>
    Object.fromEntries(
      COLLECTIONS.filter((name) => changes.some((change) => change[part]?.[name])).map((name) => [
        name,
        changes.flatMap((change): readonly unknown[] => change[part]?.[name] ?? []),
      ]),
    );
  return { remove: gathered('remove'), put: gathered('put') };
}
