<!-- @component Adds one fixture to a league, or many from a file or a paste. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { at } from '../../../../src-shared/base/arrays';
  import Menu from '../../../ui/Menu.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';

  interface Props {
    controller: TournamentController;
    /** The id of the round in view, which a new fixture is first offered. */
    round: string;
  }

  const { controller, round }: Props = $props();
  const { rounds } = $derived(at(controller.plan.stages, 0));
  const start = $derived(rounds.find(({ id }) => id === round) ?? at(rounds, rounds.length - 1));
  let dialog = $state<'one' | 'many' | null>(null);
  const onclose = (): null => (dialog = null);

  const items = [{ label: 'Add a fixture…', run: () => (dialog = 'one') }];
</script>

<Menu size="small" text="Add" icon={Plus} {items} />

{#if dialog === 'one'}
  {#await import('./AddFixtureDialog.svelte') then { default: AddFixtureDialog }}
    <AddFixtureDialog {controller} start={{ round: start.number, date: start.date }} {onclose} />
  {/await}
{/if}
