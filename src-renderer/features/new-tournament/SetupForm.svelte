<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { tick } from 'svelte';
  import { parseName } from '../../../src-shared/base/name';
  import { hasOdds } from '../../../src-shared/tournament/view/has-odds';
  import StationCountField from '../../parts/now-playing/StationCountField.svelte';
  import RulesPicker from '../../parts/pickers/RulesPicker.svelte';
  import { TitleOddsJob } from '../../parts/title-odds/title-odds-job.svelte';
  import { onCommand } from '../../state/commands';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import TextField from '../../ui/TextField.svelte';
  import ApartFields from './ApartFields.svelte';
  import type { SetupDraft } from './draft.svelte';
  import FormatFields from './FormatFields.svelte';
  import GameFields from './GameFields.svelte';
  import HandicapFields from './HandicapFields.svelte';
  import OddsFields from './OddsFields.svelte';
  import SetupPreview from './SetupPreview.svelte';
  import TeamFields from './TeamFields.svelte';

  interface Props {
    draft: SetupDraft;
    verb: string;
    onfinish: () => Promise<void>;
  }

  const { draft, verb, onfinish }: Props = $props();
  let fields: HTMLElement;
  let teams: TeamFields;
  let apart = $state<ApartFields>();
  let saving = false;
  const titles = new TitleOddsJob(
    () => (draft.played && hasOdds(draft.played) ? draft.played : null),
    { waitMs: 200 },
  );

  const name = $derived(parseName(draft.name, 'tournament'));
  const terms = $derived(draft.faultIn('rules') ?? draft.faultIn('policy'));

  $effect(() => onCommand('undo', () => draft.undo()));
  $effect(() => onCommand('redo', () => draft.redo()));
  $effect(() => onCommand('go-rules', openRules));

  function openRules(): void {
    const inPlay = { sport: draft.sport.id, rules: draft.terms.rules };
    router.go({ screen: 'games', ...inPlay, back: 'Back to the set-up' });
  }

  async function finish(): Promise<void> {
    if (saving) return;
    saving = draft.tried = true;
    teams.settle();
    apart?.settle();
    await tick();
    const mistake = fields.querySelector<HTMLElement>('[aria-invalid=true], [role=alert]');
    mistake?.scrollIntoView({ block: 'center' });
    mistake?.focus();
    if (!mistake) await onfinish();
    saving = false;
  }
</script>

<div class="form">
  <div class="fields" bind:this={fields}>
    <section class="stack" aria-labelledby="game">
      <h2 id="game">The game</h2>
      <TextField
        label="Tournament name"
        error={name.ok || (draft.name === '' && !draft.tried) ? null : name.reason}
        bind:value={() => draft.name, (text) => (draft.name = text)}
      />
      <GameFields {draft} />
      {#key draft.sport}
        <RulesPicker
          sport={draft.sport}
          value={draft.terms.rules}
          onchange={(rules) => draft.setTerms({ rules })}
        />
      {/key}
    </section>
    <section class="stack" aria-labelledby="teams">
      <h2 id="teams">Teams</h2>
      <TeamFields bind:this={teams} {draft} />
    </section>
    <section class="stack" aria-labelledby="format">
      <h2 id="format">Format</h2>
      <FormatFields {draft} />
      {#if !draft.followed}<ApartFields bind:this={apart} {draft} />{/if}
      <Disclosure
        label="Tables to play at{draft.stationCount > 0 ? `: ${draft.stationCount}` : ''}"
      >
        <StationCountField
          value={draft.stationCount}
          onchange={(count) => (draft.stationCount = count)}
        />
      </Disclosure>
    </section>
    <section class="stack" aria-labelledby="handicap">
      {#if draft.sport.scoresOnly}
        <h2 id="handicap">Odds</h2>
        <OddsFields {draft} />
      {:else}
        <h2 id="handicap">Handicap</h2>
        <HandicapFields {draft} />
      {/if}
      {#if terms}<Notice tone="bad">{terms}</Notice>{/if}
    </section>
  </div>
  <section class="preview card stack" aria-label="Preview">
    <SetupPreview {draft} {titles} />
    <Button look="primary" size="large" icon={Check} onclick={finish}>{verb}</Button>
  </section>
</div>

<style>
  .form {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 40rem) minmax(24rem, 1fr);
    gap: var(--space-3);
    min-height: 0;
  }
  .fields {
    position: relative;
    padding: 0 var(--space-3) var(--space-5) var(--space-2);
    overflow: hidden auto;
    counter-reset: step;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
  .fields section + section {
    margin-top: var(--space-5);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }
  h2 {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  h2::before {
    content: counter(step) / '';
    counter-increment: step;
    width: 1.5rem;
    border-radius: 0.35rem;
    background: var(--ink);
    color: var(--paper);
    font: 600 1.05rem/1.5rem var(--font-score);
    text-align: center;
  }
  @media (height < 660px) {
    .preview {
      --gap: var(--space-2);
      padding: var(--space-3);
    }
  }
</style>
