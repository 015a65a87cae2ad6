<!-- @component A set of faces, picked by pressing dice. The value is ascending digits: "123". -->
<script lang="ts">
  import { FACES } from '../../../src-shared/dice/distribution';
  import Field, { type FieldProps } from '../../ui/Field.svelte';
  import Die from '../dice/Die.svelte';

  interface Props extends FieldProps {
    value: string;
    onchange: (faces: string) => void;
  }

  const { value, onchange, ...field }: Props = $props();
  const has = (face: number): boolean => value.includes(String(face));

  function toggle(pressed: number): void {
    onchange(FACES.filter((face) => has(face) !== (face === pressed)).join(''));
  }
</script>

<Field {...field}>
  {#snippet children(control)}
    <div class="faces" role="group" {...control}>
      {#each FACES as face (face)}
        <button
          type="button"
          aria-label="Face {face}"
          aria-pressed={has(face)}
          onclick={() => toggle(face)}
        >
          <Die {face} look={has(face) ? 'marked' : 'dropped'} decorative />
        </button>
      {/each}
    </div>
  {/snippet}
</Field>

<style>
  .faces {
    --die: var(--control);
    display: flex;
    gap: var(--space-1);
  }
  button {
    display: flex;
    padding: 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
  }
  button:hover {
    translate: 0 -1px;
  }
</style>
