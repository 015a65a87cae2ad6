<!-- @component One tournament of a season: its champion, its progress, or what its field waits for. -->
<script lang="ts">
  import ListChecks from '@lucide/svelte/icons/list-checks';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { ok } from '../../../src-shared/base/result';
  import { counted, listed } from '../../../src-shared/base/words';
  import { reopenField } from '../../../src-shared/season/set-field';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import ProgressLine from '../../parts/tournament-words/ProgressLine.svelte';
  import { describeProgress } from '../../parts/tournament-words/summary-words';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import { isReady, routeTo, type MemberRow } from './member-rows';
  import type { SeasonController } from './season-controller.svelte';

  const { controller, row }: { controller: SeasonController; row: MemberRow } = $props();
  const { place, name, summary, awaited } = $derived(row);
  const { id } = $derived(controller.season);
  const lost = $derived(!summary && !place.competition.field);
  const action = $derived.by(() => {
    if (summary) return summary.finished ? 'See the results' : 'Play';
    return isReady(row) ? 'Choose the field' : 'As things stand';
  });

  async function chooseAgain(): Promise<void> {
    const selection = routeTo(id, { place, summary: null });
    const label = `Took back the field of ${name}`;
    if (await controller.apply((open) => ok(reopenField(open, place)), label)) router.go(selection);
  }
</script>

<li class={['row', { pending: !summary, ready: isReady(row), single: !place.group }]}>
  {#if lost}
    <p class="soft">Its tournament is no longer in the library.</p>
  {:else}
    <div class="grow">
      <button
        type="button"
        class="open truncate"
        aria-label={place.group ? name : `${action}: ${name}`}
        onclick={() => router.go(routeTo(id, row))}
      >
        <bdi>{place.group || action}</bdi>
      </button>
      {#if summary?.champion}
        <p class="champion row">
          <Trophy size="1.1em" aria-hidden="true" />
          <span class="visually-hidden">Champion:</span>
          <TeamName team={summary.champion} />
        </p>
      {:else if summary}
        <ProgressLine
          {...summary}
          text={summary.finished ? 'Finished' : describeProgress(summary)}
        />
      {:else}
        <p class="soft small truncate">
          {#if isReady(row)}Ready for its field
          {:else if awaited}
            Waits for {awaited.length > 2 ? counted(awaited.length, 'tournament') : listed(awaited)}
          {/if}
        </p>
      {/if}
    </div>
    {#if summary && place.competition.field}
      <span class="again">
        <Button
          look="quiet"
          size="small"
          icon={ListChecks}
          label="Choose the field of {name} again"
          onclick={chooseAgain}
        />
      </span>
    {/if}
  {/if}
</li>

<style>
  li {
    position: relative;
    min-height: 2.75rem;
    padding: var(--space-1) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
  }
  li:has(.open:hover) {
    border-color: var(--accent);
  }
  .pending {
    border-style: dashed;
    border-color: var(--line-strong);
    background: none;
  }
  .ready {
    border: 1px solid var(--good);
    background: var(--good-soft);
  }
  .single {
    padding-block: var(--space-1);
  }
  .single > div {
    display: grid;
    grid-template-columns: 9rem minmax(0, 26rem);
    align-items: center;
  }
  .open {
    display: block;
    max-width: 100%;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 700;
    text-align: start;
  }
  .single .open {
    color: var(--accent);
  }
  /* The whole tile opens the tournament. */
  .open::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  p {
    min-height: 1lh;
  }
  .again {
    position: relative;
  }
  .champion > :global(svg) {
    flex: none;
    color: var(--warn);
  }
</style>
