<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    disabled?: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, hint, checked = $bindable(), disabled, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="switch">
  <input
    {id}
    type="checkbox"
    role="switch"
    aria-describedby={hint ? `${id}-hint` : undefined}
    {disabled}
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
  <label for={id}>{label}</label>
  {#if hint}<p id="{id}-hint" class="soft small">{hint}</p>{/if}
</div>

<style>
  .switch {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    column-gap: var(--space-2);
  }
  input {
    display: flex;
    width: 2.1rem;
    height: 1.25rem;
    margin: 0.2rem 0;
    padding: 2px;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--sunken);
    appearance: none;
    cursor: pointer;
  }
  input::before {
    content: '';
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--line-strong);
    transition: translate 0.12s;
  }
  input:checked {
    border-color: var(--accent);
    background: var(--accent);
  }
  input:checked::before {
    background: var(--on-accent);
    translate: 0.85rem;
  }
  input:disabled {
    opacity: 0.45;
  }
  label {
    font-weight: 600;
    cursor: pointer;
  }
  p {
    grid-column: 2;
  }
</style>
