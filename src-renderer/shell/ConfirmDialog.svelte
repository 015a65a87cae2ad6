<script lang="ts">
  import { formatCount } from '../../src-shared/base/words';
  import { confirmation, type ConfirmAnswer } from '../state/confirm.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const MOST_ITEMS = 12;
  const answer = (given: ConfirmAnswer): void => confirmation.open?.answer(given);
</script>

{#if confirmation.open}
  {const { title, text, items = [], yes, gentler } = $derived(confirmation.open)}
  <Dialog
    {title}
    width={34}
    onclose={() => answer('no')}
    onsubmit={() => answer(gentler ? 'gentler' : 'yes')}
  >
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
      <Button onclick={() => answer('no')}>Cancel</Button>
      {#if gentler}<Button onclick={() => answer('yes')}>{yes}</Button>{/if}
      <Button look="primary" type="submit">{gentler ?? yes}</Button>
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
