<!-- @component Asks what there is to decide when a team withdraws, or is brought back. -->
<script lang="ts">
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import type { LeavingChoice, LeavingOptions } from './leaving';

  interface Props {
    verb: string;
    name: string;
    text: string;
    choices: readonly LeavingChoice[];
    onconfirm: (options: LeavingOptions) => void;
    onclose: () => void;
  }

  const { verb, name, text, choices, onconfirm, onclose }: Props = $props();
  let options = $derived(Object.fromEntries(choices.map(({ option, usual }) => [option, usual])));
</script>

<Dialog title="{verb} {name}?" width={32} {onclose} onsubmit={() => onconfirm(options)}>
  <p>{text}</p>
  {#each choices as { option, label, hint } (option)}
    <Switch
      {label}
      {hint}
      checked={options[option] ?? false}
      onchange={(checked) => (options = { ...options, [option]: checked })}
    />
  {/each}
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button look="primary" type="submit">{verb}</Button>
  {/snippet}
</Dialog>
