<!-- @component Saves a policy under a name: as a new preset, or in place of `preset`. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { parseName } from '../../../src-shared/base/name';
  import { describePolicy, type Policy } from '../../../src-shared/handicap/policy';
  import type { Preset } from '../../../src-shared/handicap/preset';
  import { takenNames } from '../../../src-shared/handicap/presets';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { newId } from '../../state/ids';
  import { library } from '../../state/library.svelte';
  import Button from '../../ui/Button.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../../ui/TextField.svelte';

  interface Props {
    title?: string;
    sport: Sport;
    policy: Policy;
    preset?: Preset;
    onclose: () => void;
    /** Controls for the policy, in place of its description. */
    children?: Snippet;
  }

  const { title = 'Save handicap', sport, policy, preset, onclose, children }: Props = $props();
  let typed = $state(untrack(() => preset?.name ?? ''));
  let input: HTMLElement | undefined;
  let tried = $state(false);
  const name = $derived(
    parseName(typed, 'handicap', takenNames(sport, library.presets, preset?.id)),
  );

  function save(): void {
    tried = true;
    // In a tall dialog the name may have scrolled out of sight.
    if (!name.ok) return input?.focus();
    const saved = { id: preset?.id ?? newId(), name: name.value, sport: sport.id, policy };
    const presets = [$state.snapshot(saved)];
    onclose();
    void library.change({ put: { presets } }, `Saved ${saved.name}`);
  }
</script>

<Dialog {title} width={children ? 38 : 28} {onclose} onsubmit={save}>
  <TextField
    {@attach (element: HTMLElement) => void (input = element)}
    label="Name"
    bind:value={typed}
    error={tried && !name.ok ? name.reason : null}
  />
  {#if children}
    {@render children()}
  {:else}
    <p class="soft small">{sport.shortName}. {describePolicy(sport, policy)}.</p>
  {/if}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">Save</Button>
  {/snippet}
</Dialog>
