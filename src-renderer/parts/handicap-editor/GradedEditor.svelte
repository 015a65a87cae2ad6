<!-- @component The upset rate to aim at, the grades that follow, and the rate they really give. -->
<script lang="ts">
  import { counted, formatChance, formatCount } from '../../../src-shared/base/words';
  import { gradeAt, gradesFor, UPSET_RATES } from '../../../src-shared/handicap/graded';
  import {
    EXACT_FIELD,
    knockoutUpsetRate,
    leagueUpsetRate,
  } from '../../../src-shared/handicap/upset-rate';
  import { settingsKey, type Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import Notice from '../../ui/Notice.svelte';
  import NumberField from '../../ui/NumberField.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    field: number;
    upsetRate: number;
    onchange: (upsetRate: number) => void;
  }

  const { sport, rules, field, upsetRate, onchange }: Props = $props();
  const NOTICEABLE = 0.02;

  const grades = $derived(gradesFor(sport, rules, field, upsetRate));
  const chanceAt = (gap: number): number => gradeAt(grades, gap).chance;
  const reached = $derived(knockoutUpsetRate(field, chanceAt));
  const { defaults, describe } = $derived(sport.handicap);
  const lowerVaries = $derived(
    grades.some(({ handicaps }) => settingsKey(handicaps.visitor) !== settingsKey(defaults)),
  );
  const percent = (rate: number): number => Math.round(rate * 100);
</script>

<NumberField
  label="Upsets to aim at, per cent"
  hint="Here, that is any win by the lower seed."
  least={percent(UPSET_RATES.least)}
  most={percent(UPSET_RATES.most)}
  value={percent(upsetRate)}
  onchange={(next) => onchange(next / 100)}
/>
<Notice tone={Math.abs(reached - upsetRate) > NOTICEABLE ? 'warn' : 'info'}>
  The nearest these handicaps come is
  <strong>{field > EXACT_FIELD ? 'about' : ''} {formatChance(reached, 1)} upsets</strong>
  in a seeded knockout of {counted(field, 'team')}. If everyone plays everyone, expect
  {formatChance(leagueUpsetRate(field, chanceAt), 1)}.
</Notice>
<table class="table small" aria-label="Grades">
  <thead>
    <tr>
      <th scope="col">Gap in seeds</th>
      <th scope="col">Higher seed</th>
      {#if lowerVaries}<th scope="col">Lower seed</th>{/if}
      <th scope="col" class="number">Higher seed wins</th>
    </tr>
  </thead>
  <tbody>
    {#each grades as { from, to, handicaps, chance } (from)}
      <tr>
        <th scope="row">{formatCount(from)}{to > from ? `–${formatCount(to)}` : ''}</th>
        <td>{describe(handicaps.home)}</td>
        {#if lowerVaries}<td>{describe(handicaps.visitor)}</td>{/if}
        <td class="number">{formatChance(chance)}</td>
      </tr>
    {/each}
  </tbody>
</table>
<p class="soft small">
  {#if !lowerVaries}Lower seed: {describe(defaults)}.{/if}
  Teams’ own handicaps are set aside. The chances leave out any home edge{sport.choices
    ? ', and are for best play'
    : ''}.
  {#if sport.canDraw(rules)}A draw counts as half a win.{/if}
</p>

<style>
  .table :is(th, td) {
    padding-block: 0.2rem;
  }
</style>
