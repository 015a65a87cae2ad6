<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Printer from '@lucide/svelte/icons/printer';
  import { findSport, SPORTS } from '../../src-shared/sports/list';
  import { at } from '../../src-shared/result';
  import { onCommand } from '../app/commands';
  import { router, type RouteTo } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import SportPicker from '../ui/SportPicker.svelte';
  import GuideCard from './GuideCard.svelte';
  import { homeAdvantage } from './home-advantage';

  const { route }: { route: RouteTo<'rules'> } = $props();
  let sport = $derived(findSport(route.sport ?? '') ?? at(SPORTS, 0));

  function print(kind: 'rules-card' | 'blank-sheet'): void {
    // So that Back returns to this sport.
    router.replace({ screen: 'rules', sport: sport.id });
    router.go({ screen: 'print', sport: sport.id, kind });
  }

  $effect(() => onCommand('print', () => print('rules-card')));
</script>

<Screen title="Rules">
  {#snippet actions()}
    <Button icon={Printer} onclick={() => print('rules-card')}>Print rules card</Button>
    <Button icon={Printer} onclick={() => print('blank-sheet')}>Print score sheets</Button>
    <Button
      look="primary"
      icon={Dices}
      onclick={() => router.go({ screen: 'quick-match', sport: sport.id })}
    >
      Play a match
    </Button>
  {/snippet}

  <SportPicker value={sport} hideLabel onchange={(picked) => (sport = picked)} />
  <div>
    <h2>{sport.name}</h2>
    <p class="soft">{sport.tagline}</p>
  </div>
  {#each [...sport.guide(), homeAdvantage(sport)] as section (section.title)}<GuideCard
      {section}
    />{/each}
  <p class="soft small">
    A house rule is one that Boxcars adds where the original game says nothing. The rest are as the
    game’s inventor plays it.
  </p>
</Screen>

<style>
  h2 {
    font-size: 1.45rem;
  }
</style>
