<!-- @component The problems and the warnings of a list, row by row. -->
<script lang="ts" generics="Remedy extends { readonly kind: string }">
  import type { Snippet } from 'svelte';
  import { counted, formatCount } from '../../../src-shared/base/words';
  import { firstRemarks, type ListRemark } from '../../../src-shared/files/text/remark';
  import Notice from '../../ui/Notice.svelte';

  interface Props {
    problems: readonly ListRemark<Remedy>[];
    warnings: readonly ListRemark<Remedy>[];
    /** Shows a row of the text, where there is one to show. */
    onrow?: (row: number) => void;
    /** The links by which a person can settle a doubt. */
    remedies: Snippet<[Remedy]>;
    /** Shown under the problems. */
    children?: Snippet;
  }

  const { problems, warnings, onrow, remedies, children }: Props = $props();
  const SHOWN = 4;
  const MORE_SHOWN = 200;
  const shown = $state({ problems: SHOWN, warnings: SHOWN });
</script>

{#snippet remarks(all: readonly ListRemark<Remedy>[], kind: keyof typeof shown)}
  {const some = $derived(all.length <= shown[kind] + 1 ? all : firstRemarks(all, shown[kind]))}
  <ul class="plain-list small">
    {#each some as remark (remark)}
      {const row = $derived(remark.row)}
      <li>
        {#if row !== null && onrow}
          <button type="button" class="link" onclick={() => onrow(row)}>
            Row {formatCount(row)}
          </button>:
        {:else if row !== null}<b>Row {formatCount(row)}</b>:{/if}
        {remark.text}
        {#if remark.remedy}{@render remedies(remark.remedy)}{/if}
      </li>
    {/each}
    {#if some.length < all.length}
      <li>
        And {formatCount(all.length - some.length)} more.
        <button type="button" class="link" onclick={() => (shown[kind] += MORE_SHOWN)}>
          Show more {kind}
        </button>
      </li>
    {/if}
  </ul>
{/snippet}

{#if problems.length > 0}
  <Notice tone="bad">
    <b>{counted(problems.length, 'problem')} to mend first</b>
    {@render remarks(problems, 'problems')}
    {#if children}<div class="small under">{@render children()}</div>{/if}
  </Notice>
{/if}
{#if warnings.length > 0}
  <Notice tone="warn">{@render remarks(warnings, 'warnings')}</Notice>
{/if}

<style>
  ul {
    overflow-wrap: anywhere;
  }
  :is(ul, .under) :global(.link) {
    color: inherit;
    font-weight: 700;
  }
</style>
