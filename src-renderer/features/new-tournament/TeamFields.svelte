<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import Plus from '@lucide/svelte/icons/plus';
  import Users from '@lucide/svelte/icons/users';
  import type { Result } from '../../../src-shared/base/result';
  import { counted } from '../../../src-shared/base/words';
  import { shuffled } from '../../../src-shared/dice/seeded';
  import { isImportableName } from '../../../src-shared/files/archive/file-name';
  import { parseTeamList } from '../../../src-shared/files/team-list/team-list';
  import { hasGroups } from '../../../src-shared/tournament/setup/groups';
  import TeamListDialog from '../../parts/team-list/TeamListDialog.svelte';
  import { onDrop } from '../../state/drops';
  import { newId, newSeed } from '../../state/ids';
  import { library } from '../../state/library.svelte';
  import { sports } from '../../state/sports';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';
  import type { MenuItem } from '../../ui/option';
  import type { SetupDraft } from './draft.svelte';
  import {
    reseated,
    withAdded,
    withList,
    withTyped,
    type DraftTeam,
    type DraftField as Teams,
  } from './field';
  import { groupMoves } from './groups';
  import { describeStart, placeChoices } from './places';
  import SeedList from './SeedList.svelte';
  import StoredTeamsDialog from './StoredTeamsDialog.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  let dialog = $state.raw<'stored' | { file?: File } | null>(null);
  let refusal = $state<string | null>(null);
  let list = $state<SeedList>();
  const onclose = (): null => (dialog = null);

  const { entries } = $derived(draft.field);
  const entered = $derived(new Set(entries.map(({ id }) => id)));
  const others = $derived(library.teams.filter(({ id }) => !entered.has(id)));
  const entrants = $derived(
    new Map((draft.preview ? draft.preview.entrants : []).map((team) => [team.id, team])),
  );
  const fault = $derived(entries.length >= 2 || draft.tried ? draft.faultIn('teams') : null);

  function take(field: Result<Teams>): boolean {
    refusal = field.ok ? null : field.reason;
    dialog = null;
    if (field.ok) draft.setField(field.value);
    if (field.ok) void list?.revealLast();
    return field.ok;
  }

  /** Adds a name that was typed but not yet entered, and clears any earlier error. */
  export function settle(): void {
    refusal = null;
    if (draft.typed.trim() !== '') addTyped();
  }

  function addTyped(): void {
    if (take(withTyped(draft.field, draft.typed, newId()))) draft.typed = '';
  }

  /** Several lines pasted into the box are a list. One with mistakes is shown in the list dialog. */
  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    const pasted = parseTeamList(text, { chosen: draft.sport, catalogue: sports });
    if (pasted.problems.length + pasted.warnings.length === 0)
      take(withList(draft.field, pasted, newId));
    else dialog = { file: new File([text], 'Pasted list.txt') };
  }

  function takeDrop(file: File): boolean {
    if (isImportableName(file.name)) return false;
    dialog = { file };
    return true;
  }
  $effect(() => onDrop(takeDrop));

  function replace(next: readonly DraftTeam[], news: string): void {
    const before = entries;
    draft.setField({ entries: next });
    toasts.show(news, {
      action: { label: 'Undo', run: () => draft.setField({ entries: before }) },
    });
  }

  function itemsAt(index: number): MenuItem[] {
    if (draft.kind !== 'knockout' && !hasGroups(draft)) return [];
    const team = hasGroups(draft) && draft.grouped[index];
    const choices = team
      ? groupMoves(draft.grouped, team)
      : placeChoices(draft.field, index, entrants);
    return choices.map(({ label, make }) => ({
      label,
      run: () => draft.setField({ entries: make() }),
    }));
  }
</script>

<Field label="Add a team" error={refusal ?? fault} hint={draft.warningIn('teams')}>
  {#snippet children(control)}
    <div class="row">
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        placeholder="Type a name and press Enter, or paste several"
        bind:value={() => draft.typed, (text) => ([draft.typed, refusal] = [text, null])}
        onkeydown={(event) => event.key === 'Enter' && addTyped()}
        {onpaste}
        {...control}
      />
      <Button icon={Plus} onclick={addTyped}>Add</Button>
    </div>
  {/snippet}
</Field>

<div class="row wrap">
  {#if others.length > 0}
    <Button size="small" icon={Users} onclick={() => (dialog = 'stored')}>
      Pick from your teams…
    </Button>
  {/if}
  <Button size="small" icon={ClipboardList} onclick={() => (dialog = {})}>
    Paste or open a list…
  </Button>
  {#if entries.length > 1}<span class="whole-list">
      <Button
        size="small"
        look="quiet"
        onclick={() =>
          replace(reseated(entries, shuffled(entries, newSeed())), 'The seeds are drawn.')}
      >
        Random draw
      </Button>
      <Button
        size="small"
        look="quiet"
        onclick={() => replace([], `Removed ${counted(entries.length, 'team')}.`)}
      >
        Remove all
      </Button>
    </span>
  {/if}
</div>

{#if entries.length > 0}
  <SeedList
    bind:this={list}
    teams={entries}
    noteAt={(index) => describeStart(draft.preview, entrants.get(entries[index]?.id ?? ''))}
    {itemsAt}
    onchange={(next) =>
      draft.setField({ entries: next.length === entries.length ? reseated(entries, next) : next })}
  />
{/if}

{#if dialog === 'stored'}
  <StoredTeamsDialog
    teams={others}
    onadd={(teams) => take(withAdded(draft.field, teams))}
    {onclose}
  />
{:else if dialog}
  <TeamListDialog
    sport={draft.sport}
    file={dialog.file}
    confirm={(count) => `Enter ${counted(count, 'team')}`}
    onadd={(listed) => take(withList(draft.field, listed, newId))}
    {onclose}
  />
{/if}

<style>
  .whole-list {
    display: flex;
    margin-left: auto;
  }
</style>
