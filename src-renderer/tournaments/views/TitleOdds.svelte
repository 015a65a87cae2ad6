<script lang="ts">
  import { untrack } from 'svelte';
  import type { TitleOdds } from '../../../src-shared/odds/title';
  import type { Result } from '../../../src-shared/result';
  import { formatChance, formatCount } from '../../../src-shared/words';
  import { Job } from '../../app/job.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import type { Desk } from '../desk.svelte';
  import Leaf from './Leaf.svelte';
  import LongTable from './LongTable.svelte';
  import TeamCell from './TeamCell.svelte';
  import type { Question } from './title-odds.worker';
  import Oddsmaker from './title-odds.worker?worker';

  const { desk }: { desk: Desk } = $props();
  const job = new Job<Question, TitleOdds>(Oddsmaker);
  let result = $state.raw<Result<TitleOdds> | null>(null);

  const question = $derived({ tournament: desk.tournament, begun: [...desk.begun.values()] });

  async function work(): Promise<void> {
    result = null;
    result = await job.run(question);
  }
  $effect(() => void (question && untrack(work)));

  const odds = $derived(result?.ok ? result.value : null);
  const teams = $derived(
    odds?.teams.toSorted(
      (a, b) =>
        b.title - a.title ||
        b.reach.reduce((lead, chance, n) => lead + chance - (a.reach[n] ?? 0), 0),
    ) ?? [],
  );
  /** The rounds whose places are not all settled, the last first. */
  const open = $derived(
    [...(odds?.rounds.entries() ?? [])]
      .filter(([column]) => teams.some(({ reach }) => (reach[column] ?? 0) % 1 > 0))
      .toReversed(),
  );
  const note = $derived.by(() => {
    if (!odds) return 'Each team’s chance of the title.';
    const what = open.length > 0 ? 'to reach each round and to win the title' : 'to win the title';
    const from = desk.begun.size > 0 ? 'the results and rolls' : 'the results';
    if (odds.exact) return `Exact chances ${what}, from ${from} so far.`;
    const margin = (100 * odds.margin).toFixed(1);
    return `Chances ${what}, simulated ${formatCount(odds.trials)} times: good to ±${margin} points, 19 times in 20.`;
  });
  const shown = (chance: number): string => formatChance(chance, odds?.exact && chance < 1 ? 1 : 0);
</script>

<Leaf {note} wide={open.length > 4}>
  {#if odds}
    <LongTable
      label="Title odds"
      items={teams}
      found={teams.findIndex(({ entrant }) => entrant.id === desk.found?.id)}
    >
      {#snippet head()}
        <th scope="col" class="number">Seed</th>
        <th scope="col">Team</th>
        <th scope="col">Title</th>
        {#each open as [, { id, name }] (id)}<th scope="col" class="number">
            {name}
          </th>{/each}
      {/snippet}
      {#snippet cells({ entrant, title, reach })}
        <td class="number soft">{entrant.region} {entrant.line}</td>
        <TeamCell {entrant} onopen={(id) => (desk.team = id)} />
        <td>
          <span class="row">
            <b class="numerals">{title === 0 ? 'Out' : shown(title)}</b>
            <span class="bar"><span style:width="{100 * title}%"></span></span>
          </span>
        </td>
        {#each open as [column] (column)}
          {const chance = $derived(reach[column] ?? 0)}
          <td class="number" style:--share="{Math.round(22 * chance)}%">
            {chance === 0 ? '–' : shown(chance)}
          </td>
        {/each}
      {/snippet}
    </LongTable>
  {:else if job.running}
    <div class="waiting">
      <Progress label="Working out the odds" value={job.progress} oncancel={() => job.cancel()} />
    </div>
  {:else}
    <Notice tone={result ? 'bad' : 'info'}>
      {result && !result.ok ? result.reason : 'The odds were not worked out.'}
      {#snippet actions()}<Button size="small" onclick={work}>Try again</Button>{/snippet}
    </Notice>
  {/if}
</Leaf>

<style>
  td {
    background: color-mix(in srgb, var(--accent) var(--share, 0%), transparent);
  }
  b {
    width: 3.2em;
    font-size: 1.15em;
    text-align: end;
  }
  .bar,
  .bar span {
    display: block;
    flex: none;
    width: 6rem;
    height: 0.55rem;
    border-radius: 0.15rem;
    background: var(--sunken);
  }
  .bar span {
    background: var(--accent);
  }
  .waiting {
    padding: var(--space-5) var(--space-2);
  }
</style>
