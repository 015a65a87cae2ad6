<script lang="ts">
  import { hasNoDice } from '../../../src-shared/match/match';
  import type { Board, BoardProps } from '../../parts/boards/core/board';
  import { preferences } from '../../state/preferences.svelte';
  import { dieClicked, placeOfDie } from './board-die';
  import { isTypedRoll, rollsAround } from './session/correction';
  import type { MatchSession } from './session/match-session.svelte';
  import { isInPeriods } from './sheet/period-sheet';
  import TypedResult from './TypedResult.svelte';
  import TypedRoll from './TypedRoll.svelte';

  interface Props extends Pick<BoardProps, 'notes'> {
    session: MatchSession;
    View: Board;
  }

  const { session, View, notes }: Props = $props();
  const { sport, shown, match, teams, prompt } = $derived(session);
  const realDice = $derived(preferences.dice !== 'screen');
  const typing = $derived(realDice && session.typed.length > 0 && session.cursor === null);

  /** The step whose dice are on the table, if they were typed. A hopeless return may follow it. */
  const onTable = $derived(
    [1, 2]
      .map((back) => shown.steps.length - back)
      .find((step) => isTypedRoll(session, step, realDice)),
  );

  function onclick(event: MouseEvent): void {
    const die = dieClicked(event);
    if (!die || onTable === undefined) return;
    const found = placeOfDie(die, rollsAround(session, onTable), isInPeriods(sport, match.terms));
    session.correcting = found ?? { step: onTable };
  }
</script>

<section aria-label="Board">
  {#if hasNoDice(match)}
    <TypedResult {match} />
  {:else}
    <!-- The commentary has a button for each typed roll, which does the same by keyboard. -->
    <div class={{ correctable: onTable !== undefined }} role="presentation" {onclick}>
      <View {sport} timeline={shown} {teams} {notes} neutral={match.neutral} />
    </div>
  {/if}
  {#if typing && prompt?.kind === 'dice'}<TypedRoll {session} {prompt} />{/if}
</section>

<style>
  section {
    position: relative;
    container-type: size;
    flex: 1;
    min-height: 0;
  }
  div {
    height: 100%;
    isolation: isolate;
  }
  .correctable :global(.die:not(.empty)) {
    cursor: pointer;
  }
</style>
