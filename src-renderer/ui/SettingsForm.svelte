<!-- @component The controls for a sport's rules or for one side's handicap, made from its fields. -->
<script lang="ts">
  import type { Settings, SettingsSpec, SettingValue } from '../../src-shared/sports/settings';
  import FacesPicker from './FacesPicker.svelte';
  import NumberField from './NumberField.svelte';
  import Segmented from './Segmented.svelte';
  import Select from './Select.svelte';
  import Switch from './Switch.svelte';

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
</script>

<div class="settings" role="group" aria-label={label}>
  {#each spec.fields.filter((field) => field.applies?.(settings) ?? true) as field (field.key)}
    {const current = $derived(settings[field.key] ?? '')}
    {const shared = $derived({
      label: field.label,
      hint: hints ? field.hint : undefined,
      houseRule: field.houseRule,
      onchange: (next: SettingValue) => onchange({ ...settings, [field.key]: next }),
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
