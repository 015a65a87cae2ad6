<script lang="ts">
  import Keyboard from '@lucide/svelte/icons/keyboard';
  import Printer from '@lucide/svelte/icons/printer';
  import Settings from '@lucide/svelte/icons/settings-2';
  import Boxcars from '../parts/dice/Boxcars.svelte';
  import { onCommand, runCommand } from '../state/commands';
  import { placeInView, tournamentIn } from '../state/places';
  import { router, type Route } from '../state/router.svelte';
  import Button from '../ui/Button.svelte';
  import SettingsDialog from './SettingsDialog.svelte';
  import ShortcutsDialog from './ShortcutsDialog.svelte';

  const PLACES: readonly { label: string; route: Route; within?: string[] }[] = [
    {
      label: 'Tournaments',
      route: { screen: 'tournaments' },
      within: ['new-tournament', 'tournament', 'season', 'selection'],
    },
    { label: 'Quick match', route: { screen: 'quick-match' } },
    { label: 'Teams', route: { screen: 'teams' }, within: ['team'] },
    { label: 'Handicaps', route: { screen: 'handicaps' } },
    { label: 'Odds', route: { screen: 'odds' } },
    { label: 'Records', route: { screen: 'records' } },
    { label: 'Games', route: { screen: 'games' }, within: ['game-editor'] },
  ];

  const here = $derived.by(() => {
    const { route } = router;
    if (tournamentIn(route)) return 'tournament';
    return ['match', 'score-sheets'].includes(route.screen) ? placeInView(route) : route.screen;
  });

  /** Games is a command, since the screen in view may know which rules are wanted. */
  function go(route: Route): void {
    if (route.screen === 'games') runCommand('go-rules');
    else router.go({ ...route });
  }

  let dialog = $state<'settings' | 'shortcuts' | null>(null);
  $effect(() => onCommand('shortcuts', () => (dialog = 'shortcuts')));
</script>

<header class="row">
  <span class="brand row"><Boxcars />Boxcars</span>
  <nav class="grow" aria-label="Main">
    {#each PLACES as { label, route, within = [] } (label)}
      <button
        type="button"
        aria-current={[route.screen, ...within].includes(here) ? 'page' : undefined}
        onclick={() => go(route)}
      >
        {label}
      </button>
    {/each}
  </nav>
  <Button look="quiet" icon={Printer} label="Print sheets" onclick={() => runCommand('print')} />
  <Button look="quiet" icon={Keyboard} label="Keys" onclick={() => (dialog = 'shortcuts')} />
  <Button look="quiet" icon={Settings} label="Settings" onclick={() => (dialog = 'settings')} />
</header>

{#if dialog === 'settings'}<SettingsDialog onclose={() => (dialog = null)} />{/if}
{#if dialog === 'shortcuts'}<ShortcutsDialog onclose={() => (dialog = null)} />{/if}

<style>
  header {
    --focus: var(--lamp);
    --hover: #fff2;
    flex: none;
    gap: var(--space-1);
    height: 3.1rem;
    padding: 0 var(--space-3) 0 var(--space-4);
    background: var(--board);
    color: var(--on-board);
    user-select: none;
  }
  .brand {
    --die: 1.25rem;
    margin-right: var(--space-4);
    font: 800 1.25rem var(--font-display);
  }
  nav {
    display: flex;
    align-self: stretch;
  }
  nav button {
    padding: 3px var(--space-3) 0;
    border: 0;
    border-bottom: 3px solid transparent;
    background: none;
    color: var(--on-board-soft);
    font-weight: 600;
    outline-offset: -5px;
    white-space: nowrap;
  }
  nav button:hover,
  nav button[aria-current] {
    color: var(--on-board);
  }
  nav button[aria-current] {
    border-color: var(--lamp);
  }
  @media (height < 660px) {
    header {
      height: 2.7rem;
    }
  }
</style>
