<!-- @component The records that differ between the library and a file, and what to do with each. -->
<script lang="ts">
  import { counted } from '../../../src-shared/base/words';
  import type {
    ImportChoice,
    Conflict,
    RecordVersion,
  } from '../../../src-shared/files/archive/conflict';
  import { COLLECTION_NOUNS } from '../../../src-shared/library/collections';
  import Button from '../../ui/Button.svelte';
  import { formatWhen } from '../../ui/dates';
  import type { Option } from '../../ui/option';
  import Segmented from '../../ui/Segmented.svelte';

  const OPTIONS: readonly Option<ImportChoice>[] = [
    { value: 'keep', label: 'Keep mine' },
    { value: 'replace', label: 'Replace' },
    { value: 'copy', label: 'Keep both' },
  ];
  const PAGE = 100;

  interface Props {
    conflicts: readonly Conflict[];
    choices: ImportChoice[];
  }

  let { conflicts, choices = $bindable() }: Props = $props();
  let shown = $state(PAGE);

  const common = $derived(choices.every((c) => c === choices[0]) ? choices[0] : undefined);
</script>

{#snippet version({ name, facts, updatedAt }: RecordVersion)}
  <strong>{name}</strong>
  <span class="small soft facts">{facts}</span>
  {#if updatedAt}<span class="small soft facts">{formatWhen(updatedAt)}</span>{/if}
{/snippet}

<div class="row">
  <h3 class="grow">{counted(conflicts.length, 'record differs', 'records differ')} from yours</h3>
  {#if conflicts.length > 1}
    <span class="small soft" aria-hidden="true">For all</span>
    <Segmented
      label="For all"
      hideLabel
      look="small"
      options={OPTIONS}
      bind:value={() => common, (choice) => (choices = conflicts.map(() => choice ?? 'keep'))}
    />
  {/if}
</div>
<div class="list">
  <table class="table">
    <thead>
      <tr>
        <th scope="col" class="what">What</th>
        <th scope="col">Yours</th>
        <th scope="col">In the file</th>
        <th scope="col" class="choice"><span class="visually-hidden">Choice</span></th>
      </tr>
    </thead>
    <tbody>
      {#each conflicts.slice(0, shown) as { collection, ours, theirs }, index (index)}
        {const noun = $derived(COLLECTION_NOUNS[collection][0])}
        <tr>
          <th scope="row" class="eyebrow">{noun}</th>
          <td>{@render version(ours)}</td>
          <td>{@render version(theirs)}</td>
          <td>
            <Segmented
              label="The {noun} {ours.name}"
              hideLabel
              look="small"
              options={OPTIONS}
              bind:value={() => choices[index] ?? 'keep', (choice) => (choices[index] = choice)}
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if shown < conflicts.length}
    <Button look="quiet" onclick={() => (shown += PAGE)}>
      Show more ({conflicts.length - shown} left)
    </Button>
  {/if}
</div>

<style>
  .list {
    position: relative;
    max-height: 42vh;
    overflow-y: auto;
  }

  td {
    overflow-wrap: anywhere;
  }

  table {
    table-layout: fixed;
  }

  .what {
    width: 7rem;
  }

  .choice {
    width: 18rem;
  }

  .facts {
    display: block;
  }
</style>
