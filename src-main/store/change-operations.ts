import type { Change } from '../../src-shared/library/change';
import { COLLECTIONS } from '../../src-shared/library/collections';
import { putsOf, type Operation, type Operations } from '../../src-shared/library/operation';
import { movedTo } from '../../src-shared/match/placement';
import type { Database } from './database';
import { matchesOf } from './queries';

/** What a change comes to, record by record. It is a list unless it needs a tournament's matches. */
export function operationsFor(change: Change, database: Database): Operations {
  const { remove = {}, put = {}, copyMatches, add } = change;
  const removals = COLLECTIONS.flatMap((collection) =>
    (remove[collection] ?? []).map((id): Operation => ({ kind: 'remove', collection, id })),
  );
  const named = [...removals, ...putsOf(put)];
  const last: Operation[] = add ? [{ kind: 'add', addition: add }] : [];
  const removed = remove.tournaments ?? [];
  if (removed.length === 0 && !copyMatches) return [...named, ...last];

  return (async function* (): AsyncGenerator<Operation> {
    for (const tournament of removed) {
      yield { kind: 'remove', collection: 'handOvers', id: tournament };
      for await (const { id } of matchesOf(database, tournament)) {
        yield { kind: 'remove', collection: 'matches', id };
      }
    }
    yield* named;
    if (copyMatches) {
      for await (const match of matchesOf(database, copyMatches.from)) {
        yield { kind: 'put', collection: 'matches', record: movedTo(copyMatches.to, match) };
      }
    }
    yield* last;
  })();
}
