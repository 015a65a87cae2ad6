<!-- @component A tournament's bracket or tables, large, to be read across a room. -->
<script lang="ts">
  import type { Match } from '../../../src-shared/match/match';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { findFixture, fixtureAt, stagesOf } from '../../../src-shared/tournament/view/fixture';
  import { geometryOf } from '../../../src-shared/tournament/view/geometry';
  import { nextMeeting } from '../../../src-shared/tournament/view/meeting';
  import type { NowPlaying } from '../../../src-shared/tournament/view/now-playing';
  import BracketPicture from '../bracket/BracketPicture.svelte';
  import { showsOdds } from '../tournament-words/shows-odds';
  import { bracketBeside, bracketOnItsOwn } from './glance-layout';
  import GlanceTables from './GlanceTables.svelte';

  interface Props {
    tournament: Tournament;
    /** With this, it stands in the narrow place beside that match. */
    match?: Match;
    /** Half-played matches, by id. */
    begun: ReadonlyMap<string, Match>;
    /** Without `match`, what is in play and what is next. */
    now?: NowPlaying;
  }

  const { tournament, match, begun, now }: Props = $props();

  const meeting = $derived(match?.tournament?.game);
  /** Beside a match, that is the one to light. */
  const next = $derived.by(() => {
    if (!match) return now?.queue[0]?.meeting?.fixture;
    return fixture.status === 'ready' ? fixture.key : undefined;
  });
  const fixture = $derived(
    findFixture(tournament, meeting ?? nextMeeting(tournament)?.id ?? '') ??
      fixtureAt(tournament, stagesOf(tournament).at(-1)?.rounds.at(-1)?.fixtures[0] ?? 0),
  );
  const geometry = $derived(fixture.stage.kind === 'bracket' ? geometryOf(tournament) : null);
  const bracket = $derived(
    geometry && (meeting ? bracketBeside : bracketOnItsOwn)(geometry, fixture),
  );
</script>

<div class="glance">
  {#if bracket}
    <BracketPicture
      label="Bracket"
      {tournament}
      {...bracket}
      most={2.5}
      focus={fixture.key}
      {next}
      {begun}
      odds={showsOdds(tournament)}
    />
  {:else}
    <GlanceTables {tournament} {fixture} {begun} {next} bare={Boolean(now?.playing.length)} />
  {/if}
</div>

<style>
  .glance {
    --ground: var(--card);
    --scrollbars: none;
    display: flex;
    flex: 1;
    width: 100%;
    min-width: 0;
    height: 100%;
    min-height: 0;
    overflow: hidden;
    border-radius: var(--radius-l);
    background: var(--card);
    color: var(--ink);
    container-type: size;
  }
</style>
