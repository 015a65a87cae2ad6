<!-- @component The emblem: a pair of sixes, each `--die` wide. -->
<script lang="ts">
  import Die from './Die.svelte';
</script>

<span class="pair">
  <span style:rotate="-9deg"><Die face={6} decorative /></span>
  <span style:rotate="11deg"><Die face={6} look="marked" decorative /></span>
</span>

<style>
  span {
    display: inline-flex;
  }
  .pair {
    gap: calc(var(--die, 2em) * 0.12);
  }
</style>
