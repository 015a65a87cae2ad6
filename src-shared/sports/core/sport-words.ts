import { SIDE_LABELS, type PerSide } from '../../base/side';
import type { Noun } from '../../base/words';
import type { Settings } from './settings';
import type { Sport } from './sport';

/** Home and Visitors, or a game's own words for them. */
export function sideLabelsOf({ sides }: Pick<Sport, 'sides'>): PerSide<string> {
  return sides ?? SIDE_LABELS;
}

/** What a sport's `tally` counts, with its plural. */
export function tallyNoun(sport: Sport, rules: Settings = {}): Noun {
  const one = sport.tallyUnit({ ...sport.rules.defaults, ...rules });
  return { one, many: sport.tallyPlural ?? `${one}s` };
}
