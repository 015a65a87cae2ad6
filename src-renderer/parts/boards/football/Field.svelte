<!-- @component The field. Home defends the left end, and the ball goes where the roll put it. -->
<script lang="ts">
  import { SIDES, type PerSide, type Side } from '../../../../src-shared/base/side';
  import type { Badge } from '../../../../src-shared/teams/team';
  import { inkOn } from '../../../../src-shared/base/colour';

  interface Props {
    teams: PerSide<Badge>;
    attacking: Side;
    /** From the attacking side's own goal line. */
    yards: number;
    wide: boolean;
  }

  const { teams, attacking, yards, wide }: Props = $props();
  const fromLeft = $derived(attacking === 'home' ? yards : 100 - yards);
</script>

<div class="gridiron numerals" aria-hidden="true">
  {#each SIDES as side (side)}
    {const { colour, short } = $derived(teams[side])}
    <div class={['end', side]} style:color={inkOn(colour)}>
      <span data-short={short}></span>
    </div>
  {/each}
  <svg class={['ball', { wide }]} style:--yards={fromLeft} viewBox="-12 -8 24 16">
    <path d="M-11 0Q-6-7 0-7T11 0Q6 7 0 7T-11 0" fill="#8a4520" stroke="#f7efdd" />
    <path d="M-4.5 0h9M-3-2v4M0-2v4M3-2v4" stroke="#f7efdd" stroke-linecap="round" />
  </svg>
</div>

<style>
  .gridiron {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'home field visitor' 100% / 10fr 100fr 10fr;
  }
  .end {
    position: relative;
    display: grid;
    grid-area: home;
    place-content: center;
    min-width: 0;
    overflow: hidden;
  }
  .visitor {
    grid-area: visitor;
    --turn: 90deg;
  }
  span::before {
    content: attr(data-short);
    display: block;
    font-size: 1.9em;
    letter-spacing: 0.3em;
    opacity: 0.75;
    rotate: var(--turn, -90deg);
    white-space: nowrap;
  }
  .ball {
    position: absolute;
    top: 24%;
    left: clamp(1.2em, (var(--yards) + 10) / 120 * 100%, 100% - 1.2em);
    width: 2.2em;
    filter: drop-shadow(0 0.12em 0.12em #0008);
    translate: -50% -50%;
    transition: 0.6s ease-out;
    transition-property: left, top, rotate;
  }
  .wide {
    top: 7%;
    rotate: 140deg;
  }
</style>
