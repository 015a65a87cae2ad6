<!-- @component The teams in seed order. Drag one, use the arrow keys on its grip, or type its seed. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { moved } from '../../../src-shared/base/arrays';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/option';
  import VirtualList from '../../ui/VirtualList.svelte';
  import { placeAfterKey, type DraftTeam } from './field';

  interface Props {
    teams: readonly DraftTeam[];
    /** The note beside the team at an index: "Bye", "Group B". */
    noteAt: (index: number) => string;
    /** What else can be done with the team at a place. */
    itemsAt: (index: number) => MenuItem[];
    onchange: (teams: readonly DraftTeam[]) => void;
  }

  const { teams, noteAt, itemsAt, onchange }: Props = $props();
  const id = $props.id();
  const ROW = 2.3;
  const MOST_ROWS = 10.5;

  let root: HTMLElement;
  let skip = $state<HTMLElement>();
  let hint: HTMLElement;
  let list: { reveal(index: number): void };
  let drag = $state.raw<{ from: number; to: number } | null>(null);
  let pointerY = 0;
  let news = $state('');
  const shown = $derived(drag ? moved(teams, drag.from, drag.to) : teams);
  const within = (index: number): number => Math.max(0, Math.min(teams.length - 1, index));

  async function focusRow(index: number, control: string): Promise<void> {
    await tick();
    list.reveal(index);
    await tick();
    root.querySelector<HTMLElement>(`[aria-posinset="${index + 1}"] ${control}`)?.focus();
  }

  function move(from: number, to: number, control = '.grip'): void {
    news = `${teams[from]?.name} is seed ${to + 1} of ${teams.length}.`;
    if (from !== to) onchange(moved(teams, from, to));
    void focusRow(to, control);
  }

  function onGripKey(event: KeyboardEvent, index: number): void {
    const to = placeAfterKey(event.key, index);
    if (to === null) return;
    event.preventDefault();
    move(index, within(to));
  }

  function typeSeed(input: HTMLInputElement, index: number): void {
    const seed = Number.parseInt(input.value, 10);
    input.value = String(index + 1);
    if (seed > 0 && seed !== index + 1) move(index, within(seed - 1), 'input');
  }

  function remove(index: number): void {
    news = `Removed ${teams[index]?.name}.`;
    onchange(teams.toSpliced(index, 1));
    if (teams.length > 0) void focusRow(within(index), '.remove button');
  }

  function follow(): void {
    const rows = root.querySelector('ul')?.getBoundingClientRect();
    if (!drag || !rows) return;
    const to = within(Math.floor(((pointerY - rows.top) / rows.height) * teams.length));
    if (to !== drag.to) drag = { from: drag.from, to };
    list.reveal(to);
  }

  function drop(): void {
    const dropped = drag;
    drag = null;
    if (dropped) move(dropped.from, dropped.to);
  }

  // While a team is dragged beyond the list's edge, it keeps moving even if the pointer is still.
  const dragging = $derived(drag !== null);
  $effect(() => {
    if (!dragging) return;
    const timer = setInterval(follow, 60);
    return () => clearInterval(timer);
  });

  export async function revealLast(): Promise<void> {
    await tick();
    list.reveal(teams.length - 1);
    root.scrollIntoView({ block: 'nearest' });
  }
</script>

<svelte:window
  onpointermove={(event) => (pointerY = event.clientY)}
  onpointerup={() => {
    follow();
    drop();
  }}
  onpointercancel={() => (drag = null)}
/>

<!-- Each team is up to four stops of the Tab key, so a long list has a way past it at each end. -->
{#if teams.length > MOST_ROWS}
  <button type="button" class="link skip small" bind:this={skip} onclick={() => hint.focus()}>
    Skip the list of teams
  </button>
{/if}
<div class="seeds" bind:this={root} style:height="{Math.min(teams.length, MOST_ROWS) * ROW}rem">
  <VirtualList bind:this={list} label="Seeds" items={shown} key={(team) => team.id} rowHeight={ROW}>
    {#snippet row(team, index)}
      <div class={['row', 'team', { lifted: drag?.to === index }]}>
        <button
          type="button"
          class="grip"
          aria-label="Move {team.name}"
          aria-describedby="{id}-how"
          onkeydown={(event) => onGripKey(event, index)}
          onpointerdown={({ button, clientY }) => {
            pointerY = clientY;
            if (button === 0) drag = { from: index, to: index };
          }}
        >
          <GripVertical size="1.1em" aria-hidden="true" />
        </button>
        <input
          class="numerals"
          inputmode="numeric"
          aria-label="Seed of {team.name}"
          value={index + 1}
          onfocus={(event) => event.currentTarget.select()}
          onchange={(event) => typeSeed(event.currentTarget, index)}
        />
        <span class="grow row"><TeamName {team} /></span>
        <span class="note soft small truncate">{drag ? '' : noteAt(index)}</span>
        {const items = $derived(itemsAt(index))}
        {#if items.length > 0}<Menu size="small" label="Place of {team.name}" {items} />{/if}
        <span class="remove row">
          <Button
            look="quiet"
            size="small"
            icon={X}
            label="Remove {team.name}"
            onclick={() => remove(index)}
          />
        </span>
      </div>
    {/snippet}
  </VirtualList>
</div>
<p id="{id}-how" class="soft small" tabindex="-1" bind:this={hint}>
  The first is the top seed. Drag a grip, press ↑ or ↓ on it, or type a seed.
</p>
{#if teams.length > MOST_ROWS}
  <button type="button" class="link skip small" onclick={() => skip?.focus()}>
    Skip back over the list of teams
  </button>
{/if}
<p class="visually-hidden" aria-live="polite">{news}</p>

<style>
  .skip {
    align-self: start;
  }
  .skip:not(:focus) {
    opacity: 0;
    height: 1px;
    margin-bottom: calc(-1px - var(--gap, var(--space-3)));
    overflow: hidden;
  }
  .seeds {
    display: flex;
    box-sizing: content-box;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .team {
    gap: var(--space-1);
    padding: 0 var(--space-1);
    box-shadow: 0 1px var(--line);
    user-select: none;
  }
  .lifted {
    background: var(--accent-soft);
  }
  .grip,
  input {
    height: 1.8rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
    outline-offset: -1px;
  }
  .grip {
    display: grid;
    place-items: center;
    width: 1.8rem;
    color: var(--ink-soft);
    cursor: grab;
    touch-action: none;
  }
  input {
    width: 2.5rem;
    font-size: 1.1rem;
    text-align: center;
  }
  input:hover {
    background: var(--hover);
  }
  .note {
    max-width: 40%;
  }
</style>
