<script lang="ts">
  import type { PerSide } from '../../../../src-shared/base/side';
  import Ends from './Ends.svelte';

  const { colours }: { colours: PerSide<string> } = $props();
</script>

<div class="grass">
  <div class="touchlines"></div>
  <Ends {colours}>
    {#snippet end(colour)}
      <path
        d="M9 9h17v32H9M9 16h6v18H9M26 20a6.5 6.5 0 0 1 0 10M9 5a2.5 2.5 0 0 0 2.5-2.5M9 45a2.5 2.5 0 0 1 2.5 2.5"
      />
      <circle cx="21" cy="25" r="0.3" />
      <path d="M9 17.5H2v15h7" fill={colour} fill-opacity="0.75" stroke="none" />
      <path
        class="net"
        d="M3.4 17.5v15m1.4 0v-15m1.4 0v15m1.4 0v-15M2 19h7m0 1.5H2M2 22h7m0 1.5H2M2 25h7m0 1.5H2M2 28h7m0 1.5H2M2 31h7"
      />
      <path class="posts" d="M9 17.5H2v15h7" />
    {/snippet}
    {#snippet centre()}<path d="M7 2.5v45" /><circle cx="7" cy="25" r="8" />{/snippet}
  </Ends>
</div>

<style>
  .grass {
    position: absolute;
    inset: 0;
    background:
      radial-gradient(transparent 45%, #0004),
      linear-gradient(90deg, #ffffff10 50%, transparent 0) 0 0 / calc(100% / 7) 100%,
      light-dark(#27692f, #1a4722);
    stroke: #fff6;
  }
  .touchlines {
    position: absolute;
    inset: calc(50cqh - 22.7 * var(--unit)) calc(8.8 * var(--unit));
    border: calc(0.45 * var(--unit)) solid #fff6;
  }
  .net {
    stroke: #fff9;
    stroke-width: 0.14;
  }
  .posts {
    stroke: #fffdf6;
    stroke-linejoin: round;
    stroke-width: 0.6;
  }
</style>
