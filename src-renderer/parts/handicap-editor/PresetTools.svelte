<!-- @component The buttons under an editor that fetch a saved handicap, and save this one. -->
<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import BookmarkPlus from '@lucide/svelte/icons/bookmark-plus';
  import { freeName, nameKey } from '../../../src-shared/base/name';
  import type { Policy } from '../../../src-shared/handicap/policy';
  import { builtInPresets, savedPresets } from '../../../src-shared/handicap/presets';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { library } from '../../state/library.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import PresetDialog from './PresetDialog.svelte';

  interface Props {
    sport: Sport;
    value: Policy;
    /** Leaves out the presets that make no sense here. */
    suits?: (policy: Policy) => boolean;
    onpick: (policy: Policy) => void;
  }

  const { sport, value, suits = () => true, onpick }: Props = $props();
  let saving = $state(false);

  const items = $derived.by(() => {
    const builtIn = builtInPresets(sport);
    const saved = savedPresets(sport, library.presets).filter(({ policy }) => suits(policy));
    // An import or an undo can bring back a name that is in use, and a menu needs each only once.
    const shown: string[] = [];
    return [...builtIn, ...saved].map(({ name, policy }, index) => {
      const label = freeName(name, { has: (key) => shown.includes(key) });
      shown.push(nameKey(label));
      return { label, divided: index === builtIn.length, run: () => onpick(policy) };
    });
  });
</script>

<Menu size="small" icon={Bookmark} text="Use a saved handicap" {items} />
<Button size="small" icon={BookmarkPlus} onclick={() => (saving = true)}>Save as…</Button>
{#if saving}<PresetDialog {sport} policy={value} onclose={() => (saving = false)} />{/if}
