<script lang="ts">
  import TextField from '../../ui/TextField.svelte';

  let { value = $bindable(), label = 'Find a team' }: { value: string; label?: string } = $props();
</script>

<div><TextField type="search" {label} hideLabel placeholder={label} bind:value /></div>

<style>
  div {
    width: 15rem;
  }
</style>
