<!-- @component What the bars and the dots of a `SpreadChart` stand for. -->
<script lang="ts">
  const { played }: { played: boolean } = $props();
</script>

<p class="row soft small">
  <span class="bar"></span> Exact
  {#if played}<span class="dot"></span> Matches played{/if}
</p>

<style>
  p {
    gap: var(--space-1);
  }
  .bar {
    width: 0.9em;
    height: 0.9em;
    background: linear-gradient(90deg, var(--visitor) 45%, transparent 0 55%, var(--home) 0);
    opacity: 0.6;
  }
  .dot {
    width: 0.5em;
    height: 0.5em;
    margin-left: var(--space-3);
    border-radius: 50%;
    background: var(--ink);
  }
</style>
