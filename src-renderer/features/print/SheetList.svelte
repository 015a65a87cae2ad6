<!-- @component The kinds of sheet, as a list that is short enough to see whole. -->
<script lang="ts">
  import { SHEETS, type SheetKind } from '../../../src-shared/print/request/request';
  import Field from '../../ui/Field.svelte';

  interface Props {
    kinds: readonly SheetKind[];
    value: SheetKind;
    onchange: (kind: SheetKind) => void;
  }

  const { kinds, value, onchange }: Props = $props();
</script>

<Field label="Sheet" hint={SHEETS[value].hint}>
  {#snippet children(control)}
    <div role="radiogroup" {...control}>
      {#each kinds as kind (kind)}
        <label>
          <input
            type="radio"
            name={control.id}
            checked={kind === value}
            onchange={() => onchange(kind)}
          />
          {SHEETS[kind].label}
        </label>
      {/each}
    </div>
  {/snippet}
</Field>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.1rem var(--space-2);
    min-height: 24px;
    border-radius: var(--radius);
    cursor: pointer;
  }
  label:hover {
    background: var(--hover);
  }
  label:has(:checked) {
    background: var(--accent-soft);
    font-weight: 700;
  }
  input {
    width: 0.9rem;
    height: 0.9rem;
    margin: 0;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--card);
    appearance: none;
  }
  input:checked {
    border-color: var(--accent);
    background: radial-gradient(circle, var(--on-accent) 26%, var(--accent) 32%);
  }
</style>
