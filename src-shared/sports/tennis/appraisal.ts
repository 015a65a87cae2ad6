import { sum } from '../../base/arrays';
import { memo } from '../../base/memo';
import { perSide, SIDES } from '../../base/side';
import { formatChance } from '../../base/words';
import { settingsKey, type Settings } from '../core/settings';
import { HANDICAP, MOST_STEPS } from './handicap';
import { win } from './odds';
import { gameChances } from './race-odds';
import { start } from './rally';
import { returnAid, returnChances } from './returns';
import { ordinaryGame } from './scoreboard';
import { rollsAPoint, type Tactics } from './solver';
import { STYLES } from './styles';
import { POWERS, STROKE_DICE, type Power, type StrokeLimits } from './tables';
import { pointOnServe, tacticsOf } from './tactics';
import { hasGames, RULES, type TennisRules, type TennisTerms } from './terms';
import { tablesOf, variantOf } from './variants';

/** What a set of tables comes to in play, and whether it can be played at all. */

/** Two sides that are alike. */
export function levelTerms(rules: Settings, style = 'best'): TennisTerms {
  const [handicaps, styles] = [perSide(() => HANDICAP.defaults), perSide(() => style)];
  return { rules: { ...RULES.defaults, ...rules }, handicaps, styles, first: 'home' };
}

/** Figures for best play on both sides, without handicaps. */
export interface Appraisal {
  /** The share of games that the server wins. */
  readonly hold: number;
  /** Which games `hold` is of. No-ad games are held less often. */
  readonly games: 'games' | 'no-ad games';
  readonly rollsAPoint: number;
  readonly tactics: Tactics;
}

function holdOf(terms: TennisTerms): number {
  return gameChances(terms, ordinaryGame({ ...terms.rules, firstTo: 0 })).home;
}

export const appraise = memo(settingsKey, (rules: Settings): Appraisal => {
  const terms = levelTerms(rules);
  const tables = tablesOf(rules);
  const tactics = tacticsOf(terms).home;
  const returns = returnChances(returnAid(HANDICAP.defaults, tables.plus));
  const games = terms.rules.noAd ? 'no-ad games' : 'games';
  return {
    hold: holdOf(terms),
    games,
    rollsAPoint: rollsAPoint(tables, tactics, returns),
    tactics,
  };
});

/** The chance of the match at the last strength step. Aces and double faults hold it down. */
export function strongestChance(rules: Settings): number {
  const { defaults } = HANDICAP;
  const handicaps = { home: { ...defaults, returnSteps: MOST_STEPS }, visitor: defaults };
  return sum(SIDES.map((first) => win(start({ ...levelTerms(rules), handicaps, first })))) / 2;
}

/** With fewer points against the run of serve, a tie-break goes on for 100 points. */
const FEWEST_POINTS = 0.01;
/** With fewer games against the run of serve, a set without a tie-break goes on for 200 games. */
const FEWEST_GAMES = 0.005;

/** Why these rules cannot be played, or null if they can. */
export const tablesFault = memo(settingsKey, (rules: TennisRules): string | null => {
  const tables = tablesOf(rules);
  if (variantOf(tables)) return null;
  const fault = POWERS.map((power) => limitsFault(power, tables[power])).find(Boolean);
  if (fault) return fault;
  // The tables must suit whoever may come to play by them.
  for (const { id, label } of STYLES) {
    const endless = endlessFault(levelTerms(rules, id));
    if (endless) return `Between two ${label} players, ${endless}.`;
  }
  return null;
});

function limitsFault(power: Power, { low, ace, high }: StrokeLimits): string | null {
  if (low > high) {
    return `No ${power} stroke could land in: below ${low} is in the net, and above ${high} is out.`;
  }
  if (high === 6 * STROKE_DICE[power]) {
    // A bonus can lift any ball over the net, so only going out is sure to end a rally.
    return `A ${power} shot could never go out, so a rally between strong returners might never end. Keep it in up to ${high - 1} at most.`;
  }
  if (ace >= low) return null;
  return `A ${power} serve of ${ace} cannot be an ace: below ${low} is in the net.`;
}

function endlessFault(terms: TennisTerms): string | null {
  const { rules } = terms;
  const point = pointOnServe(terms).home;
  if (Math.min(point, 1 - point) < FEWEST_POINTS) {
    const race = rules.firstTo > 0 ? 'the match' : 'a tie-break';
    return `the server would win ${formatChance(point, 1)} of points, so ${race} would hardly ever end`;
  }
  if (!hasGames(rules) || rules.finalSet !== 'advantage') return null;
  const hold = holdOf(terms);
  if (Math.min(hold, 1 - hold) >= FEWEST_GAMES) return null;
  return `the server would hold ${formatChance(hold, 1)} of games, so a set without a tie-break would hardly ever end`;
}
