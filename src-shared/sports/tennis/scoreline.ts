import { ok, refuse, type Result } from '../../base/result';
import { leader, perSide, SIDE_LABELS, SIDES, type PerSide } from '../../base/side';
import { counted, dashed } from '../../base/words';
import type { Outcome, Score } from '../core/sport';
import type { TennisState } from './rally';
import {
  gamesIn,
  headStart,
  LOVE,
  oneMore,
  ordinaryGame,
  raceWinner,
  serverOf,
  setFormat,
  setsOf,
  setsToWin,
  type Race,
  type SetFormat,
  type SetScore,
} from './scoreboard';
import type { TennisRules, TennisTerms } from './terms';

export function makePair({ home, visitor }: PerSide<number>): string {
  return `${home}-${visitor}`;
}

/** A match tie-break stands for a whole set, of one game. */
export function isMatchTiebreak({ games, tiebreak }: SetScore): boolean {
  return tiebreak !== null && games.home + games.visitor <= 1;
}

export function setLabel(set: SetScore, index: number): string {
  return isMatchTiebreak(set) ? 'Tie-break' : `Set ${index + 1}`;
}

export function makeScoreline(sets: readonly SetScore[]): string {
  return sets.map(makeSet).join(' ');
}

function makeSet(set: SetScore): string {
  const { games, tiebreak } = set;
  if (tiebreak && isMatchTiebreak(set)) return `[${makePair(tiebreak)}]`;
  if (!tiebreak || !leader(games)) return makePair(games);
  return `${makePair(games)}(${Math.min(tiebreak.home, tiebreak.visitor)})`;
}

export function scoreOf({ score }: TennisState): Score {
  const { winner, points } = score;
  const finished = winner !== null;
  const extras = { server: winner ? null : serverOf(score), points: score.won };
  if (score.game.kind === 'simple') {
    return {
      ...pointsResult(points),
      finished,
      winner,
      periods: [{ label: 'Points', ...points }],
      extras,
    };
  }
  const sets = setsOf(score);
  const periods = sets.map((set, index) => ({ label: setLabel(set, index), ...set.games }));
  return { ...setsResult(sets, score.sets), finished, winner, periods, extras };
}

function pointsResult(points: PerSide<number>): Omit<Outcome, 'winner'> {
  return { scoreline: makePair(points), totals: points, tally: points, overtimes: 0 };
}

function setsResult(sets: readonly SetScore[], totals: PerSide<number>): Omit<Outcome, 'winner'> {
  return { scoreline: makeScoreline(sets), totals, tally: gamesIn(sets), overtimes: 0 };
}

export function exampleFinal(rules: TennisRules): string {
  const { firstTo, sets, shortSets, finalSet } = rules;
  if (firstTo > 0) return `${firstTo + 3}-${firstTo + 1}`;
  const [won, lost] = shortSets ? ['5-4(4)', '2-4'] : ['7-6(4)', '3-6'];
  const decider = finalSet === 'match-tiebreak' ? '[10-8]' : shortSets ? '4-2' : '6-4';
  const shared = Array.from({ length: sets - 1 }, (_, index) => (index % 2 === 0 ? won : lost));
  return [...shared, decider].join(' ');
}

/** One set as it was typed: `6-3`, `7-6(4)`, `7-6 (7-4)` or `[10-8]`. */
interface TypedSet {
  readonly text: string;
  readonly pair: PerSide<number>;
  readonly bracketed: boolean;
  /** What stood in round brackets: the loser's points, or both sides'. */
  readonly aside: readonly number[];
}

const PAIR = String.raw`(\d{1,4})\s*[-:/]\s*(\d{1,4})(?!\d)`;
const ASIDE = String.raw`\s*\(\s*(\d{1,4})(?:\s*[-:/]\s*(\d{1,4}))?\s*\)`;
const TYPED_SET = String.raw`[\s,;]*(?:\[\s*${PAIR}\s*\]|${PAIR}(?:${ASIDE})?)[\s,;]*`;

function parseTypedSets(text: string): TypedSet[] | null {
  const plain = text
    .trim()
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ');
  const found = [...plain.matchAll(new RegExp(TYPED_SET, 'gy'))];
  if (found.length === 0 || found.map(([whole]) => whole).join('') !== plain) return null;
  return found.map(([whole, ...groups]) => {
    const [home = 0, visitor = 0, ...aside] = groups.filter(Boolean).map(Number);
    const typed = dashed(whole.replace(/^[\s,;]+|[\s,;]+$/g, ''));
    return { text: typed, pair: { home, visitor }, bracketed: whole.includes('['), aside };
  });
}

export function parseScoreline(
  text: string,
  terms: TennisTerms,
  names = SIDE_LABELS,
): Result<Outcome> {
  const { rules } = terms;
  const typed = parseTypedSets(text);
  if (!typed)
    return refuse(`Type the score with ${names.home} first, like ${exampleFinal(rules)}.`);
  if (rules.firstTo > 0) return checkPoints(typed, terms, names);
  const sets: SetScore[] = [];
  let totals = LOVE;
  const isOver = (): boolean => Math.max(totals.home, totals.visitor) === setsToWin(rules);
  for (const one of typed) {
    if (isOver()) {
      return refuse(`The match was over after ${counted(sets.length, 'set')}, before ${one.text}.`);
    }
    const format = setFormat(rules, totals);
    const set = checkSet(one, format);
    if (!set.ok) return refuse(`Set ${sets.length + 1} cannot end ${one.text}: ${set.reason}`);
    const { tiebreak } = set.value;
    const short = tiebreak && belowStart(tiebreak, headStart(terms, format.tiebreak), names);
    if (short) return refuse(`The match cannot end ${one.text}: ${short}.`);
    sets.push(set.value);
    totals = oneMore(totals, leader(set.value.games) ?? 'home');
  }
  const winner = leader(totals);
  if (winner && isOver()) return ok({ ...setsResult(sets, totals), winner });
  return refuse(`The match is not over: it takes ${counted(setsToWin(rules), 'set')} to win.`);
}

/** Whether a race can stop at a score: it is won there, and was not won a point earlier. */
function endsAt(race: Race, { home, visitor }: PerSide<number>): boolean {
  const most = Math.max(home, visitor);
  const least = Math.min(home, visitor);
  if (race.suddenAt !== null && least > race.suddenAt) return false;
  return raceWinner(race, most, least) !== null && raceWinner(race, most - 1, least) === null;
}

/** Says which side has fewer points than it began with, if one does. */
function belowStart(
  points: PerSide<number>,
  start: PerSide<number>,
  names: PerSide<string>,
): string | null {
  const short = SIDES.find((side) => points[side] < start[side]);
  return short ? `${names[short]} had a head start of ${start[short]}` : null;
}

function checkPoints(
  typed: readonly TypedSet[],
  terms: TennisTerms,
  names: PerSide<string>,
): Result<Outcome> {
  const game = ordinaryGame(terms.rules);
  const [only] = typed;
  if (!only || typed.length > 1 || only.aside.length > 0) {
    return refuse(`Simple scoring has one score, in points, like ${exampleFinal(terms.rules)}.`);
  }
  const winner = leader(only.pair);
  if (!winner || !endsAt(game, only.pair)) {
    return refuse(`The match cannot end ${only.text}: it is first to ${game.target}, by two.`);
  }
  const short = belowStart(only.pair, headStart(terms, game), names);
  if (short) return refuse(`The match cannot end ${only.text}: ${short}.`);
  return ok({ ...pointsResult(only.pair), winner });
}

function checkSet({ pair, bracketed, aside }: TypedSet, format: SetFormat): Result<SetScore> {
  const { target, suddenAt, tiebreak } = format;
  const tiebreakRule = `is first to ${tiebreak.target} points, by two.`;
  const winner = leader(pair);
  if (tiebreak.kind === 'match-tiebreak') {
    if (winner && aside.length === 0 && endsAt(tiebreak, pair)) {
      return ok({ games: oneMore(LOVE, winner), tiebreak: pair });
    }
    if (bracketed || !endsAt(format, pair)) return refuse(`a match tie-break ${tiebreakRule}`);
  } else if (bracketed) {
    return refuse('it is a full set, not a match tie-break.');
  }
  if (!winner || !endsAt(format, pair)) {
    const level = suddenAt === null ? 'no tie-break' : `a tie-break at ${suddenAt}–${suddenAt}`;
    return refuse(`it is first to ${target} games, by two, with ${level}.`);
  }
  if (aside.length === 0) return ok({ games: pair, tiebreak: null });
  if (Math.min(pair.home, pair.visitor) !== suddenAt) return refuse('that set had no tie-break.');
  const lost = Math.min(...aside);
  const won = aside.length > 1 ? Math.max(...aside) : Math.max(tiebreak.target, lost + 2);
  const points = perSide((side) => (side === winner ? won : lost));
  if (!endsAt(tiebreak, points)) return refuse(`its tie-break ${tiebreakRule}`);
  return ok({ games: pair, tiebreak: points });
}
