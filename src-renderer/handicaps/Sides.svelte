<!-- @component Both sides' handicap controls, each under its chance to win. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { meetingChance, type Meeting } from '../../src-shared/match/terms';
  import { formatChances } from '../../src-shared/odds/chance-words';
  import { SIDE_LABELS, SIDES, withSide, type PerSide, type Side } from '../../src-shared/side';
  import type { Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import SettingsForm from '../ui/SettingsForm.svelte';

  interface Props {
    sport: Sport;
    meeting: Meeting;
    names?: PerSide<string>;
    hints?: boolean;
    onchange: (handicaps: PerSide<Settings>) => void;
    /** More controls for each side, above its handicap. */
    extra?: Snippet<[Side]>;
  }

  const { sport, meeting, names = SIDE_LABELS, hints = true, onchange, extra }: Props = $props();
  const chance = $derived(meetingChance(sport, meeting));
  const shown = $derived(formatChances(chance, 1));
</script>

<div class="sides">
  {#each SIDES as side (side)}
    <div class={['stack', side]}>
      <div>
        <div class="head row">
          <span class="eyebrow">{SIDE_LABELS[side]}</span>
          <bdi class="name grow truncate">
            {names[side] === SIDE_LABELS[side] ? '' : names[side]}
          </bdi>
          <output class="numerals" aria-label="{SIDE_LABELS[side]} chance to win">
            {shown[side]}
          </output>
          <span class="soft small" aria-hidden="true">to win</span>
        </div>
        <div class="bar">
          <div style:width="{(side === 'home' ? chance : 1 - chance) * 100}%"></div>
        </div>
      </div>
      {@render extra?.(side)}
      <SettingsForm
        label="{SIDE_LABELS[side]} handicap"
        spec={sport.handicap}
        value={meeting.handicaps[side]}
        hints={false}
        onchange={(next) => onchange(withSide(meeting.handicaps, side, next))}
      />
    </div>
  {/each}
</div>
{#if hints}
  <p class="soft small">
    {#each sport.handicap.fields.filter(({ hint }) => hint) as { key, label, hint } (key)}
      <span class="hint"><strong>{label}.</strong> {hint}</span>
    {/each}
  </p>
{/if}

<style>
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14.75rem, 1fr));
    gap: var(--space-4) var(--space-5);
  }
  .home {
    --side: var(--home);
  }
  .visitor {
    --side: var(--visitor);
  }
  .head {
    align-items: baseline;
    gap: 0.35rem;
  }
  .name {
    font-weight: 700;
  }
  output {
    font-size: 1.6rem;
    line-height: 1.15;
  }
  .bar {
    overflow: hidden;
    border-radius: 0.2rem;
    background: var(--line);
  }
  .bar div {
    height: 0.4rem;
    background: var(--side);
    transition: width 0.2s;
  }
  .hint {
    display: block;
  }
</style>
