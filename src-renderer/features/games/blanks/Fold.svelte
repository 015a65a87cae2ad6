<!-- @component Rarer rules, folded away. It opens by itself when one of them needs mending. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { RulePath } from '../../../../src-shared/sports/definition/game-definition';
  import Disclosure from '../../../ui/Disclosure.svelte';
  import { editorInUse } from '../draft/game-editor.svelte';
  import { isWithin } from '../draft/rule';

  interface Props {
    label: string;
    holds: readonly RulePath[];
    open?: boolean;
    children: Snippet;
  }

  let { label, holds, open = $bindable(false), children }: Props = $props();
  const editor = editorInUse();
  const atFault = $derived(
    editor.notes.some(({ path, stops }) => stops && holds.some((held) => isWithin(path, held))),
  );

  $effect(() => {
    if (atFault) open = true;
  });
</script>

<div><Disclosure {label} bind:open>{@render children()}</Disclosure></div>

<style>
  div {
    --gap: 0;
  }
</style>
