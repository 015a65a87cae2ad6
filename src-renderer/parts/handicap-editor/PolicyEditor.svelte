<!-- @component Asks what kind of contest a tournament is, and shows what the answer does to the odds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { betweenEquals } from '../../../src-shared/handicap/examples';
  import type { RatedTeam } from '../../../src-shared/handicap/field-ratings';
  import { hasHomeEdge, type Policy } from '../../../src-shared/handicap/policy';
  import { savedPresets } from '../../../src-shared/handicap/presets';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { library } from '../../state/library.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import { contestOf, contestOptions, policyFor, type Contest } from './contest';
  import ExampleMatch from './ExampleMatch.svelte';
  import PolicyDetails from './PolicyDetails.svelte';
  import PresetTools from './PresetTools.svelte';
  import RatingEditor from './RatingEditor.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    value: Policy;
    /** The teams, for what their ratings come to. */
    teams?: readonly RatedTeam[];
    /** The number of teams, where `teams` is left out. */
    field?: number;
    /** Whether every match is on neutral ground. */
    neutral?: boolean;
    onchange: (policy: Policy) => void;
    /** Controls for the teams' ratings, shown when the policy goes by them. */
    children?: Snippet;
  }

  const { sport, rules, value, teams = [], field, neutral, onchange, children }: Props = $props();

  /** More choices stay open while they are used, even if they come to one of the plain answers. */
  let moreIn = $state<string | null>(null);
  const contest = $derived(moreIn === sport.id ? 'more' : contestOf(sport, value));
  const anySaved = $derived(savedPresets(sport, library.presets).length > 0);

  /** What was last set under each sport and answer, so that switching away and back restores it. */
  const drafts: Record<string, Policy> = {};

  function answer(next: Contest): void {
    drafts[`${sport.id} ${contest}`] = value;
    moreIn = next === 'more' ? sport.id : null;
    onchange(drafts[`${sport.id} ${next}`] ?? policyFor(sport, next, teams, value));
  }

  function setDetails(policy: Policy): void {
    moreIn = sport.id;
    onchange(policy);
  }
</script>

<div class="stack">
  <div class="question">
    <Segmented
      label="What kind of contest?"
      look="cards"
      options={contestOptions(sport, rules)}
      bind:value={() => contest, answer}
    />
  </div>

  {#if contest === 'more'}
    <PolicyDetails {sport} {rules} {value} {teams} {field} onchange={setDetails} {children} />
  {:else if value.kind === 'rating'}
    <RatingEditor {sport} {rules} {value} {teams} {onchange} {children} />
  {:else if contest === 'book'}
    <ExampleMatch {sport} example={betweenEquals(sport, rules, value)} />
  {/if}

  {#if neutral && hasHomeEdge(value)}
    <Notice tone="warn">
      Every match is on neutral ground, so nobody gets the home advantage.
    </Notice>
  {/if}
  {#if contest === 'more' || anySaved}
    <div class="row wrap"><PresetTools {sport} {value} onpick={onchange} /></div>
  {/if}
</div>

<style>
  /* Two cards to a row, at any width. */
  .question {
    --card-width: 40%;
  }
</style>
