<!-- @component A league's groups: a number to deal the teams into, or groups chosen by hand. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { LIMITS } from '../../../src-shared/base/limits';
  import { FORMAT_OPTIONS } from '../../../src-shared/tournament/setup/format';
  import { groupNamesOf } from '../../../src-shared/tournament/setup/groups';
  import Button from '../../ui/Button.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import type { SetupDraft } from './draft.svelte';
  import type { DraftTeam } from './field';
  import { withoutGroups } from './groups';
  import NamedGroups from './NamedGroups.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const named = $derived(groupNamesOf(draft.field.entries).length > 0);
  let root: HTMLElement;

  async function switchTo(entries: readonly DraftTeam[]): Promise<void> {
    draft.setField({ entries });
    await tick();
    root.querySelector('input')?.focus();
  }
</script>

<div class="stack" bind:this={root}>
  {#if named}
    <NamedGroups {draft} ondeal={() => switchTo(withoutGroups(draft.field.entries))} />
  {:else}
    <NumberField
      {...FORMAT_OPTIONS.groups}
      least={1}
      most={LIMITS.knockoutTeams}
      error={draft.faultIn('groups')}
      value={draft.format.groups}
      onchange={(groups) => draft.setOptions({ groups })}
    />
    {#if draft.preview && draft.format.groups > 1}
      <div>
        <Button size="small" onclick={() => switchTo(draft.grouped)}>
          Name and fill them by hand
        </Button>
      </div>
    {/if}
  {/if}
</div>
