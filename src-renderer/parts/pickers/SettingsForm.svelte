<!-- @component The controls for a sport's rules or for one side's handicap, made from its fields. -->
<script lang="ts">
  import type {
    Settings,
    SettingsSpec,
    SettingValue,
  } from '../../../src-shared/sports/core/settings';
  import NumberField from '../../ui/NumberField.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import Switch from '../../ui/Switch.svelte';
  import FacesPicker from './FacesPicker.svelte';

  interface Props {
    /** Names the group for screen readers: "Home handicap". */
    label: string;
    spec: SettingsSpec<Settings>;
    /** Settings left out show their defaults. */
    value: Settings | undefined;
    hints?: boolean;
    onchange: (settings: Settings) => void;
  }

  const { label, spec, value, hints = true, onchange }: Props = $props();
  const settings = $derived({ ...spec.defaults, ...value });

  /** The last change that the game could not be played with, which was not passed on. */
  let refused = $state.raw<{ key: string; defaults: Settings; reason: string } | null>(null);

  function change(key: string, next: SettingValue): void {
    const changed = { ...settings, [key]: next };
    // Settings that are already at fault may need several changes to mend them.
    const reason = !spec.check?.(settings) && spec.check?.(changed);
    refused = reason ? { key, defaults: spec.defaults, reason } : null;
    if (!reason) onchange(changed);
  }

  function faultIn(key: string): string | undefined {
    if (refused?.key !== key || refused.defaults !== spec.defaults) return undefined;
    return `${refused.reason} It stays at ${settings[key] === '' ? 'none' : settings[key]}.`;
  }
</script>

<div class="settings" role="group" aria-label={label}>
  {#each spec.fields.filter((field) => field.applies?.(settings) ?? true) as field (field.key)}
    {const current = $derived(settings[field.key] ?? '')}
    {const shared = $derived({
      label: field.label,
      hint: hints ? field.hint : undefined,
      tag: field.houseRule ? 'House rule' : undefined,
      error: faultIn(field.key),
      onchange: (next: SettingValue) => change(field.key, next),
    })}
    {#if field.kind === 'faces'}
      <FacesPicker {...shared} value={String(current)} />
    {:else if field.kind === 'number'}
      <NumberField {...shared} value={Number(current)} least={field.least} most={field.most} />
    {:else if field.kind === 'flag'}
      <Switch {...shared} checked={current === true} />
    {:else if field.options.length <= 3}
      <Segmented {...shared} value={current} options={field.options} />
    {:else}
      <Select {...shared} value={current} options={field.options} />
    {/if}
  {/each}
</div>

<style>
  .settings {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-3) var(--space-5);
  }
  .settings > :global(*) {
    max-width: 19rem;
  }
</style>
