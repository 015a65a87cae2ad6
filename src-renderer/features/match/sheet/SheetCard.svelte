<!-- @component One match on the Score sheets screen: its grid, and what that comes to. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { tick } from 'svelte';
  import { SIDES } from '../../../../src-shared/base/side';
  import { inProse } from '../../../../src-shared/base/words';
  import Button from '../../../ui/Button.svelte';
  import Tag from '../../../ui/Tag.svelte';
  import { verdictOf } from './result-words';
  import { isInPeriods } from './period-sheet';
  import SheetGrid from './SheetGrid.svelte';
  import type { TypedSheet } from './typed-sheet.svelte';

  interface Props {
    sheet: TypedSheet;
    withDice: boolean;
    /** Shows the grid even of a match that has a result. */
    unfolded: boolean;
    onnext: (from: HTMLInputElement) => void;
  }

  const { sheet, withDice, unfolded, onnext }: Props = $props();
  const { sport, match, title, recorded, changed } = $derived(sheet);
  let card: HTMLElement;
  let touched = $state(false);

  const open = $derived(unfolded || touched || changed || !recorded);
  const hasDice = $derived(open && Object.values(sheet.cells).some(({ dice }) => dice !== ''));
  const result = $derived(changed ? sheet.reading.finished : null);
  const handicaps = $derived(
    SIDES.map(
      (side) =>
        `${inProse(match.teams[side].name)}: ${sport.handicap.describe(match.terms.handicaps[side])}`,
    ),
  );

  async function unfold(): Promise<void> {
    touched = true;
    await tick();
    card.querySelector('input')?.focus();
  }
</script>

<section class="card stack" aria-label={title} bind:this={card}>
  <div class="row wrap">
    <h2>{title}</h2>
    <p class="grow" role="status">
      {#if result}
        <Tag tone="good">Ready</Tag> <b>{verdictOf(result)}</b>
      {:else if changed}
        <Tag>Not complete</Tag>
      {/if}
      {#if recorded}<span class="soft">Recorded: {recorded}</span>{/if}
    </p>
    {#if !open}
      <Button size="small" icon={Pencil} aria-label="Correct {title}" onclick={unfold}>
        Correct
      </Button>
    {/if}
  </div>
  {#if open}
    <SheetGrid
      teams={match.teams}
      cells={sheet.cells}
      table={sheet.reading}
      withDice={withDice || hasDice}
      onwrite={(key, cell) => {
        touched = true;
        sheet.write(key, cell);
      }}
      {onnext}
    />
    <p class="soft small">
      {handicaps.join(' · ')}
      {#if match.log !== '' && !isInPeriods(sport, match.terms)}
        · <b>Recording this sheet replaces the dice played so far.</b>
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    flex: none;
    padding: var(--space-3) var(--space-4);
  }
  h2 {
    margin-right: var(--space-2);
    font-size: 1rem;
  }
</style>
