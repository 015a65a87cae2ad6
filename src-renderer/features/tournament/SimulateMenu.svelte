<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import type { Scope } from '../../../src-shared/tournament/edit/simulate';
  import type { Meeting } from '../../../src-shared/tournament/view/meeting';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/option';
  import type { TournamentController } from './controller/tournament-controller.svelte';

  interface Props {
    controller: TournamentController;
    meeting: Meeting;
    /** Whether other matches are shown beside it, so that "this match" would not say which. */
    amongOthers?: boolean;
  }

  const { controller, meeting, amongOthers = false }: Props = $props();
  const { id, round } = $derived(meeting);
  const dated = $derived(controller.plan.dates.size > 0);
  const isLast = $derived(controller.plan.stages.at(-1)?.rounds.at(-1)?.id === round.id && !dated);
  let asking = $state(false);
  const item = (label: string, scope: Scope): MenuItem => ({
    label,
    run: () => controller.simulate(scope),
  });
  const items = $derived([
    ...(amongOthers ? [] : [item('This match', { kind: 'meeting', id })]),
    ...(amongOthers || round.bestOf === 1 ? [] : [item('This series', { kind: 'fixture', id })]),
    item('This round', { kind: 'round', id: round.id }),
    ...(isLast
      ? []
      : [{ label: `Up to a round${dated ? ' or a date' : ''}…`, run: () => (asking = true) }]),
    item('The rest of the tournament', { kind: 'rest' }),
  ]);
</script>

{#if !controller.tournament.sport.scoresOnly}
  <Menu text="Simulate" size={amongOthers ? 'small' : 'medium'} icon={FastForward} {items} />
{/if}

{#if asking}
  {#await import('./dialogs/SimulateUpToDialog.svelte') then { default: SimulateUpToDialog }}
    <SimulateUpToDialog {controller} {meeting} onclose={() => (asking = false)} />
  {/await}
{/if}
