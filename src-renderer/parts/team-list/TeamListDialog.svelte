<!-- @component Takes a list by paste, file or drop, and previews it. It stores nothing itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { counted } from '../../../src-shared/base/words';
  import type { TeamList } from '../../../src-shared/files/team-list/team-list';
  import type { ListRemedy } from '../../../src-shared/files/text/remark';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { choicesFor, type ListChoices } from './list-choices';
  import { ListInput } from './list-input.svelte';
  import { listIn } from './list-source';
  import ListPanes from './ListPanes.svelte';
  import ListPreview from './ListPreview.svelte';
  import TableChoices from './TableChoices.svelte';

  interface Props {
    /** The sport of the rating and handicap columns that name none. */
    sport: Sport;
    /** A file to start from. */
    file?: File;
    /** The label of the button that takes the list. */
    confirm?: (count: number, list: TeamList) => string;
    /** The caller's own choices, shown under the preview of a list that can be used. */
    choices?: Snippet<[TeamList]>;
    /** Shown under the button that chooses a file. */
    aside?: Snippet<[TeamList | null]>;
    /** Called only with a list that has no problems. */
    onadd: (list: TeamList, sport: Sport) => void;
    onclose: () => void;
  }

  const { sport, file, confirm, choices, aside, onadd, onclose }: Props = $props();
  const EXAMPLE = 'Owls\nBears\nMiami, Ohio\n…';

  const input = new ListInput<ListChoices>();
  let list = $state.raw<TeamList | null>(null);
  let listEdition = $state(0);
  let panes = $state<{ showRow(row: number): void }>();
  let tableChoices = $state<{ show(remedy: ListRemedy): Promise<void> }>();

  const said = $derived(choicesFor(input.choices, sport));
  const usable = $derived(list?.problems.length === 0 ? list : null);

  $effect(() => {
    let current = true;
    const { attached, text, encoding, edition } = input;
    void listIn(attached ?? text, sport, { ...said, encoding }).then((read) => {
      if (current) [list, listEdition] = [read, edition];
    });
    return () => (current = false);
  });

  function submit(): void {
    if (usable) onadd(usable, sport);
  }
</script>

<Dialog title="Add a list of teams" width={66} {onclose} onsubmit={submit}>
  <ListPanes
    bind:this={panes}
    {input}
    {file}
    placeholder={EXAMPLE}
    invalid={list !== null && !usable}
    heading={list?.teams.length
      ? `${counted(list.teams.length, 'team')}, in seed order`
      : 'Preview'}
    blank={!list}
    onsubmit={submit}
  >
    {#snippet controls()}
      {@render aside?.(list)}
      {#if list?.table}
        {#key listEdition}
          <TableChoices
            bind:this={tableChoices}
            {list}
            table={list.table}
            {sport}
            value={said}
            onchange={(next) => (input.choices = next)}
          />
        {/key}
      {/if}
    {/snippet}
    {#if list}
      <ListPreview
        {list}
        {sport}
        onrow={input.attached ? undefined : (row) => panes?.showRow(row)}
        onremedy={(remedy) => void tableChoices?.show(remedy)}
      />
      {#if usable}{@render choices?.(usable)}{/if}
    {:else}
      <p>
        One name a line, or cells copied from a spreadsheet. You can also drop a CSV, text or .xlsx
        file here.
      </p>
      <table class="table small">
        <caption class="visually-hidden">An example</caption>
        <thead><tr><th>name</th><th>seed</th><th>rating</th><th>colour</th></tr></thead>
        <tbody>
          <tr><td>Owls</td><td>1</td><td>91.5</td><td>navy</td></tr>
          <tr><td>Bears</td><td>2</td><td>84</td><td>#b3282d</td></tr>
        </tbody>
      </table>
      <p class="small">Only the name is needed.</p>
    {/if}
  </ListPanes>

  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={!usable}>
      {#if usable}
        {confirm?.(usable.teams.length, usable) ?? `Add ${counted(usable.teams.length, 'team')}`}
      {:else}Add teams{/if}
    </Button>
  {/snippet}
</Dialog>
