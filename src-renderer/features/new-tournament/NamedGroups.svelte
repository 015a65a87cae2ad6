<!-- @component Stands in for the number of groups, once the teams have groups of their own. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import type { Result } from '../../../src-shared/base/result';
  import { counted } from '../../../src-shared/base/words';
  import { namedGroups } from '../../../src-shared/tournament/setup/groups';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { MenuItem } from '../../ui/option';
  import TextField from '../../ui/TextField.svelte';
  import type { SetupDraft } from './draft.svelte';
  import type { DraftTeam } from './field';
  import { groupMoves, withGroupAdded, withGroupRemoved, withGroupRenamed } from './groups';

  const { draft, ondeal }: { draft: SetupDraft; ondeal: () => void } = $props();
  /** A larger field is arranged in its list, or in the list of seeds. */
  const MOST_SHOWN = 256;

  const entries = $derived(draft.grouped);
  const groups = $derived(namedGroups(entries));
  const names = $derived(groups.map(({ name }) => name));
  const alone = $derived(groups.some(({ members }) => members.length < 2));
  let refusal = $state.raw<{ group: string | null; reason: string } | null>(null);
  const fault = $derived(
    (refusal?.group === null ? refusal.reason : null) ?? draft.faultIn(alone ? 'teams' : 'groups'),
  );
  let root: HTMLElement;

  function take(changed: Result<readonly DraftTeam[]>, group: string | null = null): void {
    refusal = changed.ok ? null : { group, reason: changed.reason };
    if (changed.ok) draft.setField({ entries: changed.value });
  }

  /** The control that was used is gone from its place, so the focus is put somewhere useful. */
  async function change(next: readonly DraftTeam[], focus: string): Promise<void> {
    take({ ok: true, value: next });
    await tick();
    root?.querySelector<HTMLElement>(focus)?.focus();
  }

  const movesOf = (team: DraftTeam): MenuItem[] =>
    groupMoves(entries, team, names).map(({ label, make }) => ({
      label,
      run: () => change(make(), `[data-team="${CSS.escape(team.id)}"] button`),
    }));
</script>

<div class="stack" role="group" aria-label="Groups" bind:this={root}>
  {#if entries.length <= MOST_SHOWN}
    {#each groups as { name, members }, place (members[0]?.id)}
      <div class="card stack group" role="group" aria-label={name}>
        <div class="head">
          <TextField
            label="Name of group {place + 1}"
            hideLabel
            value={name}
            error={refusal?.group === name ? refusal.reason : null}
            onchange={({ currentTarget }) =>
              take(withGroupRenamed(entries, name, currentTarget.value), name)}
          />
          <span class="soft small">{counted(members.length, 'team')}</span>
          <Button
            look="quiet"
            icon={X}
            label="Remove {name}"
            disabled={groups.length <= 2}
            onclick={() => change(withGroupRemoved(entries, name), 'input')}
          />
        </div>
        <ul class="plain-list row wrap">
          {#each members as team (team.id)}
            <li data-team={team.id}>
              <Menu size="small" text={team.name} items={movesOf(team)} />
            </li>
          {/each}
        </ul>
      </div>
    {/each}
  {:else}
    <Notice>The teams are in {counted(groups.length, 'group')}. A team’s ⋯ menu moves it.</Notice>
  {/if}
  {#if fault}<Notice tone="bad">{fault}</Notice>{/if}
  <div class="row wrap">
    <Button size="small" icon={Plus} onclick={() => take(withGroupAdded(entries))}>
      Add a group
    </Button>
    <Button size="small" look="quiet" onclick={ondeal}>Deal the teams by seed</Button>
  </div>
</div>

<style>
  .group {
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    gap: var(--space-2);
    align-items: start;
  }
  .head > span {
    line-height: var(--control);
  }
  ul {
    gap: var(--space-1);
  }
  li {
    display: flex;
    max-width: 100%;
  }
  li > :global(button) {
    max-width: 100%;
    overflow: hidden;
  }
</style>
