<!-- @component The lines and lettering of a bracket, and the cards that are in view. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { fixtureAt, type Fixture } from '../../../src-shared/tournament/view/fixture';
  import { championOf } from '../../../src-shared/tournament/view/progress';
  import TeamMark from '../../ui/TeamMark.svelte';
  import type { Card, Sheet } from './sheet';
  import { grown, overlaps, type Box } from './view';

  interface Props {
    tournament: Tournament;
    sheet: Sheet;
    view: Box;
    /** A fixture that is drawn even when out of view, because it holds the keyboard's place. */
    kept?: number;
    lit?: readonly string[];
    card: Snippet<[Fixture]>;
  }

  const { tournament, sheet, view, kept, lit = [], card }: Props = $props();
  /** What is drawn changes a step at a time, not with every pixel of scrolling. */
  const STEP = 100;
  const stepped = (length: number): number => Math.round(length / STEP) * STEP;

  const x = $derived(stepped(view.x));
  const y = $derived(stepped(view.y));
  const width = $derived(stepped(view.width));
  const height = $derived(stepped(view.height));
  const area = $derived(grown({ x, y, width, height }, 1.5 * STEP));

  const near = $derived(sheet.cardsBetween(area.y, area.y + area.height));
  const fixtures = $derived(
    new Map(near.map(({ fixture }) => [fixture, fixtureAt(tournament, fixture)])),
  );
  const cards = $derived.by((): Card[] => {
    const shown = near.filter((box) => box.fixture !== kept && overlaps(box, area));
    const held = kept === undefined ? null : sheet.cardOf(kept);
    return (held ? [...shown, held] : shown).sort((a, b) => a.fixture - b.fixture);
  });

  const champion = $derived(championOf(tournament));
  const links = $derived([
    ...near.flatMap(({ fixture, links }) =>
      links.map(({ slot, path }) => {
        const arrival = fixtures.get(fixture)?.slots[slot];
        return { path, team: arrival?.kind === 'team' ? arrival.entrant.id : undefined };
      }),
    ),
    { path: sheet.plate?.path ?? '', team: champion?.id },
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

{#each sheet.panels.slice(1) as { name, y, columns } (name)}
  <div class="band" style:top="{y - 68}px" style:width="{sheet.size.width - 28}px">{name}</div>
  {#each columns as { round, x } (round.id)}
    <div class="round" style:translate="{x}px {y - 26}px" style:width="{sheet.cardWidth}px">
      {round.name}
    </div>
  {/each}
{/each}

{#each sheet.captions as { text, x, y } (text + x)}
  <div
    class="caption truncate"
    style:translate="{x}px {y - 30}px"
    style:width="{sheet.cardWidth}px"
  >
    <bdi>{text}</bdi>
  </div>
{/each}

{#each cards as { fixture, x, y, width } (fixture)}
  <div style:translate="{x}px {y}px" style:width="{width}px">
    {@render card(fixtures.get(fixture) ?? fixtureAt(tournament, fixture))}
  </div>
{/each}

{#if sheet.plate}<div
    class={['plate', { won: champion }]}
    style:translate="{sheet.plate.x}px {sheet.plate.y}px"
    style:width="{sheet.plate.width}px"
    style:height="{sheet.plate.height}px"
    data-team={champion?.id}
  >
    <Trophy size="2em" strokeWidth={1.5} aria-hidden="true" />
    {#if champion}<bdi>{champion.name}</bdi><TeamMark team={champion} />{:else}Champion{/if}
  </div>{/if}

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
  .round {
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-align: center;
    text-transform: uppercase;
  }
  .plate {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    padding: 0.3em 0.5em;
    border: 1px dashed var(--line-strong);
    border-radius: 0.7em;
    color: var(--ink-soft);
    font: 700 1em/1.15 var(--font-display);
    text-align: center;
  }
  .won {
    border: 2px solid var(--lamp);
    background: var(--felt);
    color: var(--lamp);
  }
  .won bdi {
    display: -webkit-box;
    overflow: hidden;
    color: var(--on-felt);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
