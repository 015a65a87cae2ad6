<!-- @component Takes just who won each point. -->
<script lang="ts">
  import { SIDES, type Side } from '../../../../src-shared/base/side';
  import { actOnKey, isDigit } from '../../../state/play-keys';
  import Button from '../../../ui/Button.svelte';
  import type { MatchSession } from '../session/match-session.svelte';

  const { session }: { session: MatchSession } = $props();
  const KEYS = { home: 'H', visitor: 'V' };
  const award = (winner: Side): boolean => session.enter({ kind: 'point', winner });

  function actionFor(key: string): (() => unknown) | undefined {
    if (isDigit(key))
      return () =>
        (session.refusal = `Press H for a point to ${session.names.home}, or V for ${session.names.visitor}.`);
    const side = SIDES.find((candidate) => KEYS[candidate] === key);
    return side && (() => award(side));
  }
</script>

<svelte:document onkeydown={(event) => actOnKey(event, actionFor)} />

{#each SIDES as side (side)}
  <Button size="large" key={KEYS[side]} onclick={() => award(side)}>
    <span class="truncate">Point to <bdi>{session.names[side]}</bdi></span>
  </Button>
{/each}

<style>
  span {
    max-width: 14rem;
  }
</style>
