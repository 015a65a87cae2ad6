import { parseName, tidyName } from '../../base/name';
import type { RoundOptions, RoundSetting } from './format';

/** Why a name given to a round will not do, if one will not. An empty one stands for the usual. */
export function roundNameFault({ roundSettings = {} }: RoundOptions): string | null {
  for (const { name = '' } of Object.values(roundSettings)) {
    const parsed = tidyName(name) === '' ? null : parseName(name, 'round');
    if (parsed && !parsed.ok) return parsed.reason;
  }
  return null;
}

/** The settings as they are stored: names are tidied, and whatever says nothing is left out. */
export function tidyRoundSettings({
  roundSettings = {},
}: RoundOptions): Pick<RoundOptions, 'roundSettings'> {
  const kept = Object.entries(roundSettings).flatMap(
    ([key, { name: text = '', neutral }]): [string, RoundSetting][] => {
      const name = tidyName(text);
      if (name === '' && neutral === undefined) return [];
      return [[key, { ...(name !== '' && { name }), ...(neutral !== undefined && { neutral }) }]];
    },
  );
  return kept.length > 0 ? { roundSettings: Object.fromEntries(kept) } : {};
}
