<!-- @component A round's pairings, in which any two places can be swapped by drag, click or key. -->
<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Lock from '@lucide/svelte/icons/lock';
  import { tick } from 'svelte';
  import type { Edit } from '../../../src-shared/tournament/edit/edit';
  import { swapPlaces } from '../../../src-shared/tournament/edit/swap';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import type { Round } from '../../../src-shared/tournament/view/fixture';
  import { drawRoundsOf } from '../../../src-shared/tournament/view/round-places';
  import Notice from '../../ui/Notice.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import TeamName from '../teams/TeamName.svelte';
  import { boardLines, chipsOf, type BoardChip } from './board-lines';

  interface Props {
    tournament: Tournament;
    /** By default, those that the draw fills. */
    rounds?: readonly Round[];
    onchange: (edit: Edit, label: string) => void;
  }

  const { tournament, rounds, onchange }: Props = $props();
  const id = $props.id();
  const lines = $derived(boardLines(tournament, rounds ?? drawRoundsOf(tournament)));
  // Both are forgotten whenever the pairings change.
  let picked = $derived.by((): BoardChip | null => (void lines, null));
  let refusal = $derived.by((): string | null => (void lines, null));
  let over = $state<string | null>(null);
  let news = $state('');
  /** The one place that Tab stops at. The arrow keys reach the others. */
  let stop = $state.raw({ line: 0, side: 0 });
  const stopLine = $derived(nextLine(Math.min(stop.line, lines.length - 1) - 1, 1));
  let root: HTMLElement;
  let list: { reveal(index: number): void };

  function nextLine(from: number, step: number): number {
    for (let line = from + step; lines[line]; line += step) {
      if (!('heading' in (lines[line] ?? {}))) return line;
    }
    return from;
  }

  async function focusAt(line: number, side: number): Promise<void> {
    await tick();
    list.reveal(line);
    await tick();
    const buttons = root.querySelectorAll<HTMLElement>(`[aria-posinset="${line + 1}"] button`);
    (buttons[side] ?? buttons[0])?.focus();
  }

  function choose(chip: BoardChip): void {
    const first = picked;
    refusal = chip.locked ? lockedReason(chip) : null;
    if (chip.locked) return;
    picked = first ? null : chip;
    if (!first || first.id === chip.id) return;
    const edit = swapPlaces(tournament, chip.round.id, first.place, chip.place, Date.now());
    if (!edit.ok) return void (refusal = edit.reason);
    const label = `Swapped ${first.label} and ${chip.label}`;
    news = `${label}.`;
    onchange(edit.value, label);
    void focusAt(stop.line, stop.side);
  }

  function lockedReason({ label }: BoardChip): string {
    return `“${label}” cannot be moved: only a team that is still to play in this round can.`;
  }

  function onkeydown(event: KeyboardEvent, line: number, side: number): void {
    const targets: Record<string, [line: number, side: number]> = {
      ArrowUp: [nextLine(line, -1), side],
      ArrowDown: [nextLine(line, 1), side],
      ArrowLeft: [line, 0],
      ArrowRight: [line, 1],
      Home: [nextLine(-1, 1), side],
      End: [lines.length - 1, side],
    };
    const target = targets[event.key];
    if (target) void focusAt(...target);
    else if (event.key === 'Escape' && picked) picked = null;
    else return;
    event.preventDefault();
  }
</script>

<div class="board stack" bind:this={root}>
  <VirtualList
    bind:this={list}
    label="Pairings"
    items={lines}
    key={({ key }) => key}
    rowHeight={2.4}
  >
    {#snippet row(line, index)}
      {const { title, chips } = $derived(chipsOf(tournament, line))}
      {#if chips.length === 0}
        <p class="heading eyebrow truncate" dir="auto">{title}</p>
      {:else}
        <div class="line">
          <span class="soft small">{title}</span>
          {#each chips as chip, side (side)}
            {#if side === 1}<i class="soft">v</i>{/if}
            <button
              type="button"
              class={['row', { over: over === chip.id, empty: !chip.entrant }]}
              tabindex={index === stopLine && side === Math.min(stop.side, chips.length - 1)
                ? 0
                : -1}
              draggable={!chip.locked}
              aria-label="{chip.label}, {chip.spoken}"
              aria-describedby="{id}-how"
              aria-pressed={picked?.id === chip.id}
              aria-disabled={chip.locked}
              onclick={() => choose(chip)}
              onfocus={() => (stop = { line: index, side })}
              onkeydown={(event) => onkeydown(event, index, side)}
              ondragstart={({ dataTransfer }) => {
                dataTransfer?.setData('application/x-boxcars-place', chip.id);
                picked = chip;
              }}
              ondragover={(event) => {
                if (!picked || chip.locked) return;
                event.preventDefault();
                over = chip.id;
              }}
              ondragleave={() => (over = null)}
              ondrop={() => {
                [over, stop] = [null, { line: index, side }];
                choose(chip);
              }}
              ondragend={() => (picked = over = null)}
            >
              {#if chip.entrant}
                <span class="seed numerals soft">{chip.seed}</span>
                <span class="grow row"><TeamName team={chip.entrant} /></span>
                {#if chip.locked}<Lock size="0.9em" aria-hidden="true" />
                {:else if chip.atHome}<House size="0.9em" aria-hidden="true" />{/if}
              {:else}<i class="soft truncate">{chip.label}</i>{/if}
            </button>
          {/each}
        </div>
      {/if}
    {/snippet}
  </VirtualList>
  {#if refusal}<Notice tone="bad">{refusal}</Notice>{/if}
  <p id="{id}-how" class="soft small">
    {#if picked}Now choose the place to swap with <bdi>{picked.label}</bdi>.
    {:else}To swap two places, drag one onto the other, or choose one and then the other.{/if}
  </p>
  <p class="visually-hidden" aria-live="polite">{news}</p>
</div>

<style>
  .board {
    flex: 1 1 0;
    gap: var(--space-2);
    min-width: 0;
    min-height: 0;
    container-type: inline-size;
  }
  .heading {
    align-self: end;
    padding: 0 0 var(--space-1);
  }
  .line {
    display: grid;
    flex: 1;
    grid-template-columns: 4.4rem minmax(0, 1fr) 0.6rem minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2);
    padding-right: var(--space-1);
  }
  button {
    height: 2rem;
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    outline-offset: 0;
    font-weight: 600;
    cursor: grab;
  }
  button:hover {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
  .empty {
    border-style: dashed;
    background: none;
    font-weight: 400;
  }
  button[aria-disabled='true'] {
    border-color: var(--line);
    background: none;
    cursor: not-allowed;
  }
  button[aria-pressed='true'],
  button.over {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 1px var(--accent);
  }
  button > :global(*) {
    pointer-events: none;
  }
  .seed {
    flex: none;
    min-width: 1em;
    text-align: end;
  }
  button > :global(svg) {
    flex: none;
    color: var(--ink-soft);
  }
  /* In the set-up of a small window, the names need all of the width. */
  @container (width < 30rem) {
    .line {
      grid-template-columns: 3.4rem minmax(0, 1fr) 0.6rem minmax(0, 1fr);
      gap: var(--space-1);
    }
    button {
      gap: var(--space-1);
      padding: 0 var(--space-1);
    }
    button :global([data-short]) {
      display: none;
    }
  }
</style>
