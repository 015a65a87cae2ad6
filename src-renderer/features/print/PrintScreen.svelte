<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import ExternalLink from '@lucide/svelte/icons/external-link';
  import Printer from '@lucide/svelte/icons/printer';
  import { untrack } from 'svelte';
  import { at } from '../../../src-shared/base/arrays';
  import { ok, refuse, type Result } from '../../../src-shared/base/result';
  import { counted } from '../../../src-shared/base/words';
  import type { Drawings } from '../../../src-shared/print/drawings';
  import { offerFor } from '../../../src-shared/print/request/offer';
  import {
    MOST_PAGES_TO_PRINT,
    paperFor,
    SHEETS,
    type Printed,
    type PrintRequest,
    type PrintSubject,
  } from '../../../src-shared/print/request/request';
  import Empty from '../../parts/dice/Empty.svelte';
  import RulesPicker from '../../parts/pickers/RulesPicker.svelte';
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import TablesPicker from '../../parts/pickers/TablesPicker.svelte';
  import { bridge } from '../../state/bridge';
  import { onCommand } from '../../state/commands';
  import { Job } from '../../state/job.svelte';
  import { library } from '../../state/library.svelte';
  import { preferences } from '../../state/preferences.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
  import { sports } from '../../state/sports';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Progress from '../../ui/Progress.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Scroller from '../../ui/Scroller.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import { jobOf, type PdfJob } from './pdf-job';
  import PdfWorker from './pdf.worker?worker';
  import Preview from './Preview.svelte';
  import { printPages } from './print-pages';
  import SheetList from './SheetList.svelte';
  import { readSource, type PrintSource } from './source';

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

  const choices = untrack((): { value: PrintSource | null; label: string }[] => [
    ...(start.match
      ? [{ value: { kind: 'match', id: start.match } as const, label: 'This match' }]
      : []),
    ...library.tournaments
      .toSorted((a, b) => b.updatedAt - a.updatedAt)
      .map(({ id, name }) => ({ value: { kind: 'tournament', id } as const, label: name })),
    { value: null, label: 'A sport’s sheets' },
  ]);
  const asked = choices.find(({ value }) => value?.id === (start.match ?? start.tournament));
  const firstSport = sports.find(start.sport ?? '') ?? sports.usual;

  // With nothing asked for, the latest tournament is the likeliest thing to print.
  let source = $state.raw(
    (start.match || start.tournament || start.sport) && asked ? asked.value : at(choices, 0).value,
  );
  let sport = $state.raw(firstSport);
  let rules = $state.raw({ ...firstSport.rules.defaults, ...start.rules });
  let wantedSheet = $state(start.kind);
  let wantedRound = $state(start.round);
  let chances = $state(preferences.showOdds);
  let fit = $state<'page' | 'width'>('page');

  let stored = $state.raw<Result<PrintSubject> | null>(null);
  /** Null while it is being made, and after that is cancelled. */
  let made = $state.raw<Result<Printed> | null>(null);
  let making: Promise<Result<Printed> | null> = Promise.resolve(null);
  let failure = $state('');
  /** What is under way. Each button waits only for itself, as a dialog may stay open for long. */
  const busy = $state({ print: false, save: false, open: false });
  const job = new Job<PdfJob, Printed>(PdfWorker);
  const printerJob = new Job<PdfJob, Drawings>(PdfWorker);

  const subject = $derived(
    source ? stored : ok<PrintSubject>({ kind: 'sport', sport: sport.id, rules }),
  );
  const offer = $derived(subject?.ok ? offerFor(subject.value) : null);
  const round = $derived(offer?.rounds.find(({ id }) => id === wantedRound)?.id ?? null);
  const sheet = $derived(offer?.sheets.find((kind) => kind === wantedSheet) ?? offer?.first(round));
  const paper = $derived(preferences.paper ?? (paperFor(bridge.locale) === 'A4' ? 'a4' : 'letter'));
  const request = $derived.by((): Omit<PrintRequest, 'now'> | null => {
    if (!subject?.ok || !sheet) return null;
    const { value } = subject;
    const limited = value.kind === 'tournament' ? { ...value, round } : value;
    return { sheet, subject: limited, chances, paper: paper === 'a4' ? 'A4' : 'Letter' };
  });
  const refusal = $derived([subject, made].find((result) => result?.ok === false));
  const ready = $derived(job.running || made?.ok === true);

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
    const run = job.run(jobOf({ ...request, now: Date.now() }));
    making = run;
    void run.then((result) => run === making && (made = result));
  }

  /** Each gives what to tell the person, or nothing if they cancelled. */
  const SENDERS = {
    async print({ pages }: Printed, asked: PrintRequest): Promise<Result<string>> {
      if (pages > MOST_PAGES_TO_PRINT) {
        const most = `Print takes up to ${MOST_PAGES_TO_PRINT} pages, and this is ${counted(pages, 'page')}.`;
        return refuse(`${most} Choose one round, or open the PDF and print from there.`);
      }
      const drawn = await printerJob.run({ ...jobOf(asked), forPrinter: true });
      if (!drawn?.ok) return drawn ?? ok('');
      const sent = await printPages(drawn.value, asked.paper);
      return sent.ok ? ok(sent.value ? 'Sent to the printer.' : '') : sent;
    },
    async save({ title: name, bytes }: Printed): Promise<Result<string>> {
      const sent = await bridge.ask('file:save', { name, bytes, kind: 'pdf' });
      return sent.ok ? ok(sent.value ? `Saved ${sent.value}` : '') : sent;
    },
    async open({ title: name, bytes }: Printed): Promise<Result<string>> {
      const sent = await bridge.ask('file:open', { name, bytes });
      return sent.ok ? ok('Opened in your PDF viewer.') : sent;
    },
  };

  /** A click that comes before the pages are ready waits for them. */
  async function send(to: keyof typeof SENDERS): Promise<void> {
    if (busy[to] || !request) return;
    const asked = { ...request, now: Date.now() };
    [busy[to], failure] = [true, ''];
    const printed = await making;
    const sent = printed?.ok ? await SENDERS[to](printed.value, asked) : ok('');
    if (!sent.ok) failure = sent.reason;
    else if (sent.value) toasts.show(sent.value);
    busy[to] = false;
  }
</script>

<Screen title="Print" fill back={{ label: 'Back', go: () => router.back() }}>
  {#snippet actions()}
    <Button icon={ExternalLink} disabled={!ready} onclick={() => send('open')}>Open PDF</Button>
    <Button icon={Download} disabled={!ready} onclick={() => send('save')}>Save PDF</Button>
    <Button
      look="primary"
      icon={Printer}
      disabled={!ready}
      aria-disabled={busy.print}
      onclick={() => send('print')}
    >
      Print…
    </Button>
  {/snippet}

  <div class="two-panes">
    <div class="card stack choices">
      <Select
        label="What to print"
        options={choices}
        bind:value={source}
        onchange={() => (wantedRound = undefined)}
      />
      {#if !source}
        <SportPicker
          among={sports.all}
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
        {:else if !source}
          <TablesPicker {sport} value={rules} onchange={(next) => (rules = next)} />
        {/if}
        {#if SHEETS[sheet].chances && offer.odds}
          <Switch label="Show the odds" bind:checked={chances} />
        {/if}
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
            <Disclosure label="Some characters cannot be printed" open={warnings.length < 4}>
              <Scroller label="Warnings" style="max-height: 7rem">
                <ul class="plain-list small">
                  {#each warnings as warning (warning)}<li>{warning}</li>{/each}
                </ul>
              </Scroller>
            </Disclosure>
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
  .two-panes {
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
