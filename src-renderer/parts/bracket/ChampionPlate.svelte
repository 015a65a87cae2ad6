<!-- @component The champion's place in a bracket, in the team's colour once it is taken. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Badge } from '../../../src-shared/teams/team';
  import { inkOn } from '../../../src-shared/base/colour';
  import type { Box } from './viewport';

  const { box, champion }: { box: Box; champion: Badge | null } = $props();
</script>

<div
  class={{ won: champion }}
  style:translate="{box.x}px {box.y}px"
  style:width="{box.width}px"
  style:height="{box.height}px"
  style:font-size="{Math.min(box.width / 9, box.height / 5.8)}px"
  style:background={champion?.colour}
  style:color={champion && inkOn(champion.colour)}
  data-team={champion?.id}
>
  <span><Trophy size="1.3em" strokeWidth={1.5} aria-hidden="true" /></span>
  {#if champion}<bdi>{champion.name}</bdi>{:else}Champion{/if}
</div>

<style>
  div {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    padding: 0.2em 0.4em;
    border: 1px dashed var(--line-strong);
    border-radius: 0.6em;
    color: var(--ink-soft);
    font: 700 1em/1.15 var(--font-display);
    text-align: center;
  }
  span {
    display: flex;
    padding: 0.4em;
    border-radius: 50%;
  }
  .won {
    border: 3px solid var(--lamp);
    box-shadow: 0 0 1.2em color-mix(in srgb, var(--lamp) 55%, transparent);
  }
  .won span {
    background: var(--board);
    color: var(--lamp);
  }
  bdi {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
