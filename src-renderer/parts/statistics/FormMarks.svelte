<!-- @component A team's latest results, a letter each. -->
<script lang="ts">
  import type { GameEnding } from '../../../src-shared/records/statistics/games';

  const { form }: { form: readonly GameEnding[] } = $props();
  const WORDS = { W: 'won', D: 'drew', L: 'lost' } as const;
</script>

<span class="form" role="img" aria-label={form.map((ending) => WORDS[ending]).join(', ')}>
  {#each form as ending, index (index)}<span class={ending}>{ending}</span>{/each}
</span>

<style>
  .form {
    display: inline-flex;
    gap: 1px;
    font: 600 0.85em/1.35 var(--font-score);
    text-align: center;
    vertical-align: middle;
  }
  .form span {
    width: 1.15em;
    border-radius: 0.2em;
  }
  .W {
    background: var(--good);
    color: var(--paper);
  }
  .D {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .L {
    background: var(--bad-soft);
    color: var(--bad);
  }
</style>
