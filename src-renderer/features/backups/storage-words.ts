import { counted, listed } from '../../../src-shared/base/words';
import type {
  MissingChanges,
  NamedRecord,
  Recoverable,
  Repair,
} from '../../../src-shared/ipc/storage-status';
import { describeCounts } from '../../../src-shared/library/collection-words';
import { COLLECTION_NOUNS } from '../../../src-shared/library/collections';
import { formatWhen } from '../../ui/dates';

const MOST_NAMED = 4;

/** What a recovery would be made from. Null if there is nothing to make it from. */
export function describeSources({ backup, database, logged }: Recoverable): string | null {
  const later = counted(logged, 'change');
  if (!backup && !database) return logged > 0 ? `The change log holds ${later}.` : null;
  const base = backup
    ? `There is a good backup from ${formatWhen(backup.madeAt)}. It holds ${describeCounts(backup.counts)}.`
    : 'The database itself is the newest good copy.';
  return logged > 0 ? `${base} The change log holds ${later} since then.` : base;
}

/** "3 saved changes are missing, made between 19:30 and 19:34." */
export function describeMissing({ count, after, before }: MissingChanges): string {
  const [from, to] = [after, before].map((time) => time && formatWhen(time, 'medium'));
  const when =
    from && to ? `between ${from} and ${to}` : from ? `after ${from}` : to && `before ${to}`;
  if (count === null) {
    return when ? `Anything saved ${when} is missing.` : 'Whatever was saved here is missing.';
  }
  const changes = counted(count, 'saved change is', 'saved changes are');
  return `${changes} missing${when ? `, made ${when}` : ''}. A change is a roll, a result or an edit.`;
}

export function lostSomething(repair: Repair): boolean {
  const { older, lost, missing, unexplained, newerBackup } = repair;
  return Boolean(older.length || lost.length || missing || unexplained || newerBackup);
}

export function describeRepair(repair: Repair): string {
  const { older, lost, missing, unexplained, newerBackup, keptIn } = repair;
  if (!lostSomething(repair)) {
    return 'The database was damaged, and Boxcars has mended it from its backup and its change log. Nothing was lost.';
  }
  const sentences = [
    'The database was damaged, and Boxcars has recovered what it could.',
    missing && describeMissing(missing),
    older.length > 0 &&
      `An earlier copy, which may lack the latest changes, replaces ${named(older)}.`,
    lost.length > 0 && `There was no copy of ${named(lost)}.`,
    unexplained && 'Other recent changes may be missing too.',
    newerBackup &&
      `The backup of ${formatWhen(newerBackup)} may have results that it lacked: import that from File › Backups.`,
    keptIn && `Its files are kept, as found, in ${keptIn}`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function named(records: readonly NamedRecord[]): string {
  const names = records.map(
    ({ collection, name }) => `the ${COLLECTION_NOUNS[collection][0]} “${name}”`,
  );
  const rest = names.splice(MOST_NAMED).length;
  return listed(rest > 0 ? [...names, counted(rest, 'other record')] : names);
}
