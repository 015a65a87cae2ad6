<!-- @component The teams that are not in a field, best first, each of which can be picked. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { searchByWords } from '../../../src-shared/base/search';
  import type { FieldCandidate, FieldSelection } from '../../../src-shared/season/selection';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import Button from '../../ui/Button.svelte';
  import TextField from '../../ui/TextField.svelte';
  import VirtualList from '../../ui/VirtualList.svelte';
  import { formatSeasonRating, outOfField, recordOf } from './selection-rows';

  interface Props {
    selection: FieldSelection;
    onadd: (candidate: FieldCandidate) => void;
  }

  const { selection, onadd }: Props = $props();
  let search = $state('');
  let section = $state<HTMLElement>();
  const out = $derived(outOfField(selection));
  const found = $derived(searchByWords(out, search, ({ team, table }) => [team.name, table]));

  /** The picked row goes, so the one that takes its place takes the focus. */
  async function add(candidate: FieldCandidate, event: MouseEvent): Promise<void> {
    if (event.detail > 1) return;
    const controls = (): HTMLElement[] => [
      ...(section?.querySelectorAll<HTMLElement>('input, button') ?? []),
    ];
    const place = controls().findIndex((control) => control === event.currentTarget);
    onadd(candidate);
    await tick();
    (controls()[place] ?? controls().at(-1))?.focus();
  }
</script>

<section class="card stack" aria-labelledby="next-in-line" bind:this={section}>
  <h2 id="next-in-line">Next in line</h2>
  <TextField
    type="search"
    label="Find a team"
    hideLabel
    placeholder="Find a team"
    bind:value={search}
  />
  {#if found.length > 0}
    <VirtualList label="Teams left out" items={found} key={({ team }) => team.id} rowHeight={3.1}>
      {#snippet row(candidate)}
        {const { team, earned, table, rating } = $derived(candidate)}
        <div class="row grow">
          <div class="grow">
            <TeamName {team} />
            <p class={['small truncate', earned ? 'earned' : 'soft']}>
              {[recordOf(candidate, selection), earned ?? table].filter(Boolean).join(' · ')}
            </p>
          </div>
          <strong>{formatSeasonRating(rating)}</strong>
          <Button
            size="small"
            icon={Plus}
            label="Pick {team.name}"
            onclick={(event) => add(candidate, event)}
          />
        </div>
      {/snippet}
    </VirtualList>
  {:else}
    <p class="soft" role="status">
      {out.length === 0
        ? 'Everyone is in the field.'
        : `No team that is left out matches “${search}”.`}
    </p>
  {/if}
</section>

<style>
  section {
    --gap: var(--space-2);
    min-height: 0;
    padding: var(--space-3);
  }
  strong {
    font-variant-numeric: tabular-nums;
  }
  .earned {
    color: var(--warn);
    font-weight: 600;
  }
</style>
