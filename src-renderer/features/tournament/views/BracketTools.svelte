<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/locate-fixed';
  import Image from '@lucide/svelte/icons/image';
  import Scan from '@lucide/svelte/icons/scan';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { firstFixtureOf } from '../../../../src-shared/tournament/layout/plan';
  import type { Tournament } from '../../../../src-shared/tournament/tournament';
  import { stagesOf } from '../../../../src-shared/tournament/view/fixture';
  import type { Geometry } from '../../../../src-shared/tournament/view/geometry';
  import { awaitsSeeding } from '../../../../src-shared/tournament/view/table';
  import { cutsOf } from '../../../parts/bracket/cuts';
  import { pictureMenu } from '../../../parts/sharing/picture-menu';
  import Button from '../../../ui/Button.svelte';
  import Menu from '../../../ui/Menu.svelte';

  interface Props {
    tournament: Tournament;
    geometry: Geometry;
    cut: number;
    /** The id to give the hint about keys, which the cards refer to. */
    hint: string;
    oncut: (cut: number) => void;
    ongo: (fixture: number) => void;
    onnext?: () => void;
    onzoom: (steps: number) => void;
    onfit: () => void;
  }

  const { tournament, geometry, cut, hint, oncut, ongo, onnext, onzoom, onfit }: Props = $props();

  const cutName = (widest: number): string =>
    widest === Infinity ? 'All rounds' : `From the last ${2 * widest}`;
  const cuts = $derived(
    [Infinity, ...cutsOf(geometry)].map((each) => ({
      label: cutName(each),
      run: () => oncut(each),
    })),
  );
  const places = $derived(
    (stagesOf(tournament).at(-1)?.sections ?? []).flatMap(({ name, kind, rounds: [first] }) => {
      const label = kind === 'region' ? `Region: ${name}` : name;
      return name && first && kind !== 'third-place'
        ? { label, run: () => ongo(firstFixtureOf(first)) }
        : [];
    }),
  );
  const pictures = $derived.by(() => {
    const whole = pictureMenu(tournament);
    const shown = pictureMenu(tournament, cut).filter(({ label }, n) => label !== whole[n]?.label);
    return [...whole, ...shown.map((item, n) => ({ ...item, divided: n === 0 }))];
  });
</script>

<div class="tools row">
  <p id={hint} class="soft small grow truncate">
    {#if awaitsSeeding(tournament)}Seeds may trade places to keep a group’s teams apart.{/if}
    Drag to pan. <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> move, <kbd>Enter</kbd> opens a match.
  </p>
  {#if cuts.length > 1}<Menu
      look={cut === Infinity ? 'quiet' : 'plain'}
      size="small"
      text={cutName(cut)}
      items={cuts}
    />{/if}
  {#if places.length > 1}<Menu look="quiet" size="small" text="Go to" items={places} />{/if}
  {#if onnext}
    <Button look="quiet" size="small" icon={Crosshair} key="N" onclick={onnext}>Show next</Button>
  {/if}
  <Button look="quiet" size="small" icon={Scan} key="0" onclick={onfit}>Fit</Button>
  <Button look="quiet" size="small" icon={ZoomOut} label="Zoom out" onclick={() => onzoom(-1)} />
  <Button look="quiet" size="small" icon={ZoomIn} label="Zoom in" onclick={() => onzoom(1)} />
  <Menu size="small" icon={Image} label="Picture of the bracket" items={pictures} />
</div>

<style>
  .tools {
    gap: 0;
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
</style>
