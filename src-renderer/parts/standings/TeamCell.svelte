<!-- @component The cell that heads a team's row. It takes the width that the others leave. -->
<script lang="ts">
  import type { Entrant } from '../../../src-shared/tournament/setup/entrant';
  import Tag from '../../ui/Tag.svelte';
  import TeamName from '../teams/TeamName.svelte';

  interface Props {
    entrant: Entrant;
    withdrawn?: boolean;
    /** Its results were struck when it withdrew. */
    struck?: boolean;
    onopen?: (id: string) => void;
  }

  const { entrant, withdrawn, struck, onopen }: Props = $props();
</script>

<th scope="row">
  <span class="row">
    {#if onopen}
      <button type="button" onclick={() => onopen(entrant.id)}><TeamName team={entrant} /></button>
    {:else}<TeamName team={entrant} />{/if}
    {#if withdrawn}<Tag>{struck ? 'Struck' : 'Withdrawn'}</Tag>{/if}
  </span>
</th>

<style>
  th {
    width: 100%;
    min-width: 11em;
    max-width: 0;
  }
  span {
    font-weight: 600;
  }
  button {
    display: flex;
    min-width: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  button:hover {
    color: var(--accent);
  }
</style>
