<!-- @component Takes just who won each point. -->
<script lang="ts">
  import { SIDES, type Side } from '../../src-shared/side';
  import Button from '../ui/Button.svelte';
  import { actOnKey, isDigit } from './keys';
  import type { Sitting } from './sitting.svelte';

  const { sitting }: { sitting: Sitting } = $props();
  const KEYS = { home: 'H', visitor: 'V' };
  const award = (winner: Side): boolean => sitting.enter({ kind: 'point', winner });

  function actionFor(key: string): (() => unknown) | undefined {
    if (isDigit(key)) return () => (sitting.refusal = 'Press H or V for who won the point.');
    const side = SIDES.find((candidate) => KEYS[candidate] === key);
    return side && (() => award(side));
  }
</script>

<svelte:document onkeydown={(event) => actOnKey(event, actionFor)} />

{#each SIDES as side (side)}
  <Button size="large" key={KEYS[side]} onclick={() => award(side)}>
    <span class="truncate">Point to <bdi>{sitting.names[side]}</bdi></span>
  </Button>
{/each}

<style>
  span {
    max-width: 14rem;
  }
</style>
