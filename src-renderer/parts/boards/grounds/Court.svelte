<script lang="ts">
  import type { PerSide } from '../../../../src-shared/base/side';
  import Ends from './Ends.svelte';

  const { colours }: { colours: PerSide<string> } = $props();
</script>

<div>
  <Ends {colours}>
    {#snippet end(colour)}
      <path d="M0 17h19v16H0" fill={colour} fill-opacity="0.4" />
      <path d="M0 3h12a23.5 23.5 0 0 1 0 44H0M19 19a6 6 0 0 1 0 12M4 22v6" />
      <circle cx="5.3" cy="25" r="1" />
    {/snippet}
    {#snippet centre()}<path d="M7-50V100" /><circle cx="7" cy="25" r="6" />{/snippet}
  </Ends>
</div>

<style>
  div {
    position: absolute;
    inset: 0;
    background:
      radial-gradient(transparent 35%, #0004),
      repeating-linear-gradient(
        #0002 0 1px,
        #ffffff08 1px 7cqh,
        #0002 0 calc(7cqh + 1px),
        transparent 0 14cqh
      ),
      light-dark(#7d4a22, #57331a);
    stroke: #fff3;
  }
</style>
