import { painted } from '../../app/painted';

/** The sports are most of what the home screen would load, so it is drawn without them. */
let names = $state.raw<ReadonlyMap<string, string> | null>(null);
let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await painted();
  const { SPORTS } = await import('../../../src-shared/sports/list');
  names = new Map(SPORTS.map(({ id, shortName }) => [id, shortName]));
}

/** Empty for a moment at start-up. */
export function sportName(id: string): string {
  loading ??= load();
  return names?.get(id) ?? '';
}
