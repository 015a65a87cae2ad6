<!-- @component An area that scrolls in the height left to it, by keyboard too. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    label: string;
  }

  const { label, children, ...rest }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="scroller" role="group" aria-label={label} tabindex="0" {...rest}>
  {@render children?.()}
</div>

<style>
  .scroller {
    position: relative;
    flex: 1 1 auto;
    min-width: 0;
    min-height: 0;
    overflow: auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }
</style>
