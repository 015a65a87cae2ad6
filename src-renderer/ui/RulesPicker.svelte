<!-- @component A sport's ready-made lengths, and its every option. Nothing, if it has none. -->
<script lang="ts">
  import { settingsKey, type Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import Select from './Select.svelte';
  import SettingsForm from './SettingsForm.svelte';

  interface Props {
    sport: Sport;
    value: Settings;
    onchange: (rules: Settings) => void;
  }

  const { sport, value, onchange }: Props = $props();
  const OWN = '';
  let editing = $state(false);

  const { lengths } = $derived(sport.rules);
  const length = $derived(lengths.find(({ rules }) => settingsKey(rules) === settingsKey(value)));
  const chosen = $derived(editing || !length ? OWN : length.id);
  const options = $derived([
    ...lengths.map(({ id, label, hint }) => ({ value: id, label: `${label} · ${hint}` })),
    { value: OWN, label: 'Your own scoring…' },
  ]);

  function pick(id: string): void {
    editing = id === OWN;
    onchange(lengths.find((candidate) => candidate.id === id)?.rules ?? value);
  }
</script>

{#if sport.rules.fields.length > 0}
  <div class="stack">
    <Select label="Length" value={chosen} {options} onchange={pick} />
    {#if chosen === OWN}<SettingsForm label="Scoring" spec={sport.rules} {value} {onchange} />{/if}
  </div>
{/if}
