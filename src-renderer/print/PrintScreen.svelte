<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import { offerFor } from '../../src-shared/print/offer';
  import { paperFor, SHEETS } from '../../src-shared/print/request';
  import type { Printed, PrintRequest, Subject } from '../../src-shared/print/request';
  import { at, ok, type Result } from '../../src-shared/result';
  import { findSport, SPORTS } from '../../src-shared/sports/list';
  import { counted } from '../../src-shared/words';
  import { bridge } from '../app/bridge';
  import { onCommand } from '../app/commands';
  import { Job } from '../app/job.svelte';
  import { library } from '../app/library.svelte';
  import { preferences } from '../app/preferences.svelte';
  import { router, type RouteTo } from '../app/router.svelte';
  import { toasts } from '../app/toasts.svelte';
  import Button from '../ui/Button.svelte';
  import Empty from '../ui/Empty.svelte';
  import Notice from '../ui/Notice.svelte';
  import Progress from '../ui/Progress.svelte';
  import RulesPicker from '../ui/RulesPicker.svelte';
  import Screen from '../ui/Screen.svelte';
  import Scroller from '../ui/Scroller.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import Select from '../ui/Select.svelte';
  import SportPicker from '../ui/SportPicker.svelte';
  import Switch from '../ui/Switch.svelte';
  import PdfWorker from './pdf.worker?worker';
  import Preview from './Preview.svelte';
  import SheetList from './SheetList.svelte';
  import { readSource, type Source } from './source';

  const { route }: { route: RouteTo<'print'> } = $props();
  const start = untrack(() => route);
  const PAPERS = [
    { value: 'a4', label: 'A4' },
    { value: 'letter', label: 'Letter' },
  ] as const;
  const FITS = [
    { value: 'page', label: 'Whole page' },
    { value: 'width', label: 'Full width' },
  ] as const;

  const choices = untrack((): { value: Source | null; label: string }[] => [
    ...(start.match
      ? [{ value: { kind: 'match', id: start.match } as const, label: 'This match' }]
      : []),
    ...library.tournaments
      .toSorted((a, b) => b.updatedAt - a.updatedAt)
      .map(({ id, name }) => ({ value: { kind: 'tournament', id } as const, label: name })),
    { value: null, label: 'A sport’s sheets' },
  ]);
  const asked = choices.find(({ value }) => value?.id === (start.match ?? start.tournament));
  const firstSport = findSport(start.sport ?? '') ?? at(SPORTS, 0);

  // With nothing asked for, the latest tournament is the likeliest thing to print.
  let source = $state.raw(
    (start.match || start.tournament || start.sport) && asked ? asked.value : at(choices, 0).value,
  );
  let sport = $state.raw(firstSport);
  let rules = $state.raw(firstSport.rules.defaults);
  let wantedSheet = $state(start.kind);
  let wantedRound = $state(start.round);
  let chances = $state(preferences.showOdds);
  let fit = $state<'page' | 'width'>('page');

  let stored = $state.raw<Result<Subject> | null>(null);
  /** Null while it is being made, and after that is cancelled. */
  let made = $state.raw<Result<Printed> | null>(null);
  let making: Promise<Result<Printed> | null> = Promise.resolve(null);
  let failure = $state('');
  let sending = $state(false);
  const job = new Job<PrintRequest, Printed>(PdfWorker);

  const subject = $derived(
    source ? stored : ok<Subject>({ kind: 'sport', sport: sport.id, rules }),
  );
  const offer = $derived(subject?.ok ? offerFor(subject.value) : null);
  const round = $derived(offer?.rounds.find(({ id }) => id === wantedRound)?.id ?? null);
  const sheet = $derived(offer?.sheets.find((kind) => kind === wantedSheet) ?? offer?.first(round));
  const paper = $derived(
    preferences.paper ?? (paperFor(navigator.language) === 'A4' ? 'a4' : 'letter'),
  );
  const request = $derived.by((): Omit<PrintRequest, 'now'> | null => {
    if (!subject?.ok || !sheet) return null;
    const { value } = subject;
    const limited = value.kind === 'tournament' ? { ...value, round } : value;
    return { sheet, subject: limited, chances, paper: paper === 'a4' ? 'A4' : 'Letter' };
  });
  const refusal = $derived([subject, made].find((result) => result?.ok === false));
  const ready = $derived(!sending && (job.running || made?.ok === true));

  $effect(() => {
    const reading = source;
    stored = null;
    if (reading) void readSource(reading).then((read) => reading === source && (stored = read));
  });
  $effect(() => {
    void request;
    untrack(make);
  });
  $effect(() => onCommand('print', () => ready && send('print')));

  function make(): void {
    [made, failure] = [null, ''];
    if (!request) return job.cancel();
    const run = job.run({ ...request, now: Date.now() });
    making = run;
    void run.then((result) => run === making && (made = result));
  }

  /** A click that comes before the pages are ready waits for them. */
  async function send(to: 'save' | 'print'): Promise<void> {
    [sending, failure] = [true, ''];
    const printed = await making;
    if (printed?.ok) {
      const file = { name: printed.value.title, bytes: printed.value.bytes };
      const sent = await (to === 'save'
        ? bridge.ask('file:save', { ...file, kind: 'pdf' })
        : bridge.ask('file:print', file));
      if (!sent.ok) failure = sent.reason;
      else if (to === 'print') toasts.show('Opened in your PDF viewer, ready to print.');
      else if (sent.value) toasts.show(`Saved ${sent.value}`);
    }
    sending = false;
  }
</script>

<Screen title="Print" fill back={{ label: 'Back', go: () => router.back() }}>
  {#snippet actions()}
    <Button
      icon={Printer}
      disabled={!job.running && !made?.ok}
      onclick={() => ready && send('print')}
    >
      Open to print
    </Button>
    <Button
      look="primary"
      icon={Download}
      disabled={!job.running && !made?.ok}
      onclick={() => ready && send('save')}
    >
      Save PDF
    </Button>
  {/snippet}

  <div class="desk">
    <div class="card stack choices">
      <Select
        label="What to print"
        options={choices}
        bind:value={source}
        onchange={() => (wantedRound = undefined)}
      />
      {#if !source}
        <SportPicker
          look="list"
          value={sport}
          onchange={(next) => ([sport, rules] = [next, next.rules.defaults])}
        />
      {/if}
      {#if offer && sheet}
        <SheetList kinds={offer.sheets} value={sheet} onchange={(kind) => (wantedSheet = kind)} />
        {#if SHEETS[sheet].byRound && offer.rounds.length > 1}
          {const every = $derived(
            sheet === 'score-sheet' ? 'Every match that is ready' : 'Every round',
          )}
          <Select
            label="Round"
            value={round}
            options={[
              { value: null, label: every },
              ...offer.rounds.map(({ id, name }) => ({ value: id, label: name })),
            ]}
            onchange={(id) => ([wantedSheet, wantedRound] = [sheet, id ?? undefined])}
          />
        {/if}
        {#if !source && sheet === 'blank-sheet'}
          <RulesPicker {sport} value={rules} onchange={(next) => (rules = next)} />
        {/if}
        {#if SHEETS[sheet].charts}<Switch
            label="Chart the win chance"
            bind:checked={chances}
          />{/if}
      {/if}
    </div>

    <div class="stack preview">
      <div class="row bar">
        <Segmented
          label="Paper"
          hideLabel
          look="small"
          options={PAPERS}
          value={paper}
          onchange={(next) => (preferences.paper = next)}
        />
        <p class="grow soft small" role="status">
          {made?.ok ? counted(made.value.pages, 'page') : ''}
        </p>
        <Segmented label="Zoom" hideLabel look="small" options={FITS} bind:value={fit} />
      </div>
      {#if failure}<Notice tone="bad">
          {failure} The pages are still here, so you can try again.
        </Notice>{/if}
      {#if made?.ok && made.value.warnings.length > 0}
        {const warnings = $derived(made.value.warnings)}
        <Notice tone="warn">
          {#if warnings.length === 1}
            {warnings[0]}
          {:else}
            <details open={warnings.length < 4}>
              <summary>Some characters cannot be printed</summary>
              <Scroller label="Warnings" style="max-height: 7rem">
                <ul class="plain-list small">
                  {#each warnings as warning (warning)}<li>{warning}</li>{/each}
                </ul>
              </Scroller>
            </details>
          {/if}
        </Notice>
      {/if}
      <div class="table-top">
        {#if refusal && !refusal.ok}
          <Empty title="Nothing to print here">{refusal.reason}</Empty>
        {:else if made?.ok}
          {#key made}<Preview printed={made.value} {fit} />{/key}
        {:else if job.running || !request}
          <div class="waiting">
            <Progress
              label="Setting the pages"
              value={job.progress}
              oncancel={request ? () => job.cancel() : undefined}
            />
          </div>
        {:else}
          <Empty title="Stopped">
            Choose a shorter sheet, or start this one again.
            {#snippet actions()}<Button onclick={make}>Start again</Button>{/snippet}
          </Empty>
        {/if}
      </div>
    </div>
  </div>
</Screen>

<style>
  .desk {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / 19rem minmax(0, 1fr);
    gap: var(--space-4);
    min-height: 0;
  }
  .choices {
    position: relative;
    overflow: hidden auto;
  }
  .preview {
    --gap: var(--space-2);
  }
  .table-top {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    border-radius: var(--radius-l);
    background: var(--sunken);
  }
  .waiting {
    width: min(28rem, 90%);
    margin: auto;
  }
</style>
