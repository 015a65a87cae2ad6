import type { SportCatalogue } from '../../../src-shared/sports/core/catalogue';
import { painted } from '../../state/painted';

/** The sports' code is large, so it is loaded after the first paint. */
let sports = $state.raw<SportCatalogue | null>(null);
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await painted();
  ({ sports } = await import('../../state/sports'));
}

/** Empty for a moment at start-up. */
export function sportName(id: string): string {
  loading ??= load();
  return sports?.find(id)?.shortName ?? '';
}
