import type { NamedRecord } from '../../src-shared/ipc/storage-status';
import { keyOf } from '../../src-shared/library/collections';
import { nameOf, type PutOperation, type WholeOperation } from '../../src-shared/library/operation';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';

/**
 * A recovery that falls short may find a game's rules after what was played under them, or never.
 * This holds such records back until the end. Those still without rules cannot be opened, and are
 * added to `lost`.
 */
export async function* withRulesFirst(
  operations: AsyncIterable<WholeOperation>,
  lost: NamedRecord[],
): AsyncGenerator<WholeOperation> {
  const known = new Set<string>();
  const waiting = new Map<string, PutOperation>();
  const hasRules = ({ record }: PutOperation): boolean =>
    !('sport' in record) || known.has(record.sport) || Boolean(BUILT_IN_SPORTS.find(record.sport));

  for await (const operation of operations) {
    if (operation.kind === 'clear') {
      known.clear();
      waiting.clear();
    } else if (operation.kind === 'remove') {
      waiting.delete(keyOf(operation));
    } else {
      const { collection, record } = operation;
      const key = keyOf({ collection, id: record.id });
      if (collection === 'gameVersions') known.add(record.id);
      waiting.delete(key);
      if (!hasRules(operation)) {
        waiting.set(key, operation);
        continue;
      }
    }
    yield operation;
  }
  for (const operation of waiting.values()) {
    const { collection, record } = operation;
    if (hasRules(operation)) yield operation;
    else lost.push({ collection, id: record.id, name: nameOf(operation) });
  }
}
