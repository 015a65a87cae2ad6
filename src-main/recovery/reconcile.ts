import { changeOf } from '../../src-shared/library/change-of';
import { putsOf, type Operation } from '../../src-shared/library/operation';
import { asQuickMatch } from '../../src-shared/match/placement';
import { caughtUp } from '../../src-shared/tournament/edit/catch-up';
import { agreesWith } from '../../src-shared/tournament/view/match';
import type { Database } from '../store/database';
import { everyRecord, matchesOf } from '../store/queries';
import { StoredSports } from '../store/stored-sports';

/**
 * After a recovery that fell short, a tournament and its matches may be of different ages. These
 * operations make them agree again. A match that has no place becomes a quick match, with its dice.
 */
export async function* reconciling(database: Database): AsyncGenerator<Operation> {
  const sports = new StoredSports(database);
  const tournaments = new Set<string>();
  for await (const stored of everyRecord(database, 'tournaments')) {
    tournaments.add(stored.id);
    const tournament = await sports.open(stored);
    const differing = [];
    for await (const match of matchesOf(database, stored.id)) {
      if (!agreesWith(tournament, match)) differing.push(match);
    }
    if (differing.length === 0) continue;
    const edit = caughtUp(tournament, differing, Date.now());
    for (const id of edit.discarded) yield { kind: 'remove', collection: 'matches', id };
    yield* putsOf(changeOf(edit).put ?? {});
  }
  for await (const match of everyRecord(database, 'matches')) {
    if (!match.tournament || tournaments.has(match.tournament.id)) continue;
    yield { kind: 'remove', collection: 'matches', id: match.id };
    yield { kind: 'put', collection: 'matches', record: asQuickMatch(match) };
  }
}
