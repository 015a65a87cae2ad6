<!-- @component The bracket to play from: pan, zoom, follow a team's path, open a match. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { fixtureAt, pathOf } from '../../../../src-shared/tournament/view/fixture';
  import type { Geometry } from '../../../../src-shared/tournament/view/geometry';
  import { layoutOf, wholeLayoutOf } from '../../../parts/bracket/bracket-layout';
  import { cutAround } from '../../../parts/bracket/cuts';
  import Drawing from '../../../parts/bracket/Drawing.svelte';
  import FixtureCard from '../../../parts/bracket/FixtureCard.svelte';
  import RoundRuler from '../../../parts/bracket/RoundRuler.svelte';
  import { leastZoomIn, neighbour, type Direction } from '../../../parts/bracket/viewport';
  import Viewport from '../../../parts/bracket/Viewport.svelte';
  import { showsOdds } from '../../../parts/tournament-words/shows-odds';
  import { isPlain, keyOf } from '../../../state/keys';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import BracketTools from './BracketTools.svelte';

  interface Props {
    controller: TournamentController;
    geometry: Geometry;
    /** The fixture to start at, if not the next to be played. */
    start?: number;
  }

  const { controller, geometry, start }: Props = $props();
  const id = $props.id();
  const ARROWS = new Map<string, Direction>([
    ['ArrowUp', 'up'],
    ['ArrowDown', 'down'],
    ['ArrowLeft', 'left'],
    ['ArrowRight', 'right'],
  ]);
  const ZOOM_STEP = 1.25;
  const MOST_OPENING_ZOOM = 1.35;

  let root: HTMLElement;
  let viewport: Viewport;
  let chosenCut = $state<number | null>(null);
  /** Whether the window is large enough to read every round at once. */
  let roomy = $state(false);
  let hovered = $state<string | undefined>();
  let focused = $state.raw<readonly string[]>([]);

  const { tournament } = $derived(controller);
  /** The next fixture to be played; before the bracket its first, and after it the final. */
  const current = $derived.by(() => {
    const columns = geometry.bands[0]?.columns;
    if (!controller.next) return columns?.at(-1)?.fixtures[0] ?? 0;
    return geometry.cellOf(controller.next.fixture)
      ? controller.next.fixture
      : (columns?.[0]?.fixtures[0] ?? 0);
  });
  const cut = $derived(
    chosenCut ?? (roomy ? Infinity : cutAround(geometry, fixtureAt(tournament, current).round, 8)),
  );
  const layout = $derived(layoutOf(geometry, cut));
  /** The fixture that takes the keyboard focus when the bracket is tabbed into. */
  let active = $state(untrack(() => current));
  const stop = $derived(
    layout.cardOf(active) ? active : layout.panels[0]?.columns[0]?.round.fixtures[0],
  );
  const lit = $derived(hovered ? [hovered] : controller.found ? [controller.found.id] : focused);

  function show(fixture: number): void {
    if (!geometry.cellOf(fixture)) return;
    if (!layout.cardOf(fixture)) chosenCut = Infinity;
    active = fixture;
    const card = layout.cardOf(fixture);
    if (card) viewport.reveal(card);
  }

  async function focusOn(fixture: number): Promise<void> {
    show(fixture);
    await tick();
    root.querySelector<HTMLElement>('.fixture[tabindex="0"]')?.focus({ preventScroll: true });
  }

  function frame(): void {
    const { size, leastZoom, winged } = layout;
    viewport.fit({
      least: winged ? leastZoomIn(size, viewport.room(), leastZoom) : leastZoom,
      most: MOST_OPENING_ZOOM,
      around: layout.cardOf(active) ?? layout.cardOf(current) ?? undefined,
    });
  }

  /** Scrolls to the next fixture to be played, without taking the focus from a card that has it. */
  function follow(fixture: number): void {
    const card = layout.cardOf(fixture);
    if (card) viewport.reveal(card);
    if (controller.opened === null && !hasKeyboard()) active = fixture;
  }

  function hasKeyboard(): boolean {
    return root?.matches(':has(.fixture:focus)');
  }

  function showFound(): void {
    const last = controller.found && pathOf(tournament, controller.found).at(-1);
    if (last) show(last.key);
  }

  function onresize(first: boolean): void {
    const whole = wholeLayoutOf(geometry);
    roomy = whole !== null && viewport.holds(whole.size, whole.leastZoom);
    if (!first) return viewport.isZoomedByHand() ? undefined : frame();
    if (start !== undefined) show(start);
    showFound();
    frame();
  }

  const shape = $derived(`${layout.size.width} ${layout.size.height}`);

  $effect(() => void (controller.found && untrack(showFound)));
  $effect(() => {
    const fixture = current;
    untrack(() => follow(fixture));
  });
  $effect(() => void (shape && untrack(frame)));

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (!isPlain(event) || target instanceof HTMLSelectElement) return;
    const direction = ARROWS.get(key);
    const from = layout.cardOf(stop ?? -1);
    if (direction && from) {
      const to = neighbour(layout.cardsBetween(-Infinity, Infinity), from, direction);
      void focusOn((to ?? from).fixture);
    } else if (key === '+' || key === '=') viewport.zoomBy(ZOOM_STEP);
    else if (key === '-') viewport.zoomBy(1 / ZOOM_STEP);
    else if (keyOf(event) === '0') viewport.fit();
    else if (keyOf(event).toLowerCase() === 'n') void focusOn(current);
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
  <Viewport bind:this={viewport} label="Bracket" size={layout.size} tabindex={-1} {onresize}>
    {#snippet ruler(view)}<RoundRuler {layout} {view} />{/snippet}
    {#snippet children(view)}
      <Drawing {tournament} {layout} {view} {lit} kept={stop}>
        {#snippet card(fixture, box)}
          <FixtureCard
            {tournament}
            {fixture}
            {lit}
            next={fixture.key === controller.upNext}
            begun={controller.begun}
            odds={showsOdds(tournament)}
            {box}
            tabindex={fixture.key === stop ? 0 : -1}
            aria-describedby={fixture.key === stop ? id : undefined}
            onopen={() => (controller.opened = active = fixture.key)}
            onfocus={({ currentTarget }) => {
              if (!currentTarget.matches(':focus-visible')) return;
              hovered = undefined;
              focused = fixture.seats.flatMap((seat) =>
                seat.kind === 'team' ? seat.entrant.id : [],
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
    onnext={controller.next ? () => focusOn(current) : undefined}
    onzoom={(steps) => viewport.zoomBy(ZOOM_STEP ** steps)}
    onfit={() => viewport.fit()}
  />
</div>

<style>
  .bracket {
    --ground: var(--paper);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    margin: calc(-1 * var(--space-3)) 0 calc(-1 * var(--space-3));
  }
</style>
