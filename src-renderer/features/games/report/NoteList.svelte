<!-- @component Everything that is off about a game. Each line leads to its rule. -->
<script lang="ts">
  import { counted } from '../../../../src-shared/base/words';
  import Notice from '../../../ui/Notice.svelte';
  import { editorInUse } from '../draft/game-editor.svelte';

  const MOST_LISTED = 3;
  const editor = editorInUse();
  const { notes } = $derived(editor);
  const stopped = $derived(notes.some(({ stops }) => stops));
</script>

{#if notes.length > 0}
  <Notice tone={stopped ? 'bad' : 'warn'}>
    <strong>{stopped ? 'It cannot be played yet.' : 'It can be played, but have a look:'}</strong>
    <ul class="plain-list small">
      {#each notes.slice(0, MOST_LISTED) as { path, text }, index (index)}
        <li>
          <button class="link" type="button" onclick={() => editor.focusOn(path)}>{text}</button>
        </li>
      {/each}
      {#if notes.length > MOST_LISTED}
        <li>And {counted(notes.length - MOST_LISTED, 'more', 'more')}, beside the rules.</li>
      {/if}
    </ul>
  </Notice>
{/if}

<style>
  .link {
    min-height: 24px;
    color: inherit;
  }
</style>
