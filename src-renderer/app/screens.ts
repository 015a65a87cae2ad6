import type { Component } from 'svelte';
import type { Route } from './router.svelte';

export type ScreenComponent = Component<{ route: Route }>;

const FILES = import.meta.glob<ScreenComponent>(['../*/*Screen.svelte', '!../ui/*'], {
  import: 'default',
});

/** The screen `new-tournament` is `NewTournamentScreen.svelte`, loaded when it is first wanted. */
export async function loadScreen(screen: Route['screen']): Promise<ScreenComponent> {
  const file = `/${screen.replaceAll('-', '')}screen.svelte`;
  const load = Object.entries(FILES).find(([path]) => path.toLowerCase().endsWith(file))?.[1];
  if (!load) throw new Error(`There is no screen called “${screen}”.`);
  return load();
}
