<!-- @component The scale of a field's ratings, the home edge, and the chances that they give. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatChance } from '../../../src-shared/base/words';
  import { atGap, widestMatch } from '../../../src-shared/handicap/examples';
  import { ratingRemarks, type RatedTeam } from '../../../src-shared/handicap/field-ratings';
  import { withScale, type Policy, type RatedPolicy } from '../../../src-shared/handicap/policy';
  import {
    describeGap,
    RATING_SCALE_KINDS,
    RATING_SCALES,
    starWorth,
  } from '../../../src-shared/handicap/rating-scale';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { MOST_STARS } from '../../../src-shared/teams/rating';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import ExampleMatch from './ExampleMatch.svelte';
  import HomeEdgeEditor from './HomeEdgeEditor.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    value: RatedPolicy;
    teams: readonly RatedTeam[];
    onchange: (policy: Policy) => void;
    /** Controls for the teams' ratings. */
    children?: Snippet;
  }

  const { sport, rules, value, teams, onchange, children }: Props = $props();
  const SCALES = RATING_SCALE_KINDS.map((kind) => ({ value: kind, ...RATING_SCALES[kind] }));
  const STAR_GAPS = Array.from({ length: MOST_STARS }, (_, stars) => stars);

  const { scale } = $derived(value);
  const drawable = $derived(sport.canDraw(rules));
  const widest = $derived(widestMatch(sport, rules, scale, teams));
</script>

{@render children?.()}
{#each ratingRemarks(sport, scale, teams) as { tone, text } (tone + text)}
  <Notice {tone}>{text}</Notice>
{/each}
{#if widest}
  <ExampleMatch {sport} example={widest} caption="Strongest against weakest, on neutral ground" />
{/if}
<Segmented
  label="Numbers are in"
  options={SCALES}
  bind:value={() => scale, (next) => onchange(withScale(sport, value, next))}
/>
<HomeEdgeEditor {sport} {rules} {value} {onchange} />

<Disclosure label="How a gap plays through the dice">
  <table class="table small" aria-label="Gaps in ratings">
    <thead>
      <tr>
        <th scope="col">Gap</th>
        <th scope="col" class="number">Stars</th>
        <th scope="col">Favourite</th>
        <th scope="col">Underdog</th>
        <th scope="col" class="number">Favourite wins</th>
        {#if drawable}<th scope="col" class="number">Drawn</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each STAR_GAPS as stars (stars)}
        {const gap = $derived(stars * starWorth(sport, scale))}
        {const { handicaps, chances } = $derived(atGap(sport, rules, scale, gap))}
        <tr>
          <th scope="row">{describeGap(sport, scale, Number(gap.toFixed(1)))}</th>
          <td class="number">{stars}</td>
          <td>{sport.handicap.describe(handicaps.home)}</td>
          <td>{sport.handicap.describe(handicaps.visitor)}</td>
          <td class="number">{formatChance(chances.home)}</td>
          {#if drawable}<td class="number">{formatChance(chances.draw)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <p class="soft small">
    Each match gets the handicaps whose exact chance is nearest to what the ratings say. Nobody has
    a head start, and teams’ own handicaps are set aside.
    {#if drawable}A draw counts as half a win.{/if}
  </p>
</Disclosure>

<style>
  .table :is(th, td) {
    padding-block: 0.2rem;
  }
  tbody th {
    white-space: nowrap;
  }
</style>
