<!-- @component A chance in figures, with a bar of that length beside it. -->
<script lang="ts">
  const { chance, text }: { chance: number; text: string } = $props();
</script>

<span class="row">
  <b class="numerals">{text}</b>
  <span class="bar"><span style:width="{100 * chance}%"></span></span>
</span>

<style>
  b {
    width: 3.2em;
    font-size: 1.15em;
    text-align: end;
  }
  .bar,
  .bar span {
    display: block;
    flex: none;
    width: 6rem;
    height: 0.55rem;
    border-radius: 0.15rem;
    background: var(--sunken);
  }
  .bar span {
    background: var(--accent);
  }
</style>
