<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const command = navigator.userAgent.includes('Mac') ? 'Cmd' : 'Ctrl';

  const GROUPS: readonly { title: string; keys: readonly [string, string][] }[] = [
    {
      title: 'In a match',
      keys: [
        ['Space', 'Roll, or take the choice that Coach lights'],
        ['H / S', 'Hard or soft, in tennis'],
        ['0–9', 'Spend that much bonus; T is 10, E is 11'],
        ['W', 'Watch, or pause'],
        ['F', 'Finish. With real dice, F and W ask first'],
        ['← / →', 'Step back or on'],
        ['End', 'Back to the game, after looking back'],
        ['R', 'Real dice, or on-screen dice'],
        ['1–6', 'Type a real die'],
        ['H / V', 'Point to the upper or the lower name'],
        ['Backspace', 'Take back a real die'],
        ['N', 'Next match, once this one is over'],
        ['M', 'Mute the dice'],
        ['B', 'Big screen'],
      ],
    },
    {
      title: 'In a bracket',
      keys: [
        ['Arrows', 'Move between matches'],
        ['Enter', 'Open a match'],
        ['N', 'Show the next match'],
        ['+ / −', 'Zoom in or out'],
        ['0', 'Fit to the window'],
      ],
    },
    {
      title: 'On a score sheet',
      keys: [
        ['Enter', 'Next empty cell: down, then across'],
        ['Arrows', 'Move between cells'],
        ['X', 'A turn that was not played'],
      ],
    },
    {
      title: 'Everywhere',
      keys: [
        [`${command}+Z`, 'Undo'],
        [`${command}+Shift+Z`, 'Redo'],
        [`${command}+P`, 'Print what is on screen'],
        [`${command}+N`, 'New tournament'],
        [`${command}+F`, 'Find a team or a match'],
        [`${command}+Plus / Minus`, 'Zoom the window'],
        ['Esc', 'Close a dialog'],
      ],
    },
  ];
</script>

<Dialog title="Keys" width={52} {onclose}>
  <div class="groups">
    {#each GROUPS as { title, keys } (title)}
      <section class="stack">
        <h3>{title}</h3>
        <dl>
          {#each keys as [key, action] (key)}
            <dt><kbd>{key}</kbd></dt>
            <dd>{action}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-3) var(--space-5);
  }
  section:first-child {
    grid-row: span 3;
  }
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-1) var(--space-3);
  }
  kbd {
    font-size: var(--text-s);
  }
</style>
