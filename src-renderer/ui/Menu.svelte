<!-- @component A button that opens a list of actions. Without `text`, it shows three dots. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import type { ComponentProps } from 'svelte';
  import Button from './Button.svelte';
  import { moveFocus } from './move-focus';
  import type { MenuItem } from './option';

  interface Props extends Pick<
    ComponentProps<typeof Button>,
    'look' | 'size' | 'icon' | 'label' | 'disabled'
  > {
    text?: string;
    items: readonly MenuItem[];
  }

  const { text, items, icon, ...button }: Props = $props();
  const id = $props.id();
  let open = $state(false);
  let menu: HTMLElement;

  const trigger = $derived({
    ...button,
    popovertarget: id,
    'aria-haspopup': 'menu' as const,
    'aria-expanded': open,
  });
  const enabled = (): HTMLElement[] => [...menu.querySelectorAll<HTMLElement>('button:enabled')];

  function onkeydown(event: KeyboardEvent): void {
    event.stopPropagation();
    if (event.key === 'Tab') menu.hidePopover();
    moveFocus(event, enabled(), 'vertical');
  }

  function choose(item: MenuItem): void {
    menu.hidePopover();
    item.run();
  }
</script>

{#if text}
  <Button {icon} {...trigger}>{text}<ChevronDown size="1em" aria-hidden="true" /></Button>
{:else}
  <Button look="quiet" icon={icon ?? Ellipsis} {...trigger} />
{/if}

<div
  bind:this={menu}
  {id}
  popover="auto"
  role="menu"
  tabindex="0"
  aria-label={text ?? button.label}
  onbeforetoggle={(event) => (open = event.newState === 'open')}
  ontoggle={() => open && enabled()[0]?.focus()}
  {onkeydown}
>
  {#each open ? items : [] as item (item.label)}
    {#if item.divided}<hr />{/if}
    <button
      type="button"
      role="menuitem"
      tabindex="-1"
      class={{ danger: item.danger }}
      disabled={item.disabled}
      onclick={() => choose(item)}
    >
      {#if item.icon}<item.icon size="1.05em" aria-hidden="true" />{/if}
      <span class="truncate">{item.label}</span>
    </button>
  {/each}
</div>

<style>
  [popover] {
    position-area: bottom span-left;
    position-try-fallbacks:
      flip-block,
      flip-inline,
      flip-block flip-inline;
    width: max-content;
    min-width: 11rem;
    max-width: 26rem;
    max-height: calc(100vh - 1rem);
    margin: var(--space-1) 0;
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    box-shadow: var(--shadow-l);
    font: 1rem/1.4 var(--font);
    scrollbar-width: thin;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    padding: 0.35rem var(--space-3);
    border: 0;
    border-radius: 0.3rem;
    background: none;
    outline-offset: -2px;
  }
  button:enabled:hover,
  button:focus-visible {
    background: var(--hover);
  }
  button:disabled {
    opacity: 0.45;
  }
  .danger {
    color: var(--bad);
  }
  hr {
    margin: var(--space-1) 0;
    border: 0;
    border-top: 1px solid var(--line);
  }
</style>
