<!-- @component Narrows a screen to one season or tournament, found by typing among any number. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import { searchByWords } from '../../../src-shared/base/search';
  import { formatCount, inProse } from '../../../src-shared/base/words';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { moveFocus } from '../../ui/move-focus';
  import TextField from '../../ui/TextField.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import type { RecordScope, ScopeOption } from './scope';

  interface Props {
    /** What it says when nothing is narrowed: "All time". */
    everything: string;
    options: readonly ScopeOption[];
    value: ScopeOption | undefined;
    onchange: (scope: RecordScope) => void;
  }

  const { everything, options, value, onchange }: Props = $props();
  let isOpen = $state(false);
  let query = $state('');

  const all = $derived([
    { key: '', scope: {}, name: everything, about: 'Not narrowed', tournaments: [] },
    ...options,
  ]);
  const found = $derived(searchByWords(all, query, ({ name, about }) => [name, about]));

  function pick(option: ScopeOption | undefined): void {
    if (!option) return;
    isOpen = false;
    onchange(option.scope);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!event.key.startsWith('Arrow')) return;
    const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, button')];
    moveFocus(event, stops, 'vertical');
  }
</script>

{#if options.length > 0}
  <Button
    icon={ListFilter}
    aria-haspopup="dialog"
    aria-label="Showing {value?.name ?? everything}"
    title="Narrow to a season or a tournament"
    onclick={() => ([isOpen, query] = [true, ''])}
  >
    {inProse(value?.name ?? everything)}
  </Button>
{/if}

{#if isOpen}
  <Dialog
    title="Narrow to a season or a tournament"
    width={34}
    onclose={() => (isOpen = false)}
    onsubmit={() => pick(found[0])}
  >
    <div class="finder stack" role="presentation" {onkeydown}>
      <TextField
        type="search"
        label="Find a season or a tournament"
        hideLabel
        placeholder="Find a season or a tournament"
        bind:value={query}
      />
      <p class={['soft small', { 'visually-hidden': found.length > 0 }]} role="status">
        {found.length > 0 ? `${formatCount(found.length)} found` : 'None has all of those words.'}
      </p>
      <VirtualList
        label="Seasons and tournaments"
        items={found}
        key={({ key }) => key}
        rowHeight={3}
      >
        {#snippet row(option)}
          {const isChosen = $derived(option.key === (value?.key ?? ''))}
          <button type="button" class="row" aria-current={isChosen} onclick={() => pick(option)}>
            <span class="words grow">
              <bdi class="name truncate">{option.name}</bdi>
              <bdi class="soft small truncate">{option.about}</bdi>
            </span>
            {#if isChosen}<Check size="1.1em" aria-hidden="true" />{/if}
          </button>
        {/snippet}
      </VirtualList>
    </div>
  </Dialog>
{/if}

<style>
  .finder {
    --gap: var(--space-2);
    height: min(26rem, 62vh);
  }
  button {
    padding: 0 var(--space-2);
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    outline-offset: -2px;
    text-align: start;
  }
  button:hover {
    background: var(--hover);
  }
  .words {
    display: grid;
    justify-items: start;
    line-height: 1.25;
  }
  bdi {
    max-width: 100%;
  }
  .name {
    font-weight: 600;
  }
</style>
