<!-- @component A button for each face of a die, and one that takes a die back. -->
<script lang="ts">
  import Delete from '@lucide/svelte/icons/delete';
  import { FACES } from '../../../../src-shared/dice/distribution';
  import Die from '../../../parts/dice/Die.svelte';
  import Button from '../../../ui/Button.svelte';

  interface Props {
    /** Draws the faces as coloured dice, when one of those is next. */
    coloured?: boolean;
    onface: (face: number) => void;
    onback: () => void;
  }

  const { coloured, onface, onback }: Props = $props();
</script>

<div>
  {#each FACES as face (face)}
    <button type="button" aria-label="Enter a {face}" onclick={() => onface(face)}>
      <Die {face} {coloured} decorative />
    </button>
  {/each}
  <Button icon={Delete} label="Take back a die" onclick={onback} />
</div>

<style>
  div {
    --die: 3rem;
    display: flex;
    align-items: center;
    gap: 0.3rem;
  }
  button {
    display: flex;
    padding: 0;
    border: 0;
    border-radius: var(--radius-l);
    background: none;
  }
  button:hover {
    translate: 0 -2px;
  }
  button:active {
    translate: 0 1px;
  }
</style>
