<!-- @component A team's colour: one of the palette, or any other by name, hex or picker. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { parseColour } from '../../../src-shared/files/team-list/colour';
  import { TEAM_COLOURS } from '../../../src-shared/teams/team';
  import { inkOn } from '../../../src-shared/base/colour';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    /** As typed. */
    value: string;
    error?: string;
    onchange: (value: string) => void;
  }

  const { value, error, onchange }: Props = $props();
  const id = $props.id();
  const parsed = $derived(parseColour(value));
  const hex = $derived(parsed.ok ? parsed.value : '#808080');
</script>

<div class="colour">
  <div class="swatches" role="radiogroup" aria-labelledby={id}>
    <b {id} class="small">Colour</b>
    {#each TEAM_COLOURS as swatch (swatch.hex)}
      <label style:background={swatch.hex} style:color={inkOn(swatch.hex)} title={swatch.name}>
        <input
          type="radio"
          name={id}
          aria-label={swatch.name}
          checked={swatch.hex === hex}
          onchange={() => onchange(swatch.hex)}
        />
        {#if swatch.hex === hex}<Check size="1.1em" strokeWidth={3} aria-hidden="true" />{/if}
      </label>
    {/each}
  </div>
  <TextField label="Or any colour" {error} bind:value={() => value, onchange} />
  <input
    class="input"
    type="color"
    aria-label="Mix a colour"
    value={hex}
    oninput={(event) => onchange(event.currentTarget.value)}
  />
</div>

<style>
  .colour {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 2.75rem;
    gap: var(--space-2);
    align-items: start;
  }
  .swatches {
    display: grid;
    grid-template-columns: repeat(8, 1.9rem);
    gap: var(--space-1);
    margin-right: var(--space-4);
  }
  b {
    grid-column: 1 / -1;
  }
  label {
    position: relative;
    display: grid;
    height: 1.9rem;
    place-items: center;
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px light-dark(#0002, #fff3);
  }
  label input {
    position: absolute;
    inset: 0;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  [type='color'] {
    height: var(--control);
    margin-top: calc(var(--text-s) * 1.4 + var(--space-1));
    padding: 0.1rem 0.2rem;
    cursor: pointer;
  }
</style>
