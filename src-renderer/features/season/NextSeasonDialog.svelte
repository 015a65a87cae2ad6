<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { untrack } from 'svelte';
  import { parseName } from '../../../src-shared/base/name';
  import {
    mostPromoted,
    nextSeasonName,
    promotionsIn,
    rolloverFault,
    rollOver,
  } from '../../../src-shared/season/next-season';
  import type { OpenSeason } from '../../../src-shared/season/open-season';
  import type { SeasonHonours } from '../../../src-shared/season/season';
  import TeamName from '../../parts/teams/TeamName.svelte';
  import { seasonNames, startSeason } from '../../parts/tournament-actions/season-actions';
  import { newId, newOrigin } from '../../state/ids';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    open: OpenSeason;
    honours: readonly SeasonHonours[];
    onclose: () => void;
  }

  const { open, honours, onclose }: Props = $props();
  const most = $derived(mostPromoted(open));
  const fault = $derived(rolloverFault(open));
  let text = $state(untrack(() => nextSeasonName(open.season, seasonNames())));
  let promoted = $state(untrack(() => Math.min(open.season.promoted, most)));
  const name = $derived(parseName(text, 'season', seasonNames()));

  function onsubmit(): void {
    if (!name.ok || fault) return;
    const rollover = { id: newId(), name: name.value, promoted, honours };
    void startSeason(rollOver(open, rollover, newOrigin));
    onclose();
  }
</script>

<Dialog title="Next season" width={36} {onclose} {onsubmit}>
  <p class="soft">
    The same teams and competitions start again, seeded by this season’s placings. This season stays
    as it is, and goes on the roll of honour.
  </p>
  {#if fault}<Notice tone="warn">{fault}</Notice>{/if}
  <TextField label="Name" bind:value={text} error={name.ok ? null : name.reason} />
  {#if most > 0}
    <NumberField
      label="Promotion and relegation"
      hint="How many teams go up, and as many down, between one division and the next."
      least={0}
      {most}
      bind:value={promoted}
    />
    {#each promotionsIn(open, promoted) as { upper, lower, up, down } (upper.key)}
      <div class="moves">
        {#each [{ to: upper, teams: up }, { to: lower, teams: down }] as { to, teams } (to.key)}
          {const Arrow = $derived(to === upper ? ArrowUp : ArrowDown)}
          {const label = $derived(`${to === upper ? 'Up' : 'Down'} to ${to.name}`)}
          <div class="stack">
            <p class="eyebrow row"><Arrow size="1.2em" aria-hidden="true" />{label}</p>
            <ul class="plain-list" aria-label={label}>
              {#each teams as team (team.id)}<li><TeamName {team} /></li>{/each}
            </ul>
          </div>
        {/each}
      </div>
    {/each}
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={fault !== null}>Start the season</Button>
  {/snippet}
</Dialog>

<style>
  .moves {
    --gap: var(--space-1);
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3);
  }
  li + li {
    margin-top: var(--space-1);
  }
</style>
