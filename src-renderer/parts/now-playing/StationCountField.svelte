<script lang="ts">
  import { MOST_STATIONS } from '../../../src-shared/tournament/setup/station-count';
  import NumberField from '../../ui/NumberField.svelte';

  const { value, onchange }: { value: number; onchange: (count: number) => void } = $props();
</script>

<NumberField
  label="Number of tables"
  hint="Each match is called to a table as one comes free, and the rest queue. With 0, matches are not seated."
  least={0}
  most={MOST_STATIONS}
  {value}
  {onchange}
/>
