<script lang="ts">
  import type { Announcement } from './shown-turn';

  const { text, detail, loud }: Announcement = $props();
</script>

<p class={{ loud }} style:--letters={text.length}>
  <strong class="numerals">{text}</strong>
  <span>{detail}</span>
</p>

<style>
  p {
    display: grid;
    justify-items: center;
    text-align: center;
    text-shadow: 0 0.05em 0.2em var(--halo, #0008);
    white-space: nowrap;
    animation: call 0.25s 0.2s backwards;
  }
  strong {
    /* A long call shrinks to fit the room that its board gives it. */
    font-size: min(2.1em, var(--call-room, 32em) * 1.9 / var(--letters));
    letter-spacing: 0.03em;
    line-height: 1.1;
    text-transform: uppercase;
  }
  span {
    min-height: 1.4em;
  }
  .loud {
    animation: shout 0.45s 0.2s cubic-bezier(0.3, 1.8, 0.5, 1) backwards;
  }
  .loud strong {
    color: var(--loud, var(--lamp));
  }
  @keyframes call {
    from {
      opacity: 0;
    }
  }
  @keyframes shout {
    from {
      opacity: 0;
      scale: 0.5;
    }
  }
</style>
