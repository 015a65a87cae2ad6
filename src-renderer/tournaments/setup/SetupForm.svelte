<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { tick } from 'svelte';
  import { parseName } from '../../../src-shared/library/name';
  import { onCommand } from '../../app/commands';
  import PolicyEditor from '../../handicaps/PolicyEditor.svelte';
  import OwnHandicaps from '../../teams/OwnHandicaps.svelte';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import RulesPicker from '../../ui/RulesPicker.svelte';
  import SportPicker from '../../ui/SportPicker.svelte';
  import TextField from '../../ui/TextField.svelte';
  import type { Draft } from './draft.svelte';
  import FormatFields from './FormatFields.svelte';
  import SetupPreview from './SetupPreview.svelte';
  import TeamFields from './TeamFields.svelte';

  interface Props {
    draft: Draft;
    verb: string;
    onfinish: () => Promise<void>;
  }

  const { draft, verb, onfinish }: Props = $props();
  let fields: HTMLElement;
  let teams: TeamFields;
  let saving = false;

  const name = $derived(parseName(draft.name, 'tournament'));
  const terms = $derived(draft.faultIn('rules') ?? draft.faultIn('policy'));

  $effect(() => onCommand('undo', () => draft.undo()));
  $effect(() => onCommand('redo', () => draft.redo()));

  async function finish(): Promise<void> {
    if (saving) return;
    saving = draft.tried = true;
    teams.settle();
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
      <SportPicker look="cards" value={draft.sport} onchange={({ id }) => (draft.sportId = id)} />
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
    </section>
    <section class="stack" aria-labelledby="handicap">
      <h2 id="handicap">Handicap</h2>
      <PolicyEditor
        sport={draft.sport}
        rules={draft.terms.rules}
        field={draft.field.entries.length}
        value={draft.terms.policy}
        onchange={(policy) => draft.setTerms({ policy })}
      />
      {#if ['team', 'team-and-home'].includes(draft.terms.policy.kind)}
        <OwnHandicaps sport={draft.sport} teams={draft.field.entries} />
      {/if}
      {#if terms}<Notice tone="bad">{terms}</Notice>{/if}
    </section>
  </div>
  <section class="preview card stack" aria-label="Preview">
    <SetupPreview {draft} />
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
</style>
