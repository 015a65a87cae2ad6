<!-- @component Chooses or edits tennis's tables, and leaves the scoring alone. Empty for other sports. -->
<script lang="ts">
  import { RulesDraft, type RulesProps } from './rules-draft.svelte';
  import TablesControl from './TablesControl.svelte';

  const props: RulesProps = $props();
  const draft = new RulesDraft(() => props);
</script>

<TablesControl sport={props.sport} {draft} />
