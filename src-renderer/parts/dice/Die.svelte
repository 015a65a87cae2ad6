<!-- @component A die with pips, `--die` wide. It tumbles in when mounted with `tumble`. -->
<script lang="ts">
  import { PIPS } from '../../../src-shared/dice/pips';
  import type { DrawnDie } from '../../../src-shared/sports/core/paper';

  interface Props {
    /** Null draws the empty place of a die still to be rolled. */
    face: number | null;
    look?: DrawnDie['look'];
    /** Drawn dark with light pips, so that it stands out to an eye that sees no colour. */
    coloured?: boolean;
    /** Its place in the throw, from 0, which staggers and varies the tumble. */
    tumble?: number;
    /** For a die whose number is already given in words. */
    decorative?: boolean;
  }

  const { face, look = 'plain', coloured = false, tumble, decorative = false }: Props = $props();
  const NOTES = { plain: '', marked: ', marked', dropped: ', dropped' };
  const hidden = $derived(decorative || face === null);
</script>

<svg
  viewBox="0 0 1 1"
  class={[
    'die',
    look,
    { coloured, empty: face === null, tumbling: tumble !== undefined && face !== null },
  ]}
  style:--place={tumble}
  style:--spin={tumble === undefined ? undefined : tumble % 2 ? 1 : -1}
  role={hidden ? undefined : 'img'}
  aria-hidden={hidden || undefined}
  aria-label={hidden ? undefined : `${face}${coloured ? ', coloured' : ''}${NOTES[look]}`}
>
  <rect x="0.03" y="0.03" width="0.94" height="0.94" rx="0.19" />
  {#each PIPS[face ?? 0] ?? [] as [cx, cy], pip (pip)}<circle {cx} {cy} r="0.093" />{/each}
</svg>

<style>
  .die {
    flex: none;
    width: var(--die, 2em);
    height: var(--die, 2em);
    border-radius: 21%;
    box-shadow: 0 calc(var(--die, 2em) * 0.05) calc(var(--die, 2em) * 0.08) #0004;
    vertical-align: middle;
  }
  rect {
    fill: #fffdf6;
    stroke: #6d6250;
    stroke-width: 0.035;
  }
  circle {
    fill: #221d18;
  }
  .marked rect {
    fill: #ffd373;
    stroke: #b5340f;
    stroke-width: 0.075;
  }
  .coloured rect {
    fill: #1d4f9c;
    stroke: #cfe0fa;
  }
  .coloured circle {
    fill: #fffdf6;
  }
  .coloured.marked rect {
    stroke: #ffb52e;
    stroke-width: 0.11;
  }
  .dropped {
    box-shadow: none;
    opacity: 0.42;
    scale: 0.84;
  }
  .empty {
    box-shadow: none;
  }
  .empty rect {
    fill: none;
    stroke: currentColor;
    stroke-dasharray: 0.09 0.07;
    opacity: 0.5;
  }
  .empty.coloured rect {
    fill: #1d4f9c;
    stroke-dasharray: none;
    opacity: 0.85;
  }
  .tumbling {
    animation: tumble 0.42s calc(var(--place) * 28ms) cubic-bezier(0.2, 0.7, 0.3, 1) backwards;
  }
  .tumbling.marked rect {
    animation: light-up 0.25s 0.5s backwards;
  }
  .tumbling.marked.coloured rect {
    animation-name: light-rim;
  }
  @keyframes tumble {
    from {
      opacity: 0;
      transform: translate(-70%, -95%) rotate(calc(var(--spin) * 260deg)) scale(1.25);
    }
    25% {
      opacity: 1;
    }
    65% {
      transform: translate(5%, 5%) rotate(calc(var(--spin) * -12deg));
    }
  }
  @keyframes light-rim {
    from {
      stroke: #cfe0fa;
    }
  }
  @keyframes light-up {
    from {
      fill: #fffdf6;
      stroke: #6d6250;
    }
  }
</style>
