<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Printer from '@lucide/svelte/icons/printer';
  import Scale from '@lucide/svelte/icons/scale';
  import Settings from '@lucide/svelte/icons/sliders-horizontal';
  import Sheet from '@lucide/svelte/icons/sheet';

  import { hasTables } from '../../src-shared/tournament/format';
  import { setupOf } from '../../src-shared/tournament/setup';
  import type { TournamentSummary } from '../../src-shared/tournament/summary';
  import { progressOf } from '../../src-shared/tournament/view/progress';
  import { onCommand } from '../app/commands';
  import { router } from '../app/router.svelte';
  import BigScreenButton from '../big-screen/BigScreenButton.svelte';
  import { saveCsv } from '../teams/save-csv';
  import Button from '../ui/Button.svelte';
  import Menu from '../ui/Menu.svelte';
  import type { MenuItem } from '../ui/option';
  import type { Desk } from './desk.svelte';
  import { keepingItems } from './keeping-menu';
  import RenameTournament from './RenameTournament.svelte';

  const { desk, summary }: { desk: Desk; summary: TournamentSummary } = $props();
  const { tournament } = $derived(desk);
  const { id, name } = $derived(tournament);
  let dialog = $state<'rename' | 'policy' | 'tie-breaks' | null>(null);
  const onclose = (): null => (dialog = null);

  const print = (): void => router.go({ screen: 'print', tournament: id });
  $effect(() => onCommand('print', print));

  async function save(what: 'results' | 'standings'): Promise<void> {
    const csv = await import('../../src-shared/files/tournament-csv');
    const make = what === 'results' ? csv.makeResultsCsv : csv.makeStandingsCsv;
    await saveCsv(`${name} ${what}`, make(tournament));
  }

  async function saveTeams(): Promise<void> {
    const { makeTeamsCsv } = await import('../../src-shared/files/team-csv');
    await saveCsv(`${name} teams`, makeTeamsCsv(setupOf(tournament).teams));
  }

  const sheets = [
    { label: 'Results', run: () => save('results') },
    { label: 'Standings', run: () => save('standings') },
    { label: 'Teams and seeds', run: saveTeams },
  ];
  const more = $derived<MenuItem[]>([
    { label: 'Change the handicap…', icon: Scale, run: () => (dialog = 'policy') },
    ...(hasTables(tournament.format)
      ? [{ label: 'Change the tie-breaks…', icon: ListOrdered, run: () => (dialog = 'tie-breaks') }]
      : []),
    ...keepingItems(summary, () => (dialog = 'rename')).map((item, place) =>
      place === 0 ? { ...item, divided: true } : item,
    ),
  ]);
</script>

{#if !progressOf(tournament).started}
  <Button icon={Settings} onclick={() => router.go({ screen: 'new-tournament', edit: id })}>
    Edit set-up
  </Button>
{/if}

<Menu text="Save CSV" icon={Sheet} items={sheets} />
<Button icon={Printer} onclick={print}>Print</Button>
<BigScreenButton />
<Menu label="More for this tournament" items={more} />

{#if dialog === 'rename'}
  <RenameTournament {id} {name} {onclose} />
{:else if dialog === 'policy'}
  {#await import('./setup/PolicyDialog.svelte') then { default: PolicyDialog }}
    <PolicyDialog {desk} {onclose} />
  {/await}
{:else if dialog === 'tie-breaks'}
  {#await import('./setup/TieBreakDialog.svelte') then { default: TieBreakDialog }}
    <TieBreakDialog {desk} {onclose} />
  {/await}
{/if}
