<!-- @component The champion's banner. With `fresh`, confetti in the team's colour falls once. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { Snippet } from 'svelte';
  import { seededFraction } from '../../src-shared/dice/seeded';
  import type { Badge } from '../../src-shared/library/team';
  import TeamName from '../ui/TeamName.svelte';

  interface Props {
    team: Badge;
    /** How the title was won. */
    story: string;
    fresh?: boolean;
    children?: Snippet;
  }

  const { team, story, fresh = false, children }: Props = $props();
  const FLAKES = Array.from({ length: 90 }, (_, flake) => ({
    left: `${100 * seededFraction(flake, 'left')}%`,
    wait: `${0.9 * seededFraction(flake, 'wait')}s`,
    drift: `${24 * seededFraction(flake, 'drift') - 12}vw`,
    spin: `${2 + 3 * seededFraction(flake, 'spin')}turn`,
  }));

  let falling = $derived(fresh ? FLAKES.length : 0);
</script>

<section class={['row', { fresh }]} aria-label="Champion" tabindex="-1" data-banner>
  <span class="cup"><Trophy size="2.1rem" aria-hidden="true" /></span>
  <div class="grow">
    <p class="name row"><TeamName {team} /><span class="eyebrow">Champion</span></p>
    <p class="story small truncate">{story}</p>
  </div>
  {@render children?.()}
</section>

{#if falling > 0}
  <div class="confetti" style:--team={team.colour} onanimationend={() => falling--}>
    {#each FLAKES as { left, wait, drift, spin } (left)}
      <i style:left style:animation-delay={wait} style:--drift={drift} style:--spin={spin}></i>
    {/each}
  </div>
{/if}

<style>
  section {
    --focus: var(--lamp);
    flex: none;
    gap: var(--space-3);
    height: 3.9rem;
    padding: 0 var(--space-3) 0 var(--space-4);
    border-radius: var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
    box-shadow: inset 0 0 0 2px var(--lamp);
  }
  .cup {
    display: flex;
    color: var(--lamp);
  }
  .fresh .cup {
    animation: lift 0.9s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  .name {
    gap: var(--space-3);
    font: 800 1.35rem/1.3 var(--font-display);
  }
  .eyebrow {
    color: var(--lamp);
  }
  .story {
    color: var(--on-felt-soft);
  }
  .confetti {
    position: fixed;
    z-index: 10;
    inset: 0;
    overflow: hidden;
    pointer-events: none;
  }
  i {
    position: absolute;
    top: -1.5rem;
    width: 0.55rem;
    height: 1rem;
    background: var(--team);
    animation: fall 2.3s ease-in both;
  }
  i:nth-child(3n) {
    background: var(--lamp);
  }
  i:nth-child(5n) {
    height: 0.55rem;
    border-radius: 50%;
    background: var(--accent);
  }
  @keyframes lift {
    from {
      scale: 0.2;
      rotate: -30deg;
    }
  }
  @keyframes fall {
    to {
      transform: translate(var(--drift), 110vh) rotate3d(1, 0.6, 0.4, var(--spin));
    }
  }
</style>
