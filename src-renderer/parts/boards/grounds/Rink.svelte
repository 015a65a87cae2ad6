<script lang="ts">
  import type { PerSide } from '../../../../src-shared/base/side';
  import Ends from './Ends.svelte';

  const { colours }: { colours: PerSide<string> } = $props();
</script>

<div class="stands">
  <div class="ice">
    <Ends {colours}>
      {#snippet end(colour)}
        <path class="red" d="M9-50V100" />
        <path class="crease" d="M9 18a7 7 0 0 1 0 14" />
        {#each [11, 39] as cy (cy)}
          <circle class="red" cx="22" {cy} r="6.5" />
          <circle class="red spot" cx="22" {cy} r="0.5" />
        {/each}
        <path class="blue line" d="M42-50V100" />
        <path class="goal" d="M9 19.5H5.5q-3 0-3 3v5q0 3 3 3H9Z" fill={colour} />
        <path
          class="net"
          d="M4 20v10m1.6.5v-11m1.6 0v11M3 21.5h6m0 1.750H2.5m0 1.750H9m0 1.750H2.5M3 28.5h6"
        />
      {/snippet}
      {#snippet centre()}
        <path class="red line" d="M7-50V100" /><circle class="blue" cx="7" cy="25" r="8" />
      {/snippet}
    </Ends>
  </div>
</div>

<style>
  .stands,
  .ice,
  .ice::after {
    position: absolute;
    inset: 0;
  }
  .stands {
    background: light-dark(#16283a, #0c1620);
  }
  .ice {
    overflow: hidden;
    border-radius: calc(12 * var(--unit));
    background:
      linear-gradient(115deg, transparent 30%, light-dark(#fff9, #ffffff0c) 42%, transparent 55%),
      radial-gradient(light-dark(#f2f9fd, #27465d), light-dark(#cbe2f0, #1a3143));
  }
  .ice::after {
    content: '';
    border: calc(0.7 * var(--unit)) solid light-dark(#fff, #8fa5b5);
    border-radius: inherit;
    box-shadow: inset 0 0 0 calc(0.4 * var(--unit)) #e8b923;
  }
  .red {
    stroke: light-dark(#d2343c55, #ff707055);
  }
  .blue {
    stroke: light-dark(#2467c455, #6fb1ff55);
  }
  .line,
  .spot {
    stroke-width: 1.1;
  }
  .crease {
    fill: #5aa9e655;
    stroke: #d2343c88;
  }
  .goal {
    stroke: #d2343c;
    stroke-width: 0.7;
  }
  .net {
    stroke: #fffa;
    stroke-width: 0.16;
  }
</style>
