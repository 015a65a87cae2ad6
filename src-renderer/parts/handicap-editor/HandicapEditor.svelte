<!-- @component The handicaps of one matchup, with their chances, saved ones and the designer. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { perSide, type PerSide, type Side } from '../../../src-shared/base/side';
  import { fixedHandicaps, fixedPolicy } from '../../../src-shared/handicap/presets';
  import { styleIn } from '../../../src-shared/match/terms';
  import type { Settings } from '../../../src-shared/sports/core/settings';
  import type { Sport } from '../../../src-shared/sports/core/sport';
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
    mustSettle?: boolean;
    onchange: (handicaps: PerSide<Settings>) => void;
    /** More controls for each side, above its handicap. */
    extra?: Snippet<[Side]>;
  }

  const { sport, rules, value, names, styles, mustSettle, onchange, extra }: Props = $props();
  const matchup = $derived({
    rules,
    handicaps: perSide((side) => ({ ...sport.handicap.defaults, ...value[side] })),
    styles: perSide((side) => styleIn(sport, styles?.[side])),
    mustSettle,
  });
</script>

<div class="stack">
  <Sides {sport} {matchup} {names} {onchange} {extra} />
  <div class="row wrap">
    <DesignButton {sport} {matchup} {names} onapply={onchange} />
    <PresetTools
      {sport}
      value={fixedPolicy(matchup.handicaps)}
      suits={(policy) => fixedHandicaps(sport, policy) !== null}
      onpick={(policy) => onchange(fixedHandicaps(sport, policy) ?? value)}
    />
  </div>
</div>
