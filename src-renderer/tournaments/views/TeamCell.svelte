<!-- @component The cell that heads a team's row. It takes the width that the others leave. -->
<script lang="ts">
  import type { Entrant } from '../../../src-shared/tournament/entrant';
  import Tag from '../../ui/Tag.svelte';
  import TeamName from '../../ui/TeamName.svelte';

  interface Props {
    entrant: Entrant;
    withdrawn?: boolean;
    onopen?: (id: string) => void;
  }

  const { entrant, withdrawn, onopen }: Props = $props();
</script>

<th scope="row">
  <span class="row">
    {#if onopen}
      <button type="button" onclick={() => onopen(entrant.id)}><TeamName team={entrant} /></button>
    {:else}<TeamName team={entrant} />{/if}
    {#if withdrawn}<Tag>Withdrawn</Tag>{/if}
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
