<script lang="ts" module>
  import { SPORTS } from '../../src-shared/sports/list';
  import { at } from '../../src-shared/result';
  import { draftFor } from './quick-draft';

  // Kept between visits: the next match is usually like the last.
  let draft = $state.raw(draftFor(at(SPORTS, 0)));
</script>

<script lang="ts">
  import Swap from '@lucide/svelte/icons/arrow-left-right';
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import { badgeOf } from '../../src-shared/library/team';
  import { perSide, SIDE_LABELS, swapped, withSide, type Side } from '../../src-shared/side';
  import { findSport } from '../../src-shared/sports/list';
  import { onCommand } from '../app/commands';
  import { library } from '../app/library.svelte';
  import { router, type RouteTo } from '../app/router.svelte';
  import HandicapEditor from '../handicaps/HandicapEditor.svelte';
  import Button from '../ui/Button.svelte';
  import RulesPicker from '../ui/RulesPicker.svelte';
  import Screen from '../ui/Screen.svelte';
  import SportPicker from '../ui/SportPicker.svelte';
  import { startQuickMatch } from './occasion';
  import { meetingOf, standIn, teamsOf, withMeeting, type QuickDraft } from './quick-draft';
  import SideChooser from './SideChooser.svelte';
  import Unfinished from './Unfinished.svelte';

  const { route }: { route: RouteTo<'quick-match'> } = $props();

  function edit(change: Partial<QuickDraft>): void {
    draft = { ...draft, ...change };
  }

  untrack(() => {
    const asked = findSport(route.sport ?? '');
    if (asked) draft = draftFor(asked, route.names ?? draft.names);
    if (route.meeting) draft = withMeeting(draft, route.meeting);
  });

  const { sport } = $derived(draft);
  const teams = $derived(teamsOf(draft.names, library.teams));
  const badges = $derived(
    perSide((side) => {
      const team = teams[side];
      return badgeOf(team.ok ? team.value : standIn(side));
    }),
  );

  /** A stored team brings its own handicap along, and takes it away again. */
  function rename(side: Side, name: string): void {
    const own = (team = teams[side]): object | undefined =>
      team.ok ? team.value.handicaps[sport.id] : undefined;
    const before = own();
    edit({ names: withSide(draft.names, side, name) });
    if (own() === before) return;
    edit({ handicaps: withSide(draft.handicaps, side, { ...sport.handicap.defaults, ...own() }) });
  }

  function swap(): void {
    const names = swapped(perSide((side) => draft.names[side] || badges[side].name));
    edit({ names, computers: swapped(draft.computers) });
  }

  function start(): void {
    if (!teams.home.ok || !teams.visitor.ok) {
      document.querySelector<HTMLElement>('[aria-invalid]')?.focus();
      return;
    }
    const id = startQuickMatch({
      sport: sport.id,
      teams: badges,
      terms: { ...meetingOf(draft), first: 'home' },
      players: perSide((side) => (draft.computers[side] ? 'computer' : 'person')),
    });
    router.go({ screen: 'match', id });
  }

  $effect(() => onCommand('print', () => router.go({ screen: 'print', sport: sport.id })));
</script>

{#snippet chooser(side: Side)}
  {const team = $derived(teams[side])}
  <SideChooser
    label={SIDE_LABELS[side]}
    {sport}
    name={draft.names[side]}
    style={draft.computers[side]}
    badge={badges[side]}
    error={team.ok ? null : team.reason}
    onname={(name) => rename(side, name)}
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
      onchange={(next) => edit(draftFor(next, draft.names))}
    />
  </div>
  <div class="columns">
    <section class="card stack" aria-label="Sides">
      <h2>Who plays</h2>
      <div class="sides">
        {@render chooser('home')}
        <span class="swap">
          <Button look="quiet" icon={Swap} label="Swap Home and Visitors" onclick={swap} />
        </span>
        {@render chooser('visitor')}
      </div>
      <RulesPicker {sport} value={draft.rules} onchange={(rules) => edit({ rules })} />
    </section>
    <section class="card stack" aria-label="Handicap">
      <h2>Handicap</h2>
      <HandicapEditor
        {sport}
        rules={draft.rules}
        value={draft.handicaps}
        names={perSide((side) => badges[side].name)}
        styles={meetingOf(draft).styles}
        onchange={(handicaps) => edit({ handicaps })}
      />
    </section>
  </div>
  <Unfinished />
</Screen>

<style>
  .sports {
    --card-width: 20rem;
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
