<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { tick } from 'svelte';
  import { moved } from '../../../src-shared/base/arrays';
  import {
    FORMAT_OPTIONS,
    isAmongTied,
    TIE_BREAKS,
    tieBreaksFor,
    type FormatKind,
    type TieBreak,
  } from '../../../src-shared/tournament/setup/format';
  import Button from '../../ui/Button.svelte';
  import Field from '../../ui/Field.svelte';

  interface Props {
    kind: FormatKind;
    value: readonly TieBreak[];
    onchange: (order: readonly TieBreak[]) => void;
  }

  const { kind, value, onchange }: Props = $props();
  const MOVES = [
    { step: -1, word: 'earlier', icon: ArrowUp },
    { step: 1, word: 'later', icon: ArrowDown },
  ];
  const all = $derived([...new Set([...value, ...tieBreaksFor(kind)])]);

  /** One that is among the tied teams joins any others of its kind. The rest go last. */
  function withAdded(tieBreak: TieBreak): TieBreak[] {
    const after = isAmongTied(tieBreak) ? value.findLastIndex(isAmongTied) : -1;
    return value.toSpliced(after < 0 ? value.length : after + 1, 0, tieBreak);
  }

  /** Changes the order, and gives back the focus, which a row loses when it moves in the page. */
  async function change(order: readonly TieBreak[], control: HTMLElement): Promise<void> {
    onchange(order);
    await tick();
    control.focus();
  }
</script>

<Field
  label={FORMAT_OPTIONS.tieBreaks.label}
  hint="{FORMAT_OPTIONS.tieBreaks.hint} The higher seed settles whatever is left."
>
  {#snippet children(control)}
    <ol class="plain-list" {...control}>
      {#each all as tieBreak, place (tieBreak)}
        {const { label, hint } = TIE_BREAKS[tieBreak]}
        {const used = $derived(place < value.length)}
        <li class="row">
          <label class="row grow">
            <input
              type="checkbox"
              checked={used}
              onchange={({ currentTarget }) =>
                change(used ? value.toSpliced(place, 1) : withAdded(tieBreak), currentTarget)}
            />
            <b>{label}</b>
            <span class="soft small truncate">{hint}</span>
          </label>
          {#each MOVES as { step, word, icon } (word)}
            {const can = $derived(used && value[place + step] !== undefined)}
            <Button
              look="quiet"
              size="small"
              {icon}
              label="Apply {label} {word}"
              aria-disabled={!can}
              onclick={(event) =>
                can && change(moved(value, place, place + step), event.currentTarget)}
            />
          {/each}
        </li>
      {/each}
    </ol>
  {/snippet}
</Field>

<style>
  ol {
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  li {
    gap: 0;
    padding: 0.15rem var(--space-1) 0.15rem var(--space-2);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  b {
    font-weight: 600;
    white-space: nowrap;
  }
  input {
    flex: none;
    width: 1.05rem;
    height: 1.05rem;
    accent-color: var(--accent);
  }
</style>
