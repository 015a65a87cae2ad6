<script lang="ts">
  import { counted } from '../../../src-shared/base/words';
  import { usesOwnHandicaps } from '../../../src-shared/handicap/policy';
  import { isAllNeutral } from '../../../src-shared/tournament/layout/round-settings';
  import { roundsOf } from '../../../src-shared/tournament/view/fixture';
  import PolicyEditor from '../../parts/handicap-editor/PolicyEditor.svelte';
  import OwnHandicaps from '../../parts/team-editor/OwnHandicaps.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { SetupDraft } from './draft.svelte';
  import RatingFields from './RatingFields.svelte';
  import { setAsideBy } from './strength';

  const { draft }: { draft: SetupDraft } = $props();
  const { sport, format } = $derived(draft);
  const { rules, policy } = $derived(draft.terms);
  const { entries } = $derived(draft.field);
  const neutral = $derived(!!draft.preview && isAllNeutral(format, roundsOf(draft.preview)));
</script>

<PolicyEditor
  {sport}
  {rules}
  {neutral}
  field={entries.length}
  teams={entries}
  value={policy}
  onchange={(chosen) => draft.setTerms({ policy: chosen })}
>
  <RatingFields {draft} />
</PolicyEditor>
{#if usesOwnHandicaps(policy)}<OwnHandicaps {sport} teams={entries} />{/if}
{#each setAsideBy(policy, sport, entries) as { what, teams, policy: instead } (what)}
  <Notice tone="warn">
    This does not use the {teams === 1 ? what : `${what}s`} of {counted(teams, 'team')}.
    {#snippet actions()}
      <Button size="small" onclick={() => draft.setTerms({ policy: instead })}>Use {what}s</Button>
    {/snippet}
  </Notice>
{/each}
