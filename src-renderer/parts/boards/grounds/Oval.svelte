<!-- @component A cricket ground from above, 120 by 100, centred on 0, 0. Children are drawn on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children?: Snippet } = $props();
  const id = $props.id();
</script>

<svg viewBox="-62 -50 124 100" aria-hidden="true">
  <pattern {id} width="16" height="1" patternUnits="userSpaceOnUse">
    <path d="M0 0h8v1H0" fill="#ffffff12" />
  </pattern>
  <ellipse class="outfield" rx="59" ry="47" />
  <ellipse rx="59" ry="47" fill="url(#{id})" />
  <ellipse class="rope" rx="55" ry="43" />
  <rect class="ring" x="-34" y="-22" width="68" height="44" rx="22" />
  <rect class="strip" x="-21" y="-5.5" width="42" height="11" rx="1" />
  <path class="crease" d="M-13.5-5.5v11M13.5-5.5v11M-20-4h6.5M-20 4h6.5M20-4h-6.5M20 4h-6.5" />
  {#if children}
    {@render children()}
  {:else}
    <path class="stumps" d="M-19 1v-7m2 7v-7m2 7v-7m.5 0h-5M19 1v-7m-2 7v-7m-2 7v-7m-.5 0h5" />
  {/if}
</svg>

<style>
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .outfield {
    fill: light-dark(#3a8040, #28592d);
  }
  .rope,
  .ring,
  .crease,
  .stumps {
    fill: none;
    stroke: #fffdf6;
  }
  .rope {
    stroke-width: 0.9;
  }
  .ring {
    stroke-dasharray: 0.1 2.4;
    stroke-linecap: round;
    stroke-width: 0.7;
    opacity: 0.6;
  }
  .strip {
    fill: light-dark(#c2a468, #97804f);
  }
  .crease {
    stroke-width: 0.4;
  }
</style>
