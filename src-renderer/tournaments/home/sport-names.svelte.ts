/** The sports are most of what the home screen would load, so it is drawn without them. */
let names = $state.raw<ReadonlyMap<string, string> | null>(null);

void import('../../../src-shared/sports/list').then(({ SPORTS }) => {
  names = new Map(SPORTS.map(({ id, shortName }) => [id, shortName]));
});

/** Empty for a moment at start-up. */
export function sportName(id: string): string {
  return names?.get(id) ?? '';
}
