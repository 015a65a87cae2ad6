<!-- @component A sport's saved handicaps, and those that are built in. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { freeName } from '../../../src-shared/base/name';
  import { isInTheBook } from '../../../src-shared/handicap/home-edge';
  import { defaultPolicy, type Policy } from '../../../src-shared/handicap/policy';
  import type { Preset } from '../../../src-shared/handicap/preset';
  import {
    builtInPresets,
    fixedHandicaps,
    savedPresets,
    takenNames,
    usualMatchup,
  } from '../../../src-shared/handicap/presets';
  import { usesHouseRule } from '../../../src-shared/handicap/variations';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import PolicyDetails from '../../parts/handicap-editor/PolicyDetails.svelte';
  import PresetDialog from '../../parts/handicap-editor/PresetDialog.svelte';
  import { newId } from '../../state/ids';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Tag from '../../ui/Tag.svelte';
  import PresetCard from './PresetCard.svelte';

  const { sport }: { sport: Sport } = $props();
  const saved = $derived(savedPresets(sport, library.presets));
  let draft = $state.raw<{ title: string; policy: Policy; preset?: Preset } | null>(null);
  let creator: HTMLElement | undefined;

  function create(): void {
    draft = { title: 'New handicap', policy: defaultPolicy(sport, 'home') };
  }

  function edit(preset: Preset): void {
    draft = { title: 'Edit handicap', policy: preset.policy, preset };
  }

  function copy({ name, policy }: Preset): void {
    const free = freeName(name, takenNames(sport, library.presets));
    const preset = { id: newId(), name: free, sport: sport.id, policy };
    draft = { title: 'New handicap', policy, preset };
  }

  function remove({ id, name }: Preset): void {
    // The card is about to be removed, so move the focus off it.
    creator?.focus();
    void library.change({ remove: { presets: [id] } }, `Deleted ${name}`);
  }
</script>

{#snippet play(preset: Preset)}
  {const handicaps = $derived(fixedHandicaps(sport, preset.policy))}
  {#if handicaps}
    {const matchup = $derived({ ...usualMatchup(sport), handicaps })}
    <Button
      size="small"
      icon={Play}
      onclick={() => router.go({ screen: 'quick-match', sport: sport.id, matchup })}
    >
      Quick match
    </Button>
  {/if}
{/snippet}

<section class="stack" aria-label="Your handicaps">
  <div class="row">
    <h2 class="grow">Yours</h2>
    <Button
      {@attach (element: HTMLElement) => void (creator = element)}
      look="primary"
      icon={Plus}
      onclick={create}
    >
      New handicap
    </Button>
  </div>
  {#if saved.length === 0}
    <p class="none soft">
      Nothing is saved for {sport.shortName.toLowerCase()} yet. Make a new handicap, copy one below, or
      let the designer find one. It is then on offer in every quick match and new tournament.
    </p>
  {:else}
    <ul class="plain-list">
      {#each saved as preset (preset.id)}
        <PresetCard {sport} {preset}>
          {@render play(preset)}
          <Button size="small" icon={Pencil} onclick={() => edit(preset)}>Edit</Button>
          <span class="grow"></span>
          <Button size="small" look="quiet" icon={Copy} label="Copy" onclick={() => copy(preset)} />
          <Button
            size="small"
            look="quiet"
            icon={Trash}
            label="Delete"
            onclick={() => remove(preset)}
          />
        </PresetCard>
      {/each}
    </ul>
  {/if}
</section>

<section class="stack" aria-label="Built-in handicaps">
  <h2>Built in</h2>
  <ul class="plain-list">
    {#each builtInPresets(sport) as preset (preset.id)}
      {const handicaps = $derived(fixedHandicaps(sport, preset.policy))}
      <PresetCard {sport} {preset}>
        {@render play(preset)}
        <Button size="small" icon={Copy} onclick={() => copy(preset)}>Copy</Button>
        <span class="grow"></span>
        {#if handicaps && usesHouseRule(sport, handicaps)}<Tag>
            House rule
          </Tag>{:else if isInTheBook(sport)}<Tag>Book rule</Tag>{/if}
      </PresetCard>
    {/each}
  </ul>
</section>

{#if draft}
  <PresetDialog {sport} {...draft} onclose={() => (draft = null)}>
    <PolicyDetails
      {sport}
      rules={sport.rules.defaults}
      value={draft.policy}
      onchange={(policy) => (draft = draft && { ...draft, policy })}
    />
  </PresetDialog>
{/if}

<style>
  section + section {
    margin-top: var(--space-3);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(20.5rem, 1fr));
    gap: var(--space-3);
  }
  .none {
    padding: var(--space-5);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-l);
    text-align: center;
    text-wrap: balance;
  }
</style>
