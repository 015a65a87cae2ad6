<!-- @component The bracket to play from: pan, zoom, follow a team's path, open a match. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { fixtureAt, pathOf } from '../../../src-shared/tournament/view/fixture';
  import type { Geometry } from '../../../src-shared/tournament/view/geometry';
  import { preferences } from '../../app/preferences.svelte';
  import type { Desk } from '../desk.svelte';
  import BracketTools from './BracketTools.svelte';
  import Drawing from './Drawing.svelte';
  import FixtureCard from './FixtureCard.svelte';
  import RoundRuler from './RoundRuler.svelte';
  import { cutAround, sheetOf } from './sheet';
  import { neighbour, type Direction } from './view';
  import Viewport from './Viewport.svelte';

  interface Props {
    desk: Desk;
    geometry: Geometry;
    /** The fixture to start at, if not the next to be played. */
    start?: number;
  }

  const { desk, geometry, start }: Props = $props();
  const id = $props.id();
  const ARROWS = new Map<string, Direction>([
    ['ArrowUp', 'up'],
    ['ArrowDown', 'down'],
    ['ArrowLeft', 'left'],
    ['ArrowRight', 'right'],
  ]);
  const ZOOM_STEP = 1.25;
  /** The zooms at which a bracket may open: it is only fitted whole if it can then be read. */
  const OPENING = { least: 0.8, most: 1.35 };

  let root: HTMLElement;
  let viewport: Viewport;
  let chosenCut = $state<number | null>(null);
  let hovered = $state<string | undefined>();
  let focused = $state.raw<readonly string[]>([]);

  const { tournament } = $derived(desk);
  /** The next fixture to be played; before the bracket its first, and after it the final. */
  const current = $derived.by(() => {
    const columns = geometry.bands[0]?.columns;
    if (!desk.next) return columns?.at(-1)?.first ?? 0;
    return geometry.cellOf(desk.next.fixture) ? desk.next.fixture : (columns?.[0]?.first ?? 0);
  });
  const cut = $derived(chosenCut ?? cutAround(geometry, fixtureAt(tournament, current).round, 8));
  const sheet = $derived(sheetOf(geometry, cut));
  /** The fixture that holds the keyboard's place. */
  let active = $state(untrack(() => current));
  const stop = $derived(sheet.cardOf(active) ? active : sheet.panels[0]?.columns[0]?.round.first);
  const lit = $derived(hovered ? [hovered] : desk.found ? [desk.found.id] : focused);

  function show(fixture: number): void {
    if (!geometry.cellOf(fixture)) return;
    if (!sheet.cardOf(fixture)) chosenCut = Infinity;
    active = fixture;
    const card = sheet.cardOf(fixture);
    if (card) viewport.reveal(card);
  }

  async function focusOn(fixture: number): Promise<void> {
    show(fixture);
    await tick();
    root.querySelector<HTMLElement>('.fixture[tabindex="0"]')?.focus({ preventScroll: true });
  }

  function frame(): void {
    viewport.fit({
      ...OPENING,
      around: sheet.cardOf(active) ?? sheet.cardOf(current) ?? undefined,
    });
  }

  /** Play has moved on. So does the view, but a card that has the keyboard keeps it. */
  function follow(fixture: number): void {
    const card = sheet.cardOf(fixture);
    if (card) viewport.reveal(card);
    if (desk.opened === null && !hasKeyboard()) active = fixture;
  }

  function hasKeyboard(): boolean {
    return root?.matches(':has(.fixture:focus)');
  }

  function showFound(): void {
    const last = desk.found && pathOf(tournament, desk.found).at(-1);
    if (last) show(last.index);
  }

  function onresize(first: boolean): void {
    if (!first) return viewport.isZoomedByHand() ? undefined : frame();
    if (start !== undefined) show(start);
    showFound();
    frame();
  }

  const shape = $derived(`${sheet.size.width} ${sheet.size.height}`);

  $effect(() => void (desk.found && untrack(showFound)));
  $effect(() => {
    const fixture = current;
    untrack(() => follow(fixture));
  });
  $effect(() => void (shape && untrack(frame)));

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement)
      return;
    const direction = ARROWS.get(key);
    const from = sheet.cardOf(stop ?? -1);
    if (direction && from) {
      const to = neighbour(sheet.cardsBetween(-Infinity, Infinity), from, direction);
      void focusOn((to ?? from).fixture);
    } else if (key === '+' || key === '=') viewport.zoomBy(ZOOM_STEP);
    else if (key === '-') viewport.zoomBy(1 / ZOOM_STEP);
    else if (key === '0') viewport.fit();
    else if (key.toLowerCase() === 'n') void focusOn(current);
    else return;
    event.preventDefault();
  }

  function teamAt(target: EventTarget | null): string | undefined {
    if (!(target instanceof Element)) return undefined;
    return target.closest<HTMLElement>('[data-team]')?.dataset.team;
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions -->
<div
  class="bracket"
  bind:this={root}
  {onkeydown}
  onpointermove={(event) => (hovered = teamAt(event.target))}
  onpointerleave={() => (hovered = undefined)}
>
  <Viewport bind:this={viewport} label="Bracket" size={sheet.size} tabindex={-1} {onresize}>
    {#snippet ruler(view)}<RoundRuler {sheet} {view} />{/snippet}
    {#snippet children(view)}
      <Drawing {tournament} {sheet} {view} {lit} kept={stop}>
        {#snippet card(fixture)}
          <FixtureCard
            {tournament}
            {fixture}
            {lit}
            next={fixture.index === desk.next?.fixture}
            begun={desk.begun}
            odds={preferences.showOdds}
            placed={sheet.cut}
            tabindex={fixture.index === stop ? 0 : -1}
            aria-describedby={fixture.index === stop ? id : undefined}
            onopen={() => (desk.opened = active = fixture.index)}
            onfocus={({ currentTarget }) => {
              if (!currentTarget.matches(':focus-visible')) return;
              hovered = undefined;
              focused = fixture.slots.flatMap((slot) =>
                slot.kind === 'team' ? slot.entrant.id : [],
              );
            }}
            onblur={() => queueMicrotask(() => hasKeyboard() || (focused = []))}
          />
        {/snippet}
      </Drawing>
    {/snippet}
  </Viewport>
  <BracketTools
    {tournament}
    {geometry}
    {cut}
    hint={id}
    oncut={(chosen) => (chosenCut = chosen)}
    ongo={focusOn}
    onnext={desk.next ? () => focusOn(current) : undefined}
    onzoom={(steps) => viewport.zoomBy(ZOOM_STEP ** steps)}
    onfit={() => viewport.fit()}
  />
</div>

<style>
  .bracket {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: calc(-1 * var(--space-3)) 0 calc(-1 * var(--space-3));
  }
</style>
