<!-- @component One game's rules, and what can be done with it. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Dices from '@lucide/svelte/icons/dices';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { untrack } from 'svelte';
  import { definitionOf } from '../../../src-shared/sports/compile/compile-game';
  import type { GuideSection } from '../../../src-shared/sports/core/paper';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import TablesPicker from '../../parts/pickers/TablesPicker.svelte';
  import { onCommand } from '../../state/commands';
  import { deleteGame, gameOf, saveGameFile, versionWithId, type OwnGame } from '../../state/games';
  import { newId } from '../../state/ids';
  import { Job } from '../../state/job.svelte';
  import type { Route } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import Notice from '../../ui/Notice.svelte';
  import type { MenuItem } from '../../ui/option';
  import type { HomeAdvantageRequest } from './home-advantage';
  import HomeAdvantageWorker from './home-advantage.worker?worker';
  import HowItPlays from './HowItPlays.svelte';
  import GuideCard from './report/GuideCard.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    /** Whether a match or a tournament waits to be carried on, so that no other is offered. */
    inPlay: boolean;
    onedit: (game: OwnGame) => void;
    onvisit: (route: Route) => void;
  }

  let { sport, rules = $bindable(), inPlay, onedit, onvisit }: Props = $props();
  const definition = $derived(definitionOf(sport));
  const version = $derived(versionWithId(sport.id));
  const own = $derived(gameOf(sport.id));
  const current = $derived(own?.sport === sport.id ? own : undefined);
  const onOffer = $derived(current !== undefined || !version);
  const changed = $derived(
    Object.entries(rules).filter(([key, value]) => value !== sport.rules.defaults[key]),
  );
  const guide = $derived(sport.guide(rules));

  // A large game can take seconds to solve.
  const solving = new Job<HomeAdvantageRequest, GuideSection | null>(HomeAdvantageWorker);
  let atHome = $state.raw<GuideSection | null>(null);
  $effect(() => {
    if (sport.scoresOnly) return;
    const request = { sport: sport.id, rules };
    void untrack(() => solving.run(request)).then((solved) => {
      if (solved) atHome = solved.ok ? solved.value : null;
    });
  });

  const more: MenuItem[] = $derived.by(() => {
    const file = version?.definition ?? definition;
    return [
      ...(onOffer && !sport.scoresOnly ? [{ label: 'Start a tournament', run: organise }] : []),
      { label: 'Print score sheets', run: () => print('blank-sheet') },
      ...(file ? [{ label: 'Save as a file…', run: () => saveGameFile(file) }] : []),
      ...(current
        ? [
            {
              label: 'Delete this game',
              danger: true,
              divided: true,
              run: () => deleteGame(current.id),
            },
          ]
        : []),
    ];
  });

  function print(kind: 'rules-card' | 'blank-sheet'): void {
    onvisit({ screen: 'print', sport: sport.id, rules, kind });
  }

  /** The match has the rules that are shown, at the length that a quick match starts at. */
  function play(): void {
    const length = sport.rules.lengths[0]?.rules;
    const wanted = { ...sport.rules.defaults, ...length, ...Object.fromEntries(changed) };
    onvisit({ screen: 'quick-match', sport: sport.id, rules: wanted });
  }

  function organise(): void {
    onvisit({ screen: 'new-tournament', sport: sport.id });
  }

  $effect(() => onCommand('print', () => print('rules-card')));
</script>

<div class="stack page">
  <div>
    <h2><bdi>{sport.name}</bdi></h2>
    <p class="soft">{sport.tagline}</p>
  </div>
  <div class="row wrap">
    {#if !inPlay && onOffer && sport.scoresOnly}
      <Button look="primary" icon={Trophy} onclick={organise}>Start a tournament</Button>
    {:else if !inPlay && onOffer}
      <Button look="primary" icon={Dices} onclick={play}>Play a match</Button>
    {/if}
    {#if current}<Button icon={Pencil} onclick={() => onedit(current)}>Edit</Button>{/if}
    {#if definition}
      <Button
        icon={Copy}
        onclick={() => onvisit({ screen: 'game-editor', draft: newId(), copy: sport.id })}
      >
        Copy and change
      </Button>
    {/if}
    <Button icon={Printer} onclick={() => print('rules-card')}>Print rules card</Button>
    <Menu text="More" items={more} />
  </div>
  {#if !onOffer}
    <Notice>
      This game has been {own ? 'changed' : 'deleted'}. These are the rules that its earlier matches
      keep.
    </Notice>
  {/if}
  <TablesPicker {sport} value={rules} onchange={(picked) => (rules = picked)} />
  {#each guide as section, place (place)}<GuideCard {section} />{/each}
  {#if atHome}<GuideCard section={atHome} />{/if}
  {#if definition && changed.length === 0}<HowItPlays game={definition} />{/if}
  {#if guide.some((section) => section.rules.some(({ houseRule }) => houseRule))}
    <p class="soft small">
      A house rule is one that Boxcars adds where the original game says nothing. The rest are as
      the game’s inventor plays it.
    </p>
  {/if}
</div>

<style>
  .page {
    position: relative;
    padding: var(--space-1);
    overflow: hidden auto;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
  .page > :global(*) {
    flex: none;
  }
  h2 {
    font-size: 1.45rem;
  }
</style>
