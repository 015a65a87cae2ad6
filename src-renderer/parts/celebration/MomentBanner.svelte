<!-- @component A champion takes the middle of the screen. Lesser moments leave the board in view. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Zap from '@lucide/svelte/icons/zap';
  import { inkOn } from '../../../src-shared/base/colour';
  import type { Moment } from './moment';

  const { moment }: { moment: Moment } = $props();
  const { kind, team, headline, story } = $derived(moment);
  const Icon = $derived({ champion: Trophy, upset: Zap, 'last-roll': Dices }[kind]);
</script>

<div
  class={['banner', kind === 'champion' ? 'crowning' : 'ribbon']}
  style:--team={team.colour}
  style:color={inkOn(team.colour)}
>
  <span class="medal"><Icon size="1em" strokeWidth={1.6} aria-hidden="true" /></span>
  <p class="headline">{headline}</p>
  <p class="name"><bdi>{team.name}</bdi></p>
  <p class="story">{story}</p>
</div>

<style>
  .banner {
    position: relative;
    display: grid;
    max-width: 92%;
    border: 0.2rem solid var(--lamp);
    background: var(--team);
    box-shadow: var(--shadow-l);
    overflow-wrap: anywhere;
  }
  .medal {
    display: grid;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border: 0.2rem solid var(--lamp);
    border-radius: 50%;
    background: var(--board);
    color: var(--lamp);
    animation: lift 0.8s cubic-bezier(0.3, 1.8, 0.5, 1);
  }
  .headline {
    font-weight: 800;
    letter-spacing: 0.1em;
    text-transform: uppercase;
  }
  .name {
    font: 800 2rem/1.1 var(--font-display);
  }
  .story {
    font-weight: 600;
  }

  .ribbon {
    align-self: start;
    align-items: baseline;
    gap: 0 var(--space-4);
    margin-top: var(--space-1);
    padding: var(--space-1) var(--space-5) var(--space-1) var(--space-2);
    border-radius: 3rem;
    animation: drop 0.45s cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  .ribbon .medal {
    grid-area: 1 / 1 / 3;
    align-self: center;
    font-size: 2.1rem;
  }
  .ribbon .headline {
    grid-area: 1 / 2 / auto / 4;
  }
  .ribbon .name,
  .ribbon .story {
    grid-row: 2;
  }

  .crowning {
    align-self: center;
    justify-items: center;
    gap: var(--space-3);
    width: 46rem;
    padding: 0 var(--space-6) var(--space-6);
    border-radius: 1.5rem;
    box-shadow: 0 0 0 100vmax #0008;
    font-size: var(--text-l);
    text-align: center;
    animation: grow 0.6s cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  .crowning .medal {
    margin-top: -0.8em;
    font-size: 5rem;
  }
  .crowning .name {
    font-size: 4rem;
  }

  @keyframes lift {
    from {
      scale: 0.2;
      rotate: -40deg;
    }
  }
  @keyframes drop {
    from {
      translate: 0 -120%;
    }
  }
  @keyframes grow {
    from {
      scale: 0.4;
    }
  }
</style>
