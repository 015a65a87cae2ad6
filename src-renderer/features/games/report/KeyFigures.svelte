<script lang="ts">
  import ChanceMeter from '../../../parts/charts/ChanceMeter.svelte';
  import { formWords } from '../draft/form-words';
  import type { GamePreview } from './game-report';
  import { keyFigures } from './key-figures';

  const { preview }: { preview: GamePreview } = $props();
</script>

<div class="stack">
  <ChanceMeter chances={preview.analysis} names={formWords(preview.game)} digits={1} />
  <dl>
    {#each keyFigures(preview) as { label, value, detail }, place (place)}
      <div>
        <dt>{label}</dt>
        <dd><span class="numerals">{value}</span> <span class="soft">{detail}</span></dd>
      </div>
    {/each}
  </dl>
</div>

<style>
  .stack {
    --gap: var(--space-2);
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr)) minmax(0, 1.15fr);
    gap: var(--space-2);
    font-size: 0.8rem;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  dt {
    font-weight: 700;
  }
  .numerals {
    display: block;
    font-size: 1.55rem;
  }
</style>
