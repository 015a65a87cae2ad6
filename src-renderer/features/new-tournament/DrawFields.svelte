<!-- @component The finer points of a draw, folded away: its order, and each round's name and ground. -->
<script lang="ts">
  import { LINE_ORDER_KINDS, LINE_ORDERS } from '../../../src-shared/tournament/setup/format';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { regionOrderOf, roundsOf } from '../../../src-shared/tournament/view/fixture';
  import RegionOrder from '../../parts/pickers/RegionOrder.svelte';
  import RoundsEditor from '../../parts/pickers/RoundsEditor.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { regionIndexes } from './applicants';
  import type { SetupDraft } from './draft.svelte';

  const { draft }: { draft: SetupDraft } = $props();
  const { format } = $derived(draft);
  const ORDERS = LINE_ORDER_KINDS.map((value) => ({ value, ...LINE_ORDERS[value] }));

  const knockout = $derived(format.kind === 'knockout');
  const fault = $derived(draft.faultIn('roundSettings') ?? draft.faultIn('regionOrder'));
  // A bad name leaves no preview, and its field must stay so that it can be mended.
  let latest: Tournament | null = null;
  const preview = $derived.by(() => {
    latest = draft.preview ?? (fault ? latest : null);
    return latest;
  });
  const regions = $derived(preview ? regionOrderOf(preview) : []);
</script>

<Disclosure label={knockout ? 'Order of the draw, and rounds' : 'Rounds'}>
  {#if knockout}
    <Segmented
      label="Order of lines"
      value={format.lineOrder ?? 'standard'}
      options={ORDERS}
      onchange={(lineOrder) => draft.setOptions({ lineOrder })}
    />
  {/if}
  {#if regions.length > 2}
    <RegionOrder
      value={regions}
      onchange={(order) => draft.setField({ regionOrder: regionIndexes(draft.field, order) })}
    />
  {/if}
  {#if preview}
    <RoundsEditor
      {format}
      rounds={roundsOf(preview)}
      onchange={({ roundSettings }) => draft.setOptions({ roundSettings })}
    />
  {:else}
    <p class="soft small">Once there is a draw, its rounds can be renamed or made neutral here.</p>
  {/if}
</Disclosure>
{#if fault}<Notice tone="bad">{fault}</Notice>{/if}
