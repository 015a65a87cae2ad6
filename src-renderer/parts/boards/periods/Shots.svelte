<!-- @component Balls or pucks on their way to goal. Home attacks the right-hand end. -->
<script lang="ts">
  import type { Side } from '../../../../src-shared/base/side';
  import type { BallFlight } from './shots';

  const { shots, side, puck }: { shots: readonly BallFlight[]; side: Side; puck: boolean } =
    $props();
</script>

<div class={['shots', side]}>
  {#if shots.some(({ scored }) => scored)}<div class="light"></div>{/if}
  {#each shots as { fromEnd, across, scored }, place (place)}
    <svg
      class={{ scored }}
      viewBox="-10 -10 20 20"
      style:--end={fromEnd}
      style:--across={across}
      style:--place={place}
    >
      {#if puck}
        <circle r="8.5" fill="#14171b" stroke="#fffdf6" stroke-width="1.6" />
        <circle r="5" fill="#2e343b" />
      {:else}
        <circle r="9.4" fill="#fffdf6" stroke="#221d18" />
        <path d="M0-4.2 4-1.3 2.5 3.4h-5L-4-1.3Z" fill="#221d18" />
        <circle
          r="8.2"
          fill="none"
          stroke="#221d18"
          stroke-width="2.4"
          stroke-dasharray="4 6.3"
          stroke-dashoffset="-0.6"
        />
      {/if}
    </svg>
  {/each}
</div>

<style>
  .shots {
    position: absolute;
    inset: 0;
  }
  .home {
    scale: -1 1;
  }
  svg {
    position: absolute;
    top: calc(50% + var(--across) * var(--unit));
    left: calc(var(--end) * var(--unit));
    width: calc(3.4 * var(--unit));
    filter: drop-shadow(0 0.08em 0.08em #0008);
    opacity: 0.7;
    translate: -50% -50%;
    animation: shoot 0.5s calc(0.15s + var(--place) * 60ms) ease-out backwards;
  }
  .scored {
    width: calc(4.6 * var(--unit));
    opacity: 1;
  }
  .light {
    position: absolute;
    inset: 0 auto 0 0;
    width: calc(36 * var(--unit));
    background: radial-gradient(ellipse 80% 50% at 15% 50%, #ffc24b88, transparent);
    animation: light 0.5s 0.6s backwards;
  }
  @keyframes shoot {
    from {
      top: 50%;
      left: 42%;
      opacity: 0;
      rotate: 540deg;
    }
  }
  @keyframes light {
    from {
      opacity: 0;
    }
  }
</style>
