import { ok, type Result } from '../../../src-shared/base/result';
import { matchupChances, styleIn } from '../../../src-shared/match/terms';
import { completeSettings, type Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';

/**
 * A team's exact chance against one with the sport's default handicap, in a match of the usual
 * length, when both play in the same style.
 */
export function ownChance(sport: Sport, own: Settings, style: string | null): Result<number> {
  const handicap = completeSettings(sport.handicap, own);
  if (!handicap.ok) return handicap;
  const played = styleIn(sport, style);
  return ok(
    matchupChances(sport, {
      rules: sport.rules.defaults,
      handicaps: { home: handicap.value, visitor: sport.handicap.defaults },
      styles: { home: played, visitor: played },
    }).home,
  );
}
