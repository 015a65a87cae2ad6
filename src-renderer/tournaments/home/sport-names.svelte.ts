/** The sports are most of the code that the home screen would load, so it is drawn without waiting for them. */
let names = $state.raw<ReadonlyMap<string, string> | null>(null);

void import('../../../src-shared/sports/list').then(({ SPORTS }) => {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is replaced, never changed.
  names = new Map(SPORTS.map(({ id, shortName }) => [id, shortName]));
});

/** Empty for a moment at start-up. */
export function sportName(id: string): string {
  return names?.get(id) ?? '';
}
