import type { Trouble } from '../../src-shared/library/safety';
import { reasonOf } from '../../src-shared/result';
import { DISK_FULL, type Seal } from '../store/protocol';
import type { Mark } from './marker';

export interface Evidence {
  /** What the database says of itself. */
  readonly seal: Seal | null;
  /** What the file outside it says. */
  readonly mark: Mark | null;
  /** Whether there is some other sign that the database has been used. */
  readonly used: boolean;
}

export function troubleOpening(error: unknown): Trouble {
  const detail = reasonOf(error);
  return detail === DISK_FULL ? { kind: 'disk-full' } : { kind: 'unopenable', detail };
}

/** What is wrong with a database that has opened, if anything. `format` is this version's. */
export function diagnose({ seal, mark, used }: Evidence, format: number): Trouble['kind'] | null {
  if (!seal) return mark || used ? 'wiped' : null;
  if (seal.format > format) return 'newer';
  return mark && seal.stamp < mark.stamp ? 'behind' : null;
}
