<!-- @component What a win, a draw and a loss are worth: one of the usual ways, or one's own. -->
<script lang="ts">
  import { FORMAT_OPTIONS } from '../../../src-shared/tournament/setup/format';
  import {
    describePoints,
    MOST_POINTS,
    pointsFault,
    USUAL_POINTS,
    type TablePoints,
  } from '../../../src-shared/tournament/setup/table-points';
  import Field from '../../ui/Field.svelte';
  import Segmented from '../../ui/Segmented.svelte';

  interface Props {
    value: TablePoints;
    onchange: (points: TablePoints) => void;
  }

  const { value, onchange }: Props = $props();

  const USUAL: readonly TablePoints[] = [
    USUAL_POINTS,
    { win: 2, draw: 1, loss: 0 },
    { win: 1, draw: 0.5, loss: 0 },
  ];
  const OWN = -1;
  const OPTIONS = [
    ...['3–1–0', '2–1–0', '1–½–0'].map((label, value) => ({ label, value })),
    { label: 'Your own', value: OWN },
  ];
  const RESULTS = [
    { key: 'win', label: 'For a win' },
    { key: 'draw', label: 'For a draw' },
    { key: 'loss', label: 'For a loss' },
  ] as const;

  let wantsOwn = $state(false);
  const chosen = $derived(
    wantsOwn
      ? OWN
      : USUAL.findIndex((usual) => RESULTS.every(({ key }) => usual[key] === value[key])),
  );
  const fault = $derived(pointsFault(value) ?? undefined);

  function choose(place: number): void {
    const usual = USUAL[place];
    wantsOwn = !usual;
    if (usual) onchange(usual);
  }

  function type(key: keyof TablePoints, points: number): void {
    wantsOwn = true;
    if (!Number.isNaN(points)) onchange({ ...value, [key]: points });
  }
</script>

<Segmented
  label={FORMAT_OPTIONS.points.label}
  hint={chosen === OWN ? undefined : `${describePoints(value)}.`}
  value={chosen}
  options={OPTIONS}
  onchange={choose}
/>
{#if chosen === OWN}
  <Field label="Your own points" hideLabel error={fault}>
    {#snippet children(control)}
      <div class="row" role="group" aria-labelledby={control['aria-labelledby']}>
        {#each RESULTS as { key, label } (key)}
          <label class="row">
            {label}
            <input
              aria-describedby={control['aria-describedby']}
              class="input"
              type="number"
              min="0"
              max={MOST_POINTS}
              step="0.5"
              value={value[key]}
              oninput={({ currentTarget }) => type(key, currentTarget.valueAsNumber)}
              onblur={({ currentTarget }) => (currentTarget.valueAsNumber = value[key])}
            />
          </label>
        {/each}
      </div>
    {/snippet}
  </Field>
{/if}

<style>
  div {
    flex-wrap: wrap;
    column-gap: var(--space-4);
  }
  input {
    width: 8ch;
  }
</style>
