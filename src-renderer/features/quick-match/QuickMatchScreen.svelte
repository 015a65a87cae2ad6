<script lang="ts" module>
  import { sideLabelsOf } from '../../../src-shared/sports/core/sport-words';
  import { sports, stillOffered } from '../../state/sports';
  import { draftFor } from './quick-draft';

  // Kept between visits: the next match is usually like the last.
  let draft = $state.raw(draftFor(sports.usual));
</script>

<script lang="ts">
  import Swap from '@lucide/svelte/icons/arrow-left-right';
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { perSide, withSide, type Side } from '../../../src-shared/base/side';
  import HandicapEditor from '../../parts/handicap-editor/HandicapEditor.svelte';
  import RulesPicker from '../../parts/pickers/RulesPicker.svelte';
  import SettleSwitch from '../../parts/pickers/SettleSwitch.svelte';
  import SportPicker from '../../parts/pickers/SportPicker.svelte';
  import { onCommand } from '../../state/commands';
  import { library } from '../../state/library.svelte';
  import { startQuickMatch } from '../../state/quick-match';
  import { router, type Route, type RouteTo } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import Switch from '../../ui/Switch.svelte';
  import ContestChooser from './ContestChooser.svelte';
  import {
    badgesOf,
    matchupOf,
    playing,
    teamsOf,
    withMatchup,
    withName,
    withSidesSwapped,
    withSport,
    type QuickDraft,
  } from './quick-draft';
  import SideChooser from './SideChooser.svelte';
  import Unfinished from './Unfinished.svelte';

  const { route }: { route: RouteTo<'quick-match'> } = $props();

  function edit(change: Partial<QuickDraft>): void {
    draft = { ...draft, ...change };
  }

  untrack(() => {
    const kept = stillOffered(draft.sport.id);
    if (kept.id !== draft.sport.id)
      draft = draftFor(kept.scoresOnly ? sports.usual : kept, draft.names);
    const asked = sports.find(route.sport ?? '');
    if (asked && !asked.scoresOnly) draft = draftFor(asked, route.names ?? draft.names);
    if (route.rules) edit({ rules: route.rules });
    if (route.matchup) draft = withMatchup(draft, route.matchup);
  });

  const { sport, neutral } = $derived(draft);
  const teams = $derived(teamsOf(draft.names, library.teams));
  const badges = $derived(badgesOf(playing(draft.names, library.teams)));
  const matchup = $derived(matchupOf(draft, library.teams));
  const labels = $derived(
    neutral ? { home: 'First team', visitor: 'Second team' } : sideLabelsOf(sport),
  );

  /** The form is kept, so coming back must not set it up from the route again. */
  function visit(to: Route): void {
    router.replace({ screen: 'quick-match' });
    router.go(to);
  }

  function start(): void {
    if (!teams.home.ok || !teams.visitor.ok) {
      document.querySelector<HTMLElement>('[aria-invalid]')?.focus();
      return;
    }
    const id = startQuickMatch({
      sport: sport.id,
      teams: badges,
      terms: { ...matchup, first: 'home' },
      neutral: neutral || undefined,
      players: perSide((side) => (draft.computers[side] ? 'computer' : 'person')),
    });
    router.go({ screen: 'match', id });
  }

  const inPlay = $derived({ sport: sport.id, rules: draft.rules });
  $effect(() => onCommand('print', () => visit({ screen: 'print', ...inPlay })));
  $effect(() =>
    onCommand('go-rules', () => visit({ screen: 'games', ...inPlay, back: 'Back to Quick match' })),
  );
</script>

{#snippet chooser(side: Side)}
  {const team = $derived(teams[side])}
  <SideChooser
    label={labels[side]}
    {sport}
    name={draft.names[side]}
    style={draft.computers[side]}
    badge={badges[side]}
    error={team.ok ? null : team.reason}
    onname={(name) => edit(withName(draft, side, name, library.teams))}
    onstyle={(style) => edit({ computers: withSide(draft.computers, side, style) })}
  />
{/snippet}

<Screen title="Quick match" subtitle="Start as it is, or change anything first.">
  {#snippet actions()}
    <Button look="primary" size="large" icon={Dices} onclick={start}>Start match</Button>
  {/snippet}
  <div class="sports">
    <SportPicker
      look="cards"
      hideLabel
      value={sport}
      onchange={(next) => edit(withSport(draft, next))}
    />
  </div>
  <div class="columns">
    <section class="card stack" aria-label="Sides">
      <h2>Who plays</h2>
      <div class="sides">
        {@render chooser('home')}
        <span class="swap">
          <Button
            look="quiet"
            icon={Swap}
            label="Swap sides"
            onclick={() => edit(withSidesSwapped(draft))}
          />
        </span>
        {@render chooser('visitor')}
      </div>
      <Switch
        label="Neutral ground"
        checked={neutral}
        onchange={(checked) => edit({ neutral: checked })}
      />
      <SettleSwitch
        {sport}
        rules={draft.rules}
        checked={draft.mustSettle}
        onchange={(mustSettle) => edit({ mustSettle })}
      />
      <RulesPicker {sport} value={draft.rules} onchange={(rules) => edit({ rules })} />
    </section>
    <section class="card stack" aria-label="Handicap">
      <h2>Handicap</h2>
      <ContestChooser {draft} onchange={edit} />
      <HandicapEditor
        {sport}
        rules={draft.rules}
        value={matchup.handicaps}
        names={perSide((side) => badges[side].name)}
        styles={matchup.styles}
        mustSettle={matchup.mustSettle}
        onchange={(byHand) => edit({ byHand })}
      />
    </section>
  </div>
  <Unfinished />
</Screen>

<style>
  .sports {
    --card-width: 10.5rem;
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(35rem, 1fr);
    align-items: start;
    gap: var(--space-4);
  }
  .sides {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    gap: var(--space-1);
  }
  .swap {
    padding-top: 1.5rem;
  }
</style>
