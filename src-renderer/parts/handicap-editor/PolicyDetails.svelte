<!-- @component Every kind of policy, with its controls and its chances. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PerSide } from '../../../src-shared/base/side';
  import { betweenEquals, EXAMPLE_FIELD } from '../../../src-shared/handicap/examples';
  import type { RatedTeam } from '../../../src-shared/handicap/field-ratings';
  import {
    defaultPolicy,
    POLICY_KINDS,
    ratedPolicy,
    type Policy,
    type PolicyKind,
  } from '../../../src-shared/handicap/policy';
  import { standardTerms } from '../../../src-shared/match/terms';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Select from '../../ui/Select.svelte';
  import DesignButton from './DesignButton.svelte';
  import ExampleMatch from './ExampleMatch.svelte';
  import GradedEditor from './GradedEditor.svelte';
  import HandicapForm from './HandicapForm.svelte';
  import HomeEdgeEditor from './HomeEdgeEditor.svelte';
  import RatingEditor from './RatingEditor.svelte';
  import Sides from './Sides.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    value: Policy;
    teams?: readonly RatedTeam[];
    /** The number of teams, where `teams` is left out. */
    field?: number;
    onchange: (policy: Policy) => void;
    /** Controls for the teams' ratings. */
    children?: Snippet;
  }

  const { sport, rules, value, teams = [], field, onchange, children }: Props = $props();
  const KINDS = Object.entries(POLICY_KINDS).map(([kind, words]) => ({
    value: kind as PolicyKind,
    ...words,
  }));

  /** What was last set under each sport and kind, so that switching away and back restores it. */
  const drafts: Record<string, Policy> = {};

  function pickKind(kind: PolicyKind): void {
    drafts[`${sport.id} ${value.kind}`] = value;
    const fresh = kind === 'rating' ? ratedPolicy(sport, teams) : defaultPolicy(sport, kind);
    onchange(drafts[`${sport.id} ${kind}`] ?? fresh);
  }

  const size = $derived(field ?? teams.length);
  const example = $derived(betweenEquals(sport, rules, value));
  const setSides = (handicaps: PerSide<Settings>): void => onchange({ kind: 'home', handicaps });
</script>

<div class="stack">
  <Select label="Handicap policy" value={value.kind} options={KINDS} onchange={pickKind} />

  {#if value.kind === 'home'}
    {const matchup = $derived(standardTerms(sport, { rules, handicaps: example.handicaps }))}
    <Sides {sport} {matchup} onchange={setSides} />
    <div><DesignButton {sport} {matchup} onapply={setSides} /></div>
  {:else if value.kind === 'rating'}
    <RatingEditor {sport} {rules} {value} {teams} {onchange} {children} />
  {:else if value.kind === 'graded'}
    <GradedEditor
      {sport}
      {rules}
      field={size < 2 ? EXAMPLE_FIELD : size}
      upsetRate={value.upsetRate}
      onchange={(upsetRate) => onchange({ ...value, upsetRate })}
    />
    <HomeEdgeEditor {sport} {rules} {value} {onchange} />
  {:else if value.kind === 'even'}
    <HandicapForm
      owner="Everyone’s"
      {sport}
      value={value.handicap}
      onchange={(handicap) => onchange({ ...value, handicap })}
    />
    <HomeEdgeEditor {sport} {rules} {value} {onchange} />
    <ExampleMatch {sport} {example} />
  {:else}
    {#if value.kind === 'team'}<HomeEdgeEditor {sport} {rules} {value} {onchange} />{/if}
    <ExampleMatch {sport} {example} caption="Between two teams without one" />
  {/if}
</div>
