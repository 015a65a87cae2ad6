<!-- @component The note of a meeting that is played or begun, and the way to copy its box score. -->
<script lang="ts">
  import { isBegun } from '../../../../src-shared/match/begun';
  import type { Match } from '../../../../src-shared/match/match';
  import { withNote } from '../../../../src-shared/match/note';
  import type { Tournament } from '../../../../src-shared/tournament/tournament';
  import { agreesWith } from '../../../../src-shared/tournament/view/match';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import CopyBoxScore from '../../../parts/sharing/CopyBoxScore.svelte';
  import MatchNote from '../../../parts/sharing/MatchNote.svelte';
  import { saveNote } from '../../../parts/sharing/save-note';
  import { library } from '../../../state/library.svelte';

  const { tournament, meeting }: { tournament: Tournament; meeting: Meeting } = $props();

  /** It is written back whole, so it is read afresh, and let go whenever the tournament changes. */
  let match = $state.raw<Match | undefined>();
  $effect(() => {
    const current = tournament;
    let latest = true;
    match = undefined;
    void library.read('match:get', [meeting.matchId]).then((stored) => {
      if (latest && stored.ok) match = stored.value.find((each) => agreesWith(current, each));
    });
    return () => (latest = false);
  });

  function onchange(text: string): void {
    if (!match) return;
    match = withNote(match, text);
    saveNote(match);
  }
</script>

{#if match && (match.outcome || isBegun(match))}
  <MatchNote note={match.note} {onchange}>
    <CopyBoxScore {match} tournament={() => tournament} />
  </MatchNote>
{/if}
