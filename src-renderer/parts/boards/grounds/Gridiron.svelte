<script lang="ts">
  import { SIDES, type PerSide } from '../../../../src-shared/base/side';

  const { colours }: { colours: PerSide<string> } = $props();
</script>

<div class="gridiron">
  {#each SIDES as side (side)}
    <div class="end" style:grid-area={side} style:background={colours[side]}></div>
  {/each}
  <div class="field"></div>
</div>

<style>
  .gridiron {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'home field visitor' 100% / 10fr 100fr 10fr;
  }
  .end {
    box-shadow: inset 0 0 0 calc(0.4 * var(--unit)) #fff8;
  }
  .field {
    --hashes: linear-gradient(90deg, #fff3 1px, transparent 0);
    grid-area: field;
    background:
      var(--hashes) top left / 2% 3.3cqh repeat-x,
      var(--hashes) bottom left / 2% 3.3cqh repeat-x,
      linear-gradient(90deg, #fff2 max(1px, 0.6cqh), transparent 0) 0 0 / 10% 100%,
      linear-gradient(90deg, #ffffff0a 50%, transparent 0) 0 0 / 20% 100%;
  }
</style>
