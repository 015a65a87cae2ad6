<!-- @component A label, a control, and the hint or mistake that goes with it. -->
<script lang="ts" module>
  export interface FieldProps {
    label: string;
    hideLabel?: boolean;
    hint?: string;
    error?: string | null;
    /** A word or two beside the label, such as "Optional". */
    tag?: string;
  }

  /** Spread these on the input, to tie it to its label and its note. */
  export interface ControlAttributes {
    id: string;
    'aria-labelledby': string;
    'aria-describedby': string | undefined;
    'aria-invalid': true | undefined;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Tag from './Tag.svelte';

  interface Props extends FieldProps {
    children: Snippet<[ControlAttributes]>;
  }

  const { label, hideLabel, hint, error, tag, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <div class={['row', { 'visually-hidden': hideLabel }]}>
    <label id="{id}-label" for={id}>{label}</label>
    {#if tag}<Tag>{tag}</Tag>{/if}
  </div>
  {@render children({
    id,
    'aria-labelledby': `${id}-label`,
    'aria-describedby': error || hint ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if error}
    <p id="{id}-note" class="error small" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="soft small">{hint}</p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  label {
    font-size: var(--text-s);
    font-weight: 700;
  }
  .error {
    color: var(--bad);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
</style>
