<!-- @component The handicaps of one meeting, with their chances, saved ones and the designer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { fixedHandicaps, fixedPolicy } from '../../src-shared/handicap/presets';
  import { styleIn } from '../../src-shared/match/terms';
  import { perSide, type PerSide, type Side } from '../../src-shared/side';
  import type { Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import DesignButton from './DesignButton.svelte';
  import PresetTools from './PresetTools.svelte';
  import Sides from './Sides.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    value: PerSide<Settings>;
    names?: PerSide<string>;
    /** The best style, where left out. */
    styles?: PerSide<string>;
    onchange: (handicaps: PerSide<Settings>) => void;
    /** More controls for each side, above its handicap. */
    extra?: Snippet<[Side]>;
  }

  const { sport, rules, value, names, styles, onchange, extra }: Props = $props();
  const meeting = $derived({
    rules,
    handicaps: perSide((side) => ({ ...sport.handicap.defaults, ...value[side] })),
    styles: perSide((side) => styleIn(sport, styles?.[side])),
  });
</script>

<div class="stack">
  <Sides {sport} {meeting} {names} {onchange} {extra} />
  <div class="row wrap">
    <DesignButton {sport} {meeting} {names} onapply={onchange} />
    <PresetTools
      {sport}
      value={fixedPolicy(meeting.handicaps)}
      suits={(policy) => fixedHandicaps(sport, policy) !== null}
      onpick={(policy) => onchange(fixedHandicaps(sport, policy) ?? value)}
    />
  </div>
</div>
