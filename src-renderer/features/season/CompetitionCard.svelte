<!-- @component One competition of a season: where its teams come from, and its tournaments. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { counted } from '../../../src-shared/base/words';
  import { removeCompetition, saveCompetition } from '../../../src-shared/season/competitions';
  import type { Competition } from '../../../src-shared/season/season';
  import { setFields } from '../../../src-shared/season/set-field';
  import { describeField } from '../../../src-shared/season/words';
  import type { Result } from '../../../src-shared/base/result';
  import NameDialog from '../../parts/tournament-actions/NameDialog.svelte';
  import { saveSeason } from '../../parts/tournament-actions/season-actions';
  import { describeSummary } from '../../parts/tournament-words/summary-words';
  import { newOrigin } from '../../state/ids';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/option';
  import Progress from '../../ui/Progress.svelte';
  import CompetitionDialog from './CompetitionDialog.svelte';
  import { isReady, isUnderWay, type MemberRow } from './member-rows';
  import MemberTile from './MemberTile.svelte';
  import type { SeasonController } from './season-controller.svelte';
  import { SimulateAll } from './simulate-all.svelte';

  interface Props {
    controller: SeasonController;
    competition: Competition;
    rows: readonly MemberRow[];
    /** From 1, in order of play. */
    number: number;
  }

  const { controller, competition, rows, number }: Props = $props();
  const { season, open } = $derived(controller);
  const { name, field } = $derived(competition);
  const id = $props.id();
  const simulation = new SimulateAll();
  let changing = $state(false);
  const onclose = (): boolean => (changing = false);

  const ready = $derived(field?.perGroup ? rows.filter(isReady) : []);
  const underWay = $derived(field?.perGroup ? rows.filter(isUnderWay) : []);
  const first = $derived(rows[0]?.summary);

  function setReadyFields(): void {
    const places = ready.map(({ place }) => place);
    const label = `Set ${counted(places.length, 'field')}`;
    void controller.apply((now) => setFields(now, places, newOrigin), label);
  }

  function rename(text: string): Result<unknown> {
    const edit = saveCompetition(
      { season, tournaments: new Map() },
      { ...competition, name: text },
    );
    if (edit.ok) void saveSeason(edit, `Renamed ${name}`);
    return edit;
  }

  const menu = $derived<MenuItem[]>([
    { label: field ? 'Change…' : 'Rename…', icon: Pencil, run: () => (changing = true) },
    {
      label: 'Remove from the season',
      icon: Trash,
      danger: true,
      divided: true,
      run: () => controller.apply((now) => removeCompetition(now, competition), `Removed ${name}`),
    },
  ]);
</script>

<li class="card stack" aria-labelledby={id}>
  <div class="row">
    <span class="number numerals" aria-hidden="true">{number}</span>
    <div class="grow">
      <h2 {id} class="truncate"><bdi>{name}</bdi></h2>
      <p class="soft small">
        {#if field}{describeField(season, field)}{:else if first}{describeSummary(first)}{/if}
      </p>
    </div>
    {#if ready.length > 0}
      <Button icon={ListChecks} onclick={setReadyFields}>
        Set {counted(ready.length, 'field')}
      </Button>
    {/if}
    {#if underWay.length > 0}
      <Button
        icon={FastForward}
        onclick={() => simulation.run(underWay.flatMap(({ summary }) => summary?.id ?? []))}
      >
        Simulate {counted(underWay.length, 'tournament')}
      </Button>
    {/if}
    <Menu label="More for {name}" items={menu} disabled={!open} />
  </div>
  <ul class={['plain-list', { several: field?.perGroup }]}>
    {#each rows as row (row.place.group)}<MemberTile {controller} {row} />{/each}
  </ul>

  {#if changing && field && open}
    <CompetitionDialog {controller} {open} {competition} {onclose} />
  {:else if changing}
    <NameDialog title="Rename the competition" {name} {rename} {onclose} />
  {/if}
  {#if simulation.progress !== null}
    <Dialog title="Rolling the dice" onclose={() => simulation.stop()}>
      <Progress label="Simulating" value={simulation.progress} oncancel={() => simulation.stop()} />
    </Dialog>
  {/if}
</li>

<style>
  li {
    --gap: var(--space-2);
    padding: var(--space-3);
  }
  .number {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    margin-right: var(--space-1);
    border-radius: 50%;
    background: var(--ink);
    color: var(--paper);
    font-size: 1.2rem;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    margin-left: 2.75rem;
  }
  .several {
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
  }
</style>
