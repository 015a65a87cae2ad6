<!-- @component The sheets of a round or of one match, and the button that records them. -->
<script lang="ts" module>
  // Kept between visits: one round is usually typed in like the last.
  let withDice = $state(false);
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { tick } from 'svelte';
  import { counted, formatCount } from '../../../../src-shared/base/words';
  import { stagesOf } from '../../../../src-shared/tournament/view/fixture';
  import { onCommand } from '../../../state/commands';
  import { router, type RouteTo } from '../../../state/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Screen from '../../../ui/Screen.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import SaveMark from '../../../parts/saving/SaveMark.svelte';
  import { focusOpenField } from './grid-keys';
  import type { OpenSheets } from './open-sheets';
  import { isInPeriods } from './period-sheet';
  import { recordSheets } from './record-sheets';
  import SheetCard from './SheetCard.svelte';

  interface Props extends OpenSheets {
    route: RouteTo<'score-sheets'>;
  }

  const { route, tournament, sheets }: Props = $props();

  const PAGE = 16;
  const DETAILS = [
    { value: false, label: 'Totals' },
    { value: true, label: 'Dice and totals' },
  ];

  let list: HTMLElement;
  let page = $state(0);
  let recording = $state(false);
  let refusal = $state('');

  const round = $derived('round' in route ? route.round : null);
  const inPeriods = $derived(sheets.some(({ sport, match }) => isInPeriods(sport, match.terms)));
  const changed = $derived(sheets.filter((sheet) => sheet.changed));
  const finished = $derived(changed.flatMap(({ reading }) => reading.finished ?? []));
  const pages = $derived(
    Array.from({ length: Math.ceil(sheets.length / PAGE) }, (_, value) => {
      const last = Math.min(sheets.length, (value + 1) * PAGE);
      return { value, label: `Sheets ${formatCount(value * PAGE + 1)} to ${formatCount(last)}` };
    }),
  );
  /** The rounds in which a match can be, or has been, played. */
  const rounds = $derived.by(() => {
    if (!tournament || round === null) return [];
    const { statuses } = tournament.journal.state;
    const known = (key: number): boolean => /^(ready|played|forfeit)$/.test(statuses[key] ?? '');
    return stagesOf(tournament)
      .flatMap((stage) => stage.rounds)
      .filter(({ fixtures }) => fixtures.some(known))
      .map(({ id, name }) => ({ value: id, label: name }));
  });

  async function onnext(from: HTMLInputElement): Promise<void> {
    if (focusOpenField(list, from)) return;
    while (page + 1 < pages.length) {
      page++;
      await tick();
      if (focusOpenField(list)) return;
    }
    document.querySelector<HTMLElement>('[data-record]')?.focus();
  }

  async function record(): Promise<void> {
    if (recording) return;
    if (finished.length === 0) {
      refusal = 'No sheet is complete yet. What you have typed is kept.';
      return;
    }
    const left =
      sheets.filter((sheet) => sheet.changed || !sheet.recorded).length - finished.length;
    recording = true;
    const done = await recordSheets(tournament, finished);
    recording = false;
    if (!done || router.route !== route) return;
    if (left > 0) router.replace({ ...route });
    else router.back();
  }

  $effect(() => void (finished.length > 0 && (refusal = '')));
  $effect(() => void focusOpenField(list));
  $effect(() =>
    onCommand('print', () =>
      router.go({ screen: 'print', tournament: tournament?.id, round: round ?? undefined }),
    ),
  );
</script>

<Screen
  title={round === null ? 'Score sheet' : 'Score sheets'}
  subtitle={tournament?.name}
  back={{ label: 'Back', go: () => router.back() }}
  fill
  narrow
>
  {#snippet actions()}
    <SaveMark />
    <Button look="primary" size="large" icon={Check} data-record onclick={record}>
      Record {finished.length > 0 ? counted(finished.length, 'result') : 'results'}
    </Button>
  {/snippet}
  <div class="row">
    {#if tournament && rounds.length > 0}
      <Select
        label="Round"
        hideLabel
        value={round ?? ''}
        options={rounds}
        onchange={(next) =>
          router.replace({ screen: 'score-sheets', tournament: tournament.id, round: next })}
      />
    {/if}
    {#if pages.length > 1}<Select label="Page" hideLabel options={pages} bind:value={page} />{/if}
    {#if inPeriods}
      <Segmented label="What to type" hideLabel options={DETAILS} bind:value={withDice} />
    {/if}
    {#if refusal}
      <p class="grow refusal" role="alert">{refusal}</p>
    {:else}
      <p class="grow soft small">
        Copy the paper, in any order. <kbd>Enter</kbd> goes down each column, and then across.
        {#if inPeriods && withDice}Type coloured dice first, and click a die to correct it.{/if}
      </p>
    {/if}
  </div>
  <div class="list stack" bind:this={list}>
    {#each sheets.slice(page * PAGE, (page + 1) * PAGE) as sheet (sheet)}
      <SheetCard {sheet} withDice={inPeriods && withDice} unfolded={round === null} {onnext} />
    {/each}
  </div>
</Screen>

<style>
  .row {
    gap: var(--space-3);
  }
  .row > :global(.field) {
    flex: none;
  }
  .list {
    flex: 1;
    min-height: 0;
    padding-bottom: var(--space-1);
    overflow-y: auto;
    scroll-padding-block: 7rem;
  }
  .refusal {
    color: var(--bad);
    font-weight: 600;
  }
</style>
