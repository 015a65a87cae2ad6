import type { Edit } from '../tournament/edit/edit';
import type { Change } from './change';
import { encodeTournament } from './codec/encode-tournament';

/** The change that stores an edit of a tournament. */
export function changeOf({ tournament, matches, discarded }: Edit): Change {
  const put = { tournaments: [encodeTournament(tournament)], matches };
  return { remove: { matches: discarded }, put };
}
