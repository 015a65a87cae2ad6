<!-- @component Every match in play, with its table and its score, and who is next. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Snippet } from 'svelte';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import { describeQueue, stationCards } from '../../../parts/now-playing/now-playing-words';
  import StationBoard from '../../../parts/now-playing/StationBoard.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import ScoreDialog from '../dialogs/ScoreDialog.svelte';

  interface Props {
    controller: TournamentController;
    /** Goes after the queue. */
    tools?: Snippet;
  }

  const { controller, tools }: Props = $props();
  const cards = $derived(stationCards(controller.now, controller.begun));
  const queue = $derived(describeQueue(controller.now.queue));
  let scoring = $state.raw<Meeting | null>(null);
  const onclose = (): null => (scoring = null);
</script>

{#snippet tool(meeting: Meeting)}
  {const where = $derived(
    meeting.station ? `table ${meeting.station}` : meeting.title.toLowerCase(),
  )}
  {const label = $derived(`Record the result of ${where}`)}
  <button type="button" aria-label={label} title={label} onclick={() => (scoring = meeting)}>
    <Pencil size="1em" aria-hidden="true" />
  </button>
{/snippet}

<section aria-label="In play" tabindex="-1" data-banner>
  <ul class="plain-list">
    {#each cards as card (card.key)}
      <StationBoard {card} {tool} onopen={({ fixture }) => (controller.opened = fixture)} />
    {/each}
  </ul>
  {#if queue.length > 0 || tools}
    <div class="row">
      <p class="grow truncate">
        {#if queue.length > 0}<span class="eyebrow">Up next</span>{/if}
        {#each queue as line, place (place)}<span class="line">{line}</span>{/each}
      </p>
      {@render tools?.()}
    </div>
  {/if}
</section>

{#if scoring}<ScoreDialog {controller} meeting={scoring} {onclose} ondone={onclose} />{/if}

<style>
  section {
    --focus: var(--lamp);
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--board);
    color: var(--on-board);
    box-shadow: inset 0 0 0 1px var(--board-line);
  }
  section :global([popover]) {
    --focus: var(--accent);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(15em, 1fr));
    gap: 0.4em;
    /* Two rows, and the top of a third to show that there are more. */
    max-height: 9.8em;
    overflow: hidden auto;
    font-size: 0.92rem;
    scrollbar-width: thin;
  }
  ul > :global(li) {
    gap: 0;
  }
  ul > :global(:only-child) {
    max-width: 30em;
  }
  button {
    display: grid;
    flex: none;
    place-items: center;
    align-self: stretch;
    width: 2.1rem;
    padding: 0;
    border: 0;
    border-left: 1px solid var(--board-line);
    outline-offset: -2px;
    background: none;
  }
  button:hover {
    background: #fff1;
  }
  .eyebrow {
    margin: 0 var(--space-2) 0 var(--space-1);
    color: var(--lamp);
  }
  .line {
    font-weight: 600;
  }
  .line + .line {
    margin-left: var(--space-3);
    padding-left: var(--space-3);
    border-left: 1px solid var(--board-line);
    color: var(--on-board-soft);
    font-weight: 400;
  }
</style>
