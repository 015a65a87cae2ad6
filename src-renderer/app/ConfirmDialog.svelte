<script lang="ts">
  import { formatCount } from '../../src-shared/words';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { confirmation } from './confirm.svelte';

  const MOST_ITEMS = 12;
  const answer = (yes: boolean): void => confirmation.open?.answer(yes);
</script>

{#if confirmation.open}
  {const { title, text, items = [], yes } = $derived(confirmation.open)}
  <Dialog {title} width={34} onclose={() => answer(false)} onsubmit={() => answer(true)}>
    <p>{text}</p>
    {#if items.length > 0}
      <ul>
        {#each items.slice(0, MOST_ITEMS) as item, index (index)}<li>{item}</li>{/each}
        {#if items.length > MOST_ITEMS}
          <li class="soft">and {formatCount(items.length - MOST_ITEMS)} more</li>
        {/if}
      </ul>
    {/if}
    {#snippet actions()}
      <Button onclick={() => answer(false)}>Cancel</Button>
      <Button look="primary" type="submit">{yes}</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    margin: 0;
    padding-left: var(--space-5);
    overflow-wrap: anywhere;
  }
</style>
