<!-- @component Asks for a target, and lists the simplest handicaps that come closest to it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Result } from '../../../src-shared/base/result';
  import { SIDES, type PerSide, type Side } from '../../../src-shared/base/side';
  import type { Policy } from '../../../src-shared/handicap/policy';
  import { fixedPolicy } from '../../../src-shared/handicap/presets';
  import { matchupChance, type Matchup } from '../../../src-shared/match/terms';
  import { SAME_MISS } from '../../../src-shared/odds/designer';
  import { NEAR, type Proposal } from '../../../src-shared/odds/shortlist';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';
  import { Job } from '../../state/job.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import type { DesignRequest } from './designer.worker';
  import Search from './designer.worker?worker';
  import PresetDialog from './PresetDialog.svelte';
  import ProposalCard from './ProposalCard.svelte';
  import { EVEN, homeChanceOf, SHARES } from './target';

  interface Props {
    sport: Sport;
    /** Where the sides start from. */
    matchup: Matchup;
    names?: PerSide<string>;
    /** What can be done with a design, beside saving it. */
    actions: Snippet<[PerSide<Settings>]>;
  }

  const { sport, matchup, names = sideLabelsOf(sport), actions }: Props = $props();
  const job = new Job<DesignRequest, Proposal[]>(Search);
  const target = $state({ ...EVEN });
  let picked = $state<Side | null>(null);
  const behind = $derived(matchupChance(sport, matchup) < 0.5 - SAME_MISS);
  const drawable = $derived(sport.canDraw(matchup.rules) && !matchup.mustSettle);
  const favourite = $derived(picked ?? (behind ? 'visitor' : 'home'));
  let answer = $state.raw<{ to: string; result: Result<Proposal[]> } | null>(null);
  let saving = $state.raw<Policy | null>(null);

  // The request is kept as JSON text, so an equal one is not run again and a stale answer is not shown.
  const question = $derived(
    JSON.stringify({
      sport: sport.id,
      matchup,
      target: homeChanceOf(target, favourite),
    } satisfies DesignRequest),
  );
  const result = $derived(answer?.to === question ? answer.result : null);

  $effect(() => {
    const to = question;
    void untrack(() => job.run(JSON.parse(to) as DesignRequest)).then((found) => {
      if (found) answer = { to, result: found };
    });
  });
</script>

<div class="stack">
  <div class="target row wrap">
    <Segmented
      label="Target: the favourite wins"
      hint={drawable ? 'A draw counts as half a win.' : undefined}
      options={SHARES}
      bind:value={target.share}
    />
    {#if target.share === 'typed'}
      <NumberField label="Per cent" least={1} most={99} bind:value={target.percent} />
    {/if}
    {#if target.share !== EVEN.share}
      <div class="favourite grow">
        <Select
          label="Favourite"
          options={SIDES.map((side) => ({ value: side, label: names[side] }))}
          bind:value={() => favourite, (side) => (picked = side)}
        />
      </div>
    {/if}
  </div>

  {#if !result}
    <Progress label="Trying every handicap" value={job.progress} />
  {:else if !result.ok}
    <Notice tone="bad">{result.reason}</Notice>
  {:else}
    {#if result.value.every(({ miss }) => miss > NEAR)}
      <Notice tone="warn">
        These handicaps move in big steps, and none comes nearer.
        {#if sport.rules.lengths.length > 0}A shorter match makes the steps smaller.{/if}
      </Notice>
    {/if}
    <ul class="plain-list stack" aria-label="Designs">
      {#each result.value as proposal (proposal)}
        <ProposalCard {sport} {proposal} {names} from={matchup.handicaps}>
          <Button size="small" onclick={() => (saving = fixedPolicy(proposal.handicaps))}>
            Save as…
          </Button>
          {@render actions(proposal.handicaps)}
        </ProposalCard>
      {/each}
    </ul>
  {/if}
</div>
{#if saving}<PresetDialog {sport} policy={saving} onclose={() => (saving = null)} />{/if}

<style>
  .target {
    align-items: start;
    gap: var(--space-3) var(--space-4);
  }
  .favourite {
    min-width: 7rem;
    max-width: 14rem;
  }
  ul {
    --gap: var(--space-2);
    padding-bottom: var(--space-3);
  }
</style>
