<!-- @component Whether a level match goes on to extra play. Only a game with draws shows it. -->
<script lang="ts">
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    checked?: boolean;
    onchange: (mustSettle: boolean) => void;
  }

  const { sport, rules, checked = false, onchange }: Props = $props();
</script>

{#if sport.canDraw(rules)}
  <Switch label="Play on to a winner" hint="No draws, as in a knockout." {checked} {onchange} />
{/if}
