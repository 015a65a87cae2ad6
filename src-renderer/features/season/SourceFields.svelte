<!-- @component One source of a field's automatic places, as a sentence of controls. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { LIMITS } from '../../../src-shared/base/limits';
  import type { Competition, FieldSource } from '../../../src-shared/season/season';
  import Button from '../../ui/Button.svelte';
  import NumberField from '../../ui/NumberField.svelte';
  import type { Option } from '../../ui/option';
  import Select from '../../ui/Select.svelte';

  interface Props {
    source: FieldSource;
    earlier: readonly Competition[];
    /** From 1, to tell the controls of several sources apart. */
    number: number;
    onchange: (source: FieldSource) => void;
    onremove: () => void;
  }

  const { source, earlier, number, onchange, onremove }: Props = $props();
  const KINDS: readonly Option<FieldSource['kind']>[] = [
    { value: 'places', label: 'Places in' },
    { value: 'champions', label: 'Champions of' },
    { value: 'everyone', label: 'Everyone in' },
  ];

  function setKind(kind: FieldSource['kind']): void {
    const { from } = source;
    onchange(kind === 'places' ? { kind, from, first: 1, last: 4 } : { kind, from });
  }
</script>

<div class="source" role="group" aria-label="Source {number}">
  <Select label="Who" hideLabel options={KINDS} value={source.kind} onchange={setKind} />
  <Select
    label="Competition"
    hideLabel
    options={earlier.map(({ key, name }) => ({ value: key, label: name }))}
    value={source.from}
    onchange={(from) => onchange({ ...source, from })}
  />
  <Button look="quiet" icon={X} label="Remove source {number}" onclick={onremove} />
  {#if source.kind === 'places'}
    <div class="row places">
      {#each [['first', 'From place'], ['last', 'To place']] as const as [end, label] (end)}
        <NumberField
          {label}
          least={1}
          most={LIMITS.swissTeams}
          value={source[end]}
          onchange={(place) => onchange({ ...source, [end]: place })}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  .source {
    display: grid;
    grid-template-columns: 9.5rem minmax(0, 1fr) auto;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  .places {
    grid-column: 1 / -1;
    align-items: start;
    gap: var(--space-4);
  }
</style>
