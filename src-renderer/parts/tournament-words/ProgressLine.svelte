<!-- @component How far play has got, in words over a thin bar. -->
<script lang="ts">
  const { text, played, total }: { text: string; played: number; total: number } = $props();
</script>

<p class="soft small">
  <span class="text truncate">{text}</span>
  <span class="bar"><span style:width="{(100 * played) / Math.max(total, 1)}%"></span></span>
</p>

<style>
  span {
    display: block;
  }
  .bar,
  .bar span {
    height: 0.3rem;
    border-radius: 1rem;
    background: var(--line);
  }
  .bar span {
    background: var(--accent);
  }
</style>
