<!-- @component A named handicap and what it does to the odds. Its children are its buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDE_LABELS, SIDES } from '../../../src-shared/base/side';
  import { typicalMatch } from '../../../src-shared/handicap/examples';
  import { describePolicy, hasHomeEdge, POLICY_KINDS } from '../../../src-shared/handicap/policy';
  import type { Preset } from '../../../src-shared/handicap/preset';
  import { fixedHandicaps } from '../../../src-shared/handicap/presets';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import ChanceMeter from '../../parts/charts/ChanceMeter.svelte';

  const { sport, preset, children }: { sport: Sport; preset: Preset; children: Snippet } = $props();
  const id = $props.id();
  const { policy } = $derived(preset);
  const handicaps = $derived(fixedHandicaps(sport, policy));
  const example = $derived(typicalMatch(sport, sport.rules.defaults, policy));
  const rules = $derived(sport.rules.describe(sport.rules.defaults));
</script>

<li class="card stack" aria-labelledby={id}>
  <h3 {id}><bdi>{preset.name}</bdi></h3>
  <div class="grow small">
    {#if handicaps && policy.kind === 'home'}
      {#each SIDES as side (side)}
        <p>{SIDE_LABELS[side]}: {sport.handicap.describe(handicaps[side])}</p>
      {/each}
    {:else}
      <p>{describePolicy(sport, policy)}</p>
    {/if}
    <p class="soft">{handicaps ? rules : POLICY_KINDS[policy.kind].hint}</p>
    {#if hasHomeEdge(policy) && example.names.home !== SIDE_LABELS.home}<p class="soft">
        With the favourite at home:
      </p>{/if}
  </div>
  <ChanceMeter chances={example.chances} names={example.names} digits={1} />
  <div class="buttons row" role="group" aria-labelledby={id}>{@render children()}</div>
</li>

<style>
  li {
    --gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }
  .buttons {
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
</style>
