<!-- @component The numbers of a set of tables, with a picture of how each serve would land. -->
<script lang="ts">
  import {
    POWER_LABELS,
    POWERS,
    rangeOf,
    STROKE_DICE,
    type TennisTables,
  } from '../../../../src-shared/sports/tennis/tables';
  import { LIMIT_FIELDS, PLUS_FIELD } from '../../../../src-shared/sports/tennis/variants';
  import NumberField from '../../../ui/NumberField.svelte';

  const { tables, onchange }: { tables: TennisTables; onchange: (tables: TennisTables) => void } =
    $props();
  const LIMITS = [
    ['low', 'In from'],
    ['ace', 'Ace from'],
    ['high', 'In up to'],
  ] as const;
  const LANDINGS = ['net', 'in', 'ace', 'out'] as const;
</script>

<div class="stack">
  {#each POWERS as power (power)}
    <div class="stroke stack" role="group" aria-label="{POWER_LABELS[power]} table">
      <p class="bands">
        <span class="name"><strong>{POWER_LABELS[power]}</strong> {STROKE_DICE[power]} dice</span>
        {#each LANDINGS as landing (landing)}
          {const range = $derived(rangeOf(tables, 'first-serve', power, landing))}
          <span class={['band', landing, { none: !range }]}>
            {landing} <strong>{range || 'none'}</strong>
          </span>
        {/each}
      </p>
      <div class="limits">
        {#each LIMITS as [limit, label] (limit)}
          {const { least, most } = $derived(LIMIT_FIELDS[power][limit])}
          <NumberField
            {label}
            {least}
            {most}
            value={tables[power][limit]}
            onchange={(next) =>
              onchange({ ...tables, [power]: { ...tables[power], [limit]: next } })}
          />
        {/each}
      </div>
    </div>
  {/each}
  <NumberField
    label={PLUS_FIELD.label}
    least={PLUS_FIELD.least}
    most={PLUS_FIELD.most}
    value={tables.plus}
    onchange={(plus) => onchange({ ...tables, plus })}
  />
</div>

<style>
  .stroke {
    --gap: var(--space-1);
    --control: 1.8rem;
  }
  .bands {
    display: grid;
    grid-template-columns: 3rem repeat(4, minmax(0, 1fr));
    gap: 2px;
    font-size: var(--text-s);
    line-height: 1.15;
  }
  .bands > * {
    display: grid;
    align-content: center;
    padding-block: var(--space-1);
  }
  .name {
    color: var(--ink-soft);
  }
  .name strong {
    color: var(--ink);
    font-size: 1rem;
  }
  .band {
    justify-items: center;
    border-radius: 0.25rem;
    background: var(--sunken);
    color: var(--ink-soft);
  }
  .in {
    background: var(--good-soft);
    color: var(--good);
  }
  .ace {
    background: var(--warn-soft);
    color: var(--warn);
  }
  .out {
    background: var(--bad-soft);
    color: var(--bad);
  }
  .none {
    background: none;
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--ink-soft);
  }
  .limits {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(6.6rem, 1fr));
    gap: var(--space-1) var(--space-2);
  }
  .limits :global(input) {
    flex: 1;
    padding: 0;
  }
</style>
