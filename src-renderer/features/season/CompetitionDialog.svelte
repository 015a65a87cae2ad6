<!-- @component Adds or changes a competition whose teams come from those before it. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { untrack } from 'svelte';
  import { at } from '../../../src-shared/base/arrays';
  import { LIMITS } from '../../../src-shared/base/limits';
  import { freeName } from '../../../src-shared/base/name';
  import {
    canBePerGroup,
    competitionNames,
    nextKey,
    saveCompetition,
  } from '../../../src-shared/season/competitions';
  import { competitionsBefore, type OpenSeason } from '../../../src-shared/season/open-season';
  import { fieldRule } from '../../../src-shared/season/plans';
  import {
    FIELD_SEEDINGS,
    type Competition,
    type FieldRule,
    type FieldSource,
  } from '../../../src-shared/season/season';
  import { SEEDING_WORDS } from '../../../src-shared/season/words';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Switch from '../../ui/Switch.svelte';
  import TextField from '../../ui/TextField.svelte';
  import CompetitionFormat from './CompetitionFormat.svelte';
  import { previewOf } from './competition-preview';
  import type { SeasonController } from './season-controller.svelte';
  import SourceFields from './SourceFields.svelte';

  interface Props {
    controller: SeasonController;
    open: OpenSeason;
    /** Left out to add one. */
    competition?: Competition;
    onclose: () => void;
  }

  const { controller, open, competition, onclose }: Props = $props();
  const SEEDINGS = FIELD_SEEDINGS.map((value) => ({ value, ...SEEDING_WORDS[value] }));
  const topFourOf = ({ key }: Competition): FieldSource => ({
    kind: 'places',
    from: key,
    first: 1,
    last: 4,
  });

  const start = untrack(
    (): Competition =>
      competition ?? {
        key: nextKey(open.season),
        name: freeName('Play-offs', competitionNames(open.season)),
        field: null,
        members: [],
      },
  );
  const earlier = $derived(competitionsBefore(open.season, start));
  let name = $state(start.name);
  let chosen = $state.raw(
    start.field ?? untrack(() => fieldRule({ sources: [topFourOf(at(earlier, 0))] })),
  );
  const set = (parts: Partial<FieldRule>): void => void (chosen = { ...chosen, ...parts });

  const mayBePerGroup = $derived(start.field?.perGroup === true || canBePerGroup(open, chosen));
  const field = $derived(
    chosen.perGroup && !mayBePerGroup ? { ...chosen, perGroup: false } : chosen,
  );
  const changed = $derived({ key: start.key, name, field });
  const preview = $derived(previewOf(open, changed));

  async function onsubmit(): Promise<void> {
    if (!preview.ok) return;
    const label = `${competition ? 'Changed' : 'Added'} ${name}`;
    if (await controller.apply((now) => saveCompetition(now, changed), label)) onclose();
  }
</script>

<Dialog
  title={competition ? 'Change the competition' : 'Add a competition'}
  width={56}
  {onclose}
  {onsubmit}
>
  <div class="columns">
    <div class="stack">
      <TextField label="Name" bind:value={name} />
      <fieldset class="stack">
        <legend>Automatic places</legend>
        {#each field.sources as source, place (place)}
          <SourceFields
            {source}
            {earlier}
            number={place + 1}
            onchange={(next) => set({ sources: field.sources.with(place, next) })}
            onremove={() => set({ sources: field.sources.toSpliced(place, 1) })}
          />
        {/each}
        <div>
          <Button
            size="small"
            icon={Plus}
            onclick={() =>
              set({ sources: [...field.sources, topFourOf(at(earlier, earlier.length - 1))] })}
          >
            Add a source
          </Button>
        </div>
      </fieldset>
      {#if mayBePerGroup}
        <Switch
          label="A tournament for each table"
          checked={field.perGroup}
          onchange={(perGroup) => set({ perGroup })}
        />
      {/if}
      <NumberField
        label="Fill with at-large picks up to"
        hint="The size of the field. Leave it at 0 for automatic places alone."
        least={0}
        most={LIMITS.knockoutTeams}
        value={field.size}
        onchange={(size) => set({ size })}
      />
    </div>
    <div class="stack">
      <Segmented
        label="Seeds"
        options={SEEDINGS}
        value={field.seeding}
        onchange={(seeding) => set({ seeding })}
      />
      <CompetitionFormat
        format={field.format}
        teams={preview.ok ? preview.value.teams : 0}
        onchange={(format) => set({ format })}
      />
    </div>
  </div>
  <Notice tone={preview.ok ? 'good' : 'warn'}>
    {preview.ok ? preview.value.text : preview.reason}
  </Notice>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit" disabled={!preview.ok}>
      {competition ? 'Save' : 'Add'}
    </Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    align-items: start;
    gap: var(--space-5);
  }
  fieldset {
    --gap: var(--space-2);
  }
  legend {
    margin-bottom: var(--space-1);
    font-weight: 600;
  }
</style>
