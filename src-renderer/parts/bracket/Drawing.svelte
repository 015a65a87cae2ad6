<!-- @component The lines and lettering of a bracket, and the cards that are in view. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { fixtureAt, type Fixture } from '../../../src-shared/tournament/view/fixture';
  import { championOf } from '../../../src-shared/tournament/view/progress';
  import ChampionPlate from './ChampionPlate.svelte';
  import type { BracketLayout, Card } from './layout';
  import { grown, overlaps, type Box } from './viewport';

  interface Props {
    tournament: Tournament;
    layout: BracketLayout;
    view: Box;
    /** A fixture that is drawn even when out of view, so that it can keep the keyboard focus. */
    kept?: number;
    lit?: readonly string[];
    card: Snippet<[Fixture, Card]>;
  }

  const { tournament, layout, view, kept, lit = [], card }: Props = $props();
  /** What is drawn changes a step at a time, not with every pixel of scrolling. */
  const STEP = 100;
  const stepped = (length: number): number => Math.round(length / STEP) * STEP;

  const x = $derived(stepped(view.x));
  const y = $derived(stepped(view.y));
  const width = $derived(stepped(view.width));
  const height = $derived(stepped(view.height));
  const area = $derived(grown({ x, y, width, height }, 1.5 * STEP));

  const near = $derived(layout.cardsBetween(area.y, area.y + area.height));
  const fixtures = $derived(
    new Map(near.map(({ fixture }) => [fixture, fixtureAt(tournament, fixture)])),
  );
  const cards = $derived.by((): Card[] => {
    const shown = near.filter(
      (box) => box.fixture !== kept && box.width > 0 && overlaps(box, area),
    );
    const held = kept === undefined ? null : layout.cardOf(kept);
    return (held ? [...shown, held] : shown).sort((a, b) => a.fixture - b.fixture);
  });

  const champion = $derived(championOf(tournament));
  const links = $derived([
    ...near.flatMap(({ fixture, links }) =>
      links.map(({ seat, path }) => {
        const arrival = fixtures.get(fixture)?.seats[seat];
        return { path, team: arrival?.kind === 'team' ? arrival.entrant.id : undefined };
      }),
    ),
    { path: layout.plate?.path ?? '', team: champion?.id },
  ]);
  const pathsOf = (wanted: (team?: string) => boolean): string =>
    links.map(({ path, team }) => (wanted(team) ? path : '')).join('');
</script>

<svg
  aria-hidden="true"
  viewBox="{area.x} {area.y} {area.width} {area.height}"
  width={area.width}
  height={area.height}
  style:translate="{area.x}px {area.y}px"
>
  <path d={pathsOf((team) => !team)} />
  <path class="taken" d={pathsOf((team) => team !== undefined)} />
  <path class="lit" d={pathsOf((team) => lit.includes(team ?? ''))} />
</svg>

{#each layout.panels.slice(1) as { name, y, columns } (name)}
  <div class="band" style:top="{y - 68}px" style:width="{layout.size.width - 28}px">{name}</div>
  {#each columns as { round, x, width } (x)}
    <div class="round truncate" style:translate="{x}px {y - 26}px" style:width="{width}px">
      {round.name}
    </div>
  {/each}
{/each}

{#each layout.captions as { text, x, y, width, height, align } (`${x} ${y}`)}
  <div
    class="caption truncate"
    style:translate="{x}px {y}px"
    style:width="{width}px"
    style:line-height="{height}px"
    style:text-align={align}
  >
    <bdi>{text}</bdi>
  </div>
{/each}

{#each cards as box (box.fixture)}
  <div style:translate="{box.x}px {box.y}px" style:width="{box.width}px">
    {@render card(fixtures.get(box.fixture) ?? fixtureAt(tournament, box.fixture), box)}
  </div>
{/each}

{#if layout.plate}<ChampionPlate box={layout.plate} {champion} />{/if}

<style>
  svg,
  div {
    position: absolute;
  }
  path {
    fill: none;
    stroke: var(--line-strong);
    stroke-linejoin: round;
    stroke-width: 1.25;
  }
  .taken {
    stroke: var(--ink);
    stroke-width: 2;
  }
  .lit {
    stroke: var(--accent);
    stroke-width: 3.5;
  }
  .band {
    left: 14px;
    padding-top: 0.3em;
    border-top: 2px solid var(--ink);
  }
  .band,
  .caption {
    font: 700 1.2em/1.4 var(--font-display);
  }
  .caption {
    color: var(--accent);
  }
  .round {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
</style>
