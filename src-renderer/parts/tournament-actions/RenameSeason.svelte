<script lang="ts">
  import type { Season } from '../../../src-shared/season/season';
  import NameDialog from './NameDialog.svelte';

  const { season, onclose }: { season: Season; onclose: () => void } = $props();
</script>

<NameDialog
  title="Rename the season"
  name={season.name}
  rename={async (text) => (await import('./season-actions')).renameSeason(season.id, text)}
  {onclose}
/>
