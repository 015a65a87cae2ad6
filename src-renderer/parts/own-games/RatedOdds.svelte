<!-- @component Whether a game with scores only goes by ratings, which is all that can give it odds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ratingRemarks, type RatedTeam } from '../../../src-shared/handicap/field-ratings';
  import { fairPolicy, usesRatings, type Policy } from '../../../src-shared/handicap/policy';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Notice from '../../ui/Notice.svelte';
  import Switch from '../../ui/Switch.svelte';

  interface Props {
    sport: Sport;
    teams: readonly RatedTeam[];
    value: Policy;
    onchange: (policy: Policy) => void;
    /** Controls for the teams' ratings. */
    children: Snippet;
  }

  const { sport, teams, value, onchange, children }: Props = $props();
  const anyRated = $derived(teams.some(({ ratings }) => ratings?.[sport.id] !== undefined));
</script>

<Switch
  label="Show odds from ratings"
  hint="Give each team stars, or an Elo rating such as 1500. They change no result."
  checked={usesRatings(value)}
  onchange={(on) => onchange(on ? { kind: 'rating', scale: 'elo' } : fairPolicy(sport))}
/>
{#if value.kind === 'rating'}
  {@render children()}
  {#each anyRated ? ratingRemarks(sport, value.scale, teams) : [] as { tone, text } (text)}
    <Notice {tone}>{text}</Notice>
  {/each}
{/if}
