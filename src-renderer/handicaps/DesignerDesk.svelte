<!-- @component The designer with two sides of its own, which may be stored teams. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { styleIn, type Meeting } from '../../src-shared/match/terms';
  import { other, perSide, SIDE_LABELS, SIDES, withSide } from '../../src-shared/side';
  import type { PerSide, Side } from '../../src-shared/side';
  import type { Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import { library } from '../app/library.svelte';
  import { router } from '../app/router.svelte';
  import { usualMeeting } from '../odds/set-ups';
  import StylePicker from '../odds/StylePicker.svelte';
  import { byName } from '../teams/roster';
  import Button from '../ui/Button.svelte';
  import RulesPicker from '../ui/RulesPicker.svelte';
  import Select from '../ui/Select.svelte';
  import Designer from './Designer.svelte';
  import Sides from './Sides.svelte';

  const { sport }: { sport: Sport } = $props();
  const NO_TEAM = '';

  let meeting: Meeting = $derived(usualMeeting(sport));
  let picked = $state.raw(perSide(() => NO_TEAM));
  const roster = $derived(byName(library.teams));
  const teams = $derived(perSide((side) => roster.find(({ id }) => id === picked[side])));
  const names = $derived(perSide((side) => teams[side]?.name ?? SIDE_LABELS[side]));

  function pick(side: Side, id: string): void {
    picked = withSide(picked, side, id);
    const team = teams[side];
    const own = { ...sport.handicap.defaults, ...team?.handicaps[sport.id] };
    meeting = {
      rules: meeting.rules,
      handicaps: withSide(meeting.handicaps, side, own),
      styles: withSide(meeting.styles, side, styleIn(sport, team?.style)),
    };
  }

  /** The chance that was designed holds only for the styles that it was designed with. */
  function giveToTeams(handicaps: PerSide<Settings>): void {
    const changed = SIDES.flatMap((side) => {
      const team = teams[side];
      if (!team) return [];
      const restyled = meeting.styles[side] !== styleIn(sport, team.style);
      return {
        ...team,
        handicaps: { ...team.handicaps, [sport.id]: handicaps[side] },
        style: restyled ? meeting.styles[side] : team.style,
      };
    });
    const label = `Set the handicaps of ${names.home} and ${names.visitor}`;
    void library.change({ put: { teams: changed } }, label);
  }

  function play(handicaps: PerSide<Settings>): void {
    router.go({
      screen: 'quick-match',
      sport: sport.id,
      meeting: { ...meeting, handicaps },
      names: perSide((side) => teams[side]?.name ?? ''),
    });
  }
</script>

<div class="desk">
  <section class="card stack" aria-label="Starting point">
    <h2>Start from</h2>
    <RulesPicker
      {sport}
      value={meeting.rules}
      onchange={(rules) => (meeting = { ...meeting, rules })}
    />
    <Sides
      {sport}
      {meeting}
      {names}
      hints={false}
      onchange={(handicaps) => (meeting = { ...meeting, handicaps })}
    >
      {#snippet extra(side)}
        {#if roster.length > 0}
          <Select
            label="{SIDE_LABELS[side]} team"
            value={teams[side]?.id ?? NO_TEAM}
            options={[
              { value: NO_TEAM, label: 'Anyone' },
              ...roster.map(({ id, name }) => ({
                value: id,
                label: name,
                disabled: id === picked[other(side)],
              })),
            ]}
            onchange={(id) => pick(side, id)}
          />
        {/if}
        <StylePicker {sport} {meeting} {side} onchange={(next) => (meeting = next)} />
      {/snippet}
    </Sides>
  </section>

  <section aria-label="Designer">
    <Designer {sport} {meeting} {names}>
      {#snippet actions(handicaps)}
        {#if teams.home && teams.visitor}
          <Button size="small" onclick={() => giveToTeams(handicaps)}>Give to teams</Button>
        {/if}
        <Button size="small" icon={Play} onclick={() => play(handicaps)}>Quick match</Button>
      {/snippet}
    </Designer>
  </section>
</div>

<style>
  .desk {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
</style>
