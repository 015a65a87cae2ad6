<!-- @component The frame of every screen: its heading, its actions, and a body. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import Button from './Button.svelte';

  interface Props {
    title: string;
    subtitle?: string;
    back?: { label: string; go: () => void };
    /** The body fills the window and does its own scrolling, as a bracket or a board does. */
    fill?: boolean;
    /** With `fill`, keeps the width and margins of an ordinary page. */
    narrow?: boolean;
    actions?: Snippet;
    children: Snippet;
  }

  const {
    title,
    subtitle,
    back,
    fill = false,
    narrow = false,
    actions,
    children,
  }: Props = $props();

  /** Focuses the heading, so that the keyboard and screen readers start there on a new screen. */
  function takeFocus(heading: HTMLElement): void {
    if (!heading.closest('main')?.contains(document.activeElement)) heading.focus();
  }
</script>

<svelte:head><title>{title} · Boxcars</title></svelte:head>

<div class={['screen', { fill, wide: fill && !narrow }]}>
  <div class="head row">
    {#if back}<Button look="quiet" icon={ArrowLeft} label={back.label} onclick={back.go} />{/if}
    <div class="grow">
      <h1 class="truncate" tabindex="-1" {title} {@attach takeFocus}><bdi>{title}</bdi></h1>
      {#if subtitle}<p class="soft truncate" title={subtitle}>{subtitle}</p>{/if}
    </div>
    {@render actions?.()}
  </div>
  <div class="body">{@render children()}</div>
</div>

<style>
  .screen {
    --screen-edge: var(--space-5);
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-4);
    min-height: 0;
    padding: var(--screen-edge) max(var(--space-5), 50% - 38rem);
    overflow: hidden auto;
  }
  .body {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: var(--space-4);
    min-width: 0;
  }
  .fill {
    overflow: hidden;
  }
  .wide {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-4) var(--space-4);
  }
  .fill .body {
    flex: 1;
    gap: var(--space-3);
    min-height: 0;
  }
  .wide h1 {
    font-size: 1.4rem;
  }
  .wide p {
    font-size: var(--text-s);
  }
  @media (height < 660px) {
    .screen {
      --screen-edge: var(--space-3);
      gap: var(--space-3);
    }
    .wide {
      gap: var(--space-2);
      padding-block: var(--space-2) var(--space-3);
    }
    h1 {
      font-size: 1.4rem;
    }
    p {
      font-size: var(--text-s);
      line-height: 1.25;
    }
    .body {
      gap: var(--space-3);
    }
  }
</style>
