<!-- @component A fixture's details: who plays, on what terms, how it ended, and what can be done. -->
<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Table from '@lucide/svelte/icons/table-2';
  import { perSide } from '../../../../src-shared/base/side';
  import { inProse } from '../../../../src-shared/base/words';
  import type { Match } from '../../../../src-shared/match/match';
  import { isTyped, scoreOf } from '../../../../src-shared/tournament/play/result';
  import { entrantOf } from '../../../../src-shared/tournament/tournament';
  import { fixtureAt } from '../../../../src-shared/tournament/view/fixture';
  import type { Meeting } from '../../../../src-shared/tournament/view/meeting';
  import {
    describeIdle,
    placeOf,
    titleOf,
  } from '../../../../src-shared/tournament/view/meeting-words';
  import FixtureCard from '../../../parts/bracket/FixtureCard.svelte';
  import ChanceMeter from '../../../parts/charts/ChanceMeter.svelte';
  import { playMeeting } from '../../../parts/tournament-actions/play-meeting';
  import { chancesIn } from '../../../parts/tournament-words/chance';
  import { showsOdds } from '../../../parts/tournament-words/shows-odds';
  import { library } from '../../../state/library.svelte';
  import { router } from '../../../state/router.svelte';
  import Button from '../../../ui/Button.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import type { TournamentController } from '../controller/tournament-controller.svelte';
  import FixtureMenu from './FixtureMenu.svelte';
  import MeetingBoard from './MeetingBoard.svelte';
  import MeetingTools from './MeetingTools.svelte';
  import MoveFixtureDialog from './MoveFixtureDialog.svelte';
  import ResultDialog from './ResultDialog.svelte';

  const { controller, key }: { controller: TournamentController; key: number } = $props();
  const { tournament } = $derived(controller);
  const fixture = $derived(fixtureAt(tournament, key));
  const { bestOf } = $derived(fixture.round);
  let scoring = $state.raw<Meeting | null>(null);
  let moving = $state(false);
  let chosen = $state<string | null>(null);
  const meeting = $derived(fixture.meetings.find(({ id }) => id === chosen) ?? fixture.meeting);

  let finished = $state.raw<Match | undefined>();
  $effect(() => {
    if (!meeting || !scoreOf(meeting.result)) return;
    let latest = true;
    void library.read('match:get', [meeting.matchId]).then((stored) => {
      if (latest && stored.ok) [finished] = stored.value;
    });
    return () => (latest = false);
  });
  const match = $derived.by(() => {
    if (!meeting?.result) return controller.begun.get(meeting?.matchId ?? '');
    return scoreOf(meeting.result) && finished?.id === meeting.matchId ? finished : undefined;
  });

  const onclose = (): null => (controller.opened = null);

  function simulate(kind: 'meeting' | 'fixture', id: string): void {
    void controller.simulate({ kind, id });
    onclose();
  }
</script>

{#snippet actions()}
  <span class="grow"><FixtureMenu {controller} {fixture} onmove={() => (moving = true)} /></span>
  {#if meeting && !meeting.result && tournament.sport.scoresOnly}
    <Button look="primary" icon={Pencil} autofocus onclick={() => (scoring = meeting)}>
      Record the result
    </Button>
  {:else if meeting && !meeting.result}
    {#if bestOf > 1}
      <Button onclick={() => simulate('fixture', meeting.id)}>Simulate the series</Button>
    {/if}
    <Button icon={FastForward} onclick={() => simulate('meeting', meeting.id)}>Simulate</Button>
    <Button
      look="primary"
      icon={Play}
      autofocus
      onclick={() => playMeeting(tournament, meeting.id)}
    >
      {match ? 'Continue match' : 'Play this match'}
    </Button>
  {:else if meeting && scoreOf(meeting.result) && !isTyped(meeting.result)}
    {const id = $derived(meeting.matchId)}
    <Button
      look="primary"
      icon={Table}
      autofocus
      onclick={() => router.go({ screen: 'match', id })}
    >
      Box score and dice
    </Button>
  {:else}
    <Button autofocus onclick={onclose}>Done</Button>
  {/if}
{/snippet}

<Dialog
  title="{titleOf(fixture)} · {placeOf(fixture)}{meeting?.station
    ? ` · Table ${meeting.station}`
    : ''}"
  width={meeting ? 42 : 30}
  {onclose}
  {actions}
>
  {#if meeting}
    {#if bestOf > 1}
      {const wins = $derived(
        fixture.seats.map(
          (seat) => `${inProse(seat.label)} ${seat.kind === 'team' ? (seat.score ?? 0) : ''}`,
        ),
      )}
      <Segmented
        label="Best of {bestOf}: {wins.join(', ')}"
        look="small"
        value={meeting.id}
        options={fixture.meetings.map(({ id, number }) => ({ value: id, label: `Game ${number}` }))}
        onchange={(id) => (chosen = id)}
      />
    {/if}
    <MeetingBoard {tournament} {meeting} {match} onteam={(id) => (controller.team = id)} />
    {#if !meeting.result && showsOdds(tournament)}
      <ChanceMeter
        chances={chancesIn(tournament, meeting, match)}
        names={perSide((side) => meeting.teams[side].name)}
      />
    {/if}
    <MeetingTools
      {controller}
      {meeting}
      begun={match !== undefined && !meeting.result}
      ondone={onclose}
    />
  {:else}
    <FixtureCard {tournament} {fixture} />
    <p>{describeIdle(fixture)}</p>
    <div class="row wrap">
      {#each fixture.seats.filter((seat) => seat.kind === 'team') as { entrant } (entrant.id)}
        <button
          type="button"
          class="link truncate"
          onclick={() => (controller.team = entrantOf(tournament, entrant.key).id)}
        >
          About <bdi>{entrant.name}</bdi>
        </button>
      {/each}
    </div>
  {/if}
</Dialog>

{#if moving}<MoveFixtureDialog {controller} {key} onclose={() => (moving = false)} />{/if}
{#if scoring}
  <ResultDialog {controller} meeting={scoring} onclose={() => (scoring = null)} ondone={onclose} />
{/if}
