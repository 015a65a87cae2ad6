<!-- @component Asks for a target, and lists the simplest handicaps that come closest to it. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Policy } from '../../src-shared/handicap/policy';
  import { fixedPolicy } from '../../src-shared/handicap/presets';
  import { meetingChance, type Meeting } from '../../src-shared/match/terms';
  import { SAME_MISS } from '../../src-shared/odds/designer';
  import { NEAR, type Proposal } from '../../src-shared/odds/shortlist';
  import type { Result } from '../../src-shared/result';
  import { SIDE_LABELS, SIDES, type PerSide, type Side } from '../../src-shared/side';
  import type { Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import { Job } from '../app/job.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import NumberField from '../ui/NumberField.svelte';
  import Progress from '../ui/Progress.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import type { Commission } from './designer.worker';
  import Search from './designer.worker?worker';
  import PresetDialog from './PresetDialog.svelte';
  import ProposalCard from './ProposalCard.svelte';
  import { EVEN, homeChanceOf, SHARES } from './target';

  interface Props {
    sport: Sport;
    /** Where the sides start from. */
    meeting: Meeting;
    names?: PerSide<string>;
    /** What can be done with a design, beside saving it. */
    actions: Snippet<[PerSide<Settings>]>;
  }

  const { sport, meeting, names = SIDE_LABELS, actions }: Props = $props();
  const job = new Job<Commission, Proposal[]>(Search);
  const target = $state({ ...EVEN });
  let picked = $state<Side | null>(null);
  const behind = $derived(meetingChance(sport, meeting) < 0.5 - SAME_MISS);
  const favourite = $derived(picked ?? (behind ? 'visitor' : 'home'));
  let answer = $state.raw<{ to: string; result: Result<Proposal[]> } | null>(null);
  let saving = $state.raw<Policy | null>(null);

  // As text, so that an equal question is not asked again and no old answer is shown for a new one.
  const question = $derived(
    JSON.stringify({
      sport: sport.id,
      meeting,
      target: homeChanceOf(target, favourite),
    } satisfies Commission),
  );
  const result = $derived(answer?.to === question ? answer.result : null);

  $effect(() => {
    const to = question;
    void untrack(() => job.run(JSON.parse(to) as Commission)).then((found) => {
      if (found) answer = { to, result: found };
    });
  });
</script>

<div class="stack">
  <div class="target row wrap">
    <Segmented label="Target: the favourite wins" options={SHARES} bind:value={target.share} />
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
        <ProposalCard {sport} {proposal} {names} from={meeting.handicaps}>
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
