<script lang="ts">
  import type { PeriodState } from '../../../src-shared/sports/periods/play';
  import type { BoardProps } from '../board';
  import PeriodBoard from '../periods/Board.svelte';
  import DiceSum from './DiceSum.svelte';

  const props: BoardProps<PeriodState> = $props();
</script>

<PeriodBoard {...props}>
  {#snippet ground()}
    <div class="court" aria-hidden="true">
      {#each [props.teams.home, props.teams.visitor] as { colour }, end (end)}
        <svg class="end" viewBox="0 0 32 50">
          <path d="M0 17h19v16H0" fill={colour} fill-opacity="0.4" />
          <path d="M0 3h12a23.5 23.5 0 0 1 0 44H0M19 19a6 6 0 0 1 0 12M4 22v6" />
          <circle cx="5.3" cy="25" r="1" />
        </svg>
      {/each}
      <svg class="centre" viewBox="0 0 14 50">
        <path d="M7-50V100" /><circle cx="7" cy="25" r="6" />
      </svg>
    </div>
  {/snippet}
  {#snippet table(turn)}<DiceSum {turn} />{/snippet}
</PeriodBoard>

<style>
  .court {
    position: absolute;
    inset: 0;
    display: flex;
    justify-content: space-between;
    background:
      radial-gradient(transparent 35%, #0004),
      repeating-linear-gradient(
        #0002 0 1px,
        #ffffff08 1px 1.1em,
        #0002 0 calc(1.1em + 1px),
        transparent 0 2.2em
      ),
      light-dark(#7d4a22, #57331a);
  }
  svg {
    height: 100%;
    max-width: 36%;
    overflow: visible;
    fill: none;
    stroke: #fff3;
    stroke-width: 0.45;
  }
  .end + .end {
    order: 1;
    scale: -1 1;
  }
</style>
