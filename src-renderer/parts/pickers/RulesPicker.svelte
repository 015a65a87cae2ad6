<!-- @component Chooses a match length or sets each rule. Empty for a sport without options. -->
<script lang="ts">
  import Select from '../../ui/Select.svelte';
  import { lengthOf, lengthsFor, scoringSpec } from './lengths';
  import { RulesDraft, type RulesProps } from './rules-draft.svelte';
  import SettingsForm from './SettingsForm.svelte';
  import TablesControl from './TablesControl.svelte';

  const props: RulesProps = $props();
  const { sport } = $derived(props);
  const draft = new RulesDraft(() => props);
  const OWN = '';
  let editing = $state(false);

  const lengths = $derived(lengthsFor(sport, draft.rules));
  const chosen = $derived(editing ? OWN : (lengthOf(lengths, draft.rules)?.id ?? OWN));
  const options = $derived([
    ...lengths.map(({ id, label, hint }) => ({
      value: id,
      label: hint ? `${label} · ${hint}` : label,
    })),
    { value: OWN, label: 'Your own scoring…' },
  ]);

  function pick(id: string): void {
    editing = id === OWN;
    const length = lengths.find((candidate) => candidate.id === id);
    if (length) draft.change(length.rules);
  }
</script>

{#if sport.rules.fields.length > 0}
  <div class="stack">
    <Select label="Length" value={chosen} {options} onchange={pick} />
    {#if chosen === OWN}
      <SettingsForm
        label="Scoring"
        spec={scoringSpec(sport)}
        value={draft.rules}
        onchange={draft.change}
      />
    {/if}
    <TablesControl {sport} {draft} />
  </div>
{/if}
