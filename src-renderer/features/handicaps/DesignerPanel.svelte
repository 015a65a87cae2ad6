<!-- @component The designer with two sides of its own, which may be stored teams. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import {
    other,
    perSide,
    SIDE_LABELS,
    SIDES,
    withSide,
    type PerSide,
    type Side,
  } from '../../../src-shared/base/side';
  import { usualMatchup } from '../../../src-shared/handicap/presets';
  import { styleIn, type Matchup } from '../../../src-shared/match/terms';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Designer from '../../parts/handicap-editor/Designer.svelte';
  import Sides from '../../parts/handicap-editor/Sides.svelte';
  import RulesPicker from '../../parts/pickers/RulesPicker.svelte';
  import StylePicker from '../../parts/pickers/StylePicker.svelte';
  import { byName } from '../../parts/teams/roster';
  import { library } from '../../state/library.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Select from '../../ui/Select.svelte';

  const { sport }: { sport: Sport } = $props();
  const NO_TEAM = '';

  let matchup: Matchup = $derived(usualMatchup(sport));
  let picked = $state.raw(perSide(() => NO_TEAM));
  const roster = $derived(byName(library.teams));
  const teams = $derived(perSide((side) => roster.find(({ id }) => id === picked[side])));
  const names = $derived(perSide((side) => teams[side]?.name ?? SIDE_LABELS[side]));

  function pick(side: Side, id: string): void {
    picked = withSide(picked, side, id);
    const team = teams[side];
    const own = { ...sport.handicap.defaults, ...team?.handicaps[sport.id] };
    matchup = {
      rules: matchup.rules,
      handicaps: withSide(matchup.handicaps, side, own),
      styles: withSide(matchup.styles, side, styleIn(sport, team?.style)),
    };
  }

  /** The chance that was designed holds only for the styles that it was designed with. */
  function giveToTeams(handicaps: PerSide<Settings>): void {
    const changed = SIDES.flatMap((side) => {
      const team = teams[side];
      if (!team) return [];
      const restyled = matchup.styles[side] !== styleIn(sport, team.style);
      return {
        ...team,
        handicaps: { ...team.handicaps, [sport.id]: handicaps[side] },
        style: restyled ? matchup.styles[side] : team.style,
      };
    });
    const label = `Set the handicaps of ${names.home} and ${names.visitor}`;
    void library.change({ put: { teams: changed } }, label);
  }

  function play(handicaps: PerSide<Settings>): void {
    router.go({
      screen: 'quick-match',
      sport: sport.id,
      matchup: { ...matchup, handicaps },
      names: perSide((side) => teams[side]?.name ?? ''),
    });
  }
</script>

<div class="two-panes">
  <section class="card stack" aria-label="Starting point">
    <h2>Start from</h2>
    <RulesPicker
      {sport}
      value={matchup.rules}
      onchange={(rules) => (matchup = { ...matchup, rules })}
    />
    <Sides
      {sport}
      {matchup}
      {names}
      hints={false}
      onchange={(handicaps) => (matchup = { ...matchup, handicaps })}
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
        <StylePicker {sport} {matchup} {side} onchange={(next) => (matchup = next)} />
      {/snippet}
    </Sides>
  </section>

  <section aria-label="Designer">
    <Designer {sport} {matchup} {names}>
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
  .two-panes {
    display: grid;
    grid-template-columns: 19rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
</style>
