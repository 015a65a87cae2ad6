<!-- @component Theory against experiment, for up to four set-ups. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Download from '@lucide/svelte/icons/download';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { tick } from 'svelte';
  import { at } from '../../../src-shared/base/arrays';
  import { formatCount } from '../../../src-shared/base/words';
  import { makeStudiesCsv } from '../../../src-shared/files/csv/study-csv';
  import { EXPERIMENT_SIZES, type Experiment } from '../../../src-shared/odds/experiment';
  import type { Study } from '../../../src-shared/odds/study';
  import { newSeed } from '../../state/ids';
  import { Job } from '../../state/job.svelte';
  import { saveCsv } from '../../state/save-csv';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import { countedMatches, describeWins } from './comparison-words';
  import type { ExperimentRequest } from './experiment.worker';
  import ExperimentWorker from './experiment.worker?worker';
  import { studies } from './studies.svelte';
  import StudyComparison from './StudyComparison.svelte';
  import StudyView from './StudyView.svelte';

  const TOGETHER = 'together';
  const SIZES = EXPERIMENT_SIZES.map((value) => ({ value, label: formatCount(value) }));

  const job = new Job<ExperimentRequest, Experiment, Experiment>(ExperimentWorker);
  let matches = $state<number>(1000);
  let tab = $state(at(studies.all, 0).letter);
  let playing = $state.raw<{ letter: string; matches: number } | null>(null);
  let news = $state('');
  let strip: HTMLElement;

  const open = $derived(studies.all.find(({ letter }) => letter === tab));
  const tabs = $derived([
    ...studies.all.map(({ letter }) => ({ value: letter, label: `Set-up ${letter}` })),
    ...(studies.all.length > 1 ? [{ value: TOGETHER, label: 'Side by side' }] : []),
  ]);

  async function play(): Promise<void> {
    const size = matches;
    const played: Study[] = [];
    for (const { letter } of open ? [open] : studies.all) {
      // Look each set-up up only now, as it may have been edited while the one before was played.
      const study = studies.all.find((each) => each.letter === letter);
      if (!study) continue;
      const show = (experiment: Experiment): void => studies.put({ ...study, experiment });
      const request = {
        sport: study.sport.id,
        matchup: study.matchup,
        matches: size,
        seed: newSeed(),
      };
      playing = { letter, matches: size };
      const result = await job.run(request, show);
      if (!result) return;
      if (!result.ok) {
        toasts.fail(result.reason);
        break;
      }
      show(result.value);
      played.push({ ...study, experiment: result.value });
    }
    stop(describeWins(played));
  }

  function stop(report: string): void {
    // The Cancel button is about to be removed, so move the focus off it.
    if (strip.querySelector('.news :focus')) strip.querySelector('button')?.focus();
    job.cancel();
    [playing, news] = [null, report];
  }

  /** Shows a set-up and moves the focus to it, since the button that was pressed may disappear. */
  async function turnTo(letter: string): Promise<void> {
    tab = letter;
    await tick();
    document.querySelector<HTMLElement>('main [role=tab][aria-selected=true]')?.focus();
  }

  /** An experiment belongs to the set-up as it was, so a change ends it. */
  function abandon({ letter }: Study): void {
    if (!playing || playing.letter === letter) stop('');
  }

  function edit(study: Study): void {
    abandon(study);
    studies.put(study);
  }

  function add(model: Study, experiment: Experiment | null = null): void {
    const letter = studies.freeLetter;
    if (!letter) return;
    studies.put({ ...model, letter, experiment });
    void turnTo(letter);
    // With every letter in use, a removed set-up cannot come back, so its Undo is withdrawn.
    if (!studies.freeLetter) toasts.dropActions();
  }

  function remove(study: Study): void {
    abandon(study);
    studies.remove(study);
    void turnTo(at(studies.all, 0).letter);
    const action = { label: 'Undo', run: () => add(study, study.experiment) };
    toasts.show(`Removed set-up ${study.letter}`, { action });
  }
</script>

<Screen title="Odds" subtitle="What the rules predict, and what the dice really do.">
  {#snippet actions()}
    <Button
      icon={Download}
      onclick={() => saveCsv('Odds', (style) => makeStudiesCsv(studies.all, style))}
    >
      Export CSV
    </Button>
  {/snippet}

  <Tabs label="Set-ups" options={tabs} bind:value={tab}>
    {#snippet aside()}
      {#if open && studies.all.length > 1}
        <Button size="small" look="quiet" icon={Trash} onclick={() => remove(open)}>
          Remove {open.letter}
        </Button>
      {/if}
      <Button
        size="small"
        icon={Plus}
        disabled={!studies.freeLetter}
        onclick={() => add(open ?? at(studies.all, 0))}
      >
        Compare another set-up
      </Button>
    {/snippet}

    <div class="experiment row wrap" bind:this={strip}>
      <Segmented label="Matches to play" hideLabel options={SIZES} bind:value={matches} />
      <Button look="primary" icon={Dices} onclick={play}>
        Play {countedMatches(matches)}{open ? '' : ' of each'}
      </Button>
      <div class="news grow">
        {#if playing}
          {const played = $derived(formatCount(Math.round(job.progress * playing.matches)))}
          <Progress
            label="{playing.letter}: {played} played"
            value={job.progress}
            oncancel={() => stop('Stopped. The matches played so far are shown.')}
          />
        {/if}
        <p class="small" role="status">{playing ? '' : news}</p>
      </div>
    </div>

    {#if open}
      {#key open.letter}<StudyView study={open} onchange={edit} />{/key}
    {:else}
      <StudyComparison studies={studies.all} />
    {/if}
    <p class="soft small">
      Exact figures are worked out from the rules. Matches played are simulated, roll by roll; ± is
      their sampling margin: about 19 runs in 20 of that size land so near the exact figure.
    </p>
  </Tabs>
</Screen>

<style>
  .experiment {
    gap: var(--space-3);
  }
  .news {
    min-width: 16rem;
    font-variant-numeric: tabular-nums;
  }
</style>
