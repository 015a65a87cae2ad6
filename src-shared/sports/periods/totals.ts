import { chanceOf, toPairs, type Distribution } from '../../dice/distribution';
import { ok, refuse, type Result } from '../../result';
import { leader, perSide, SIDE_LABELS, SIDES, type PerSide } from '../../side';
import { counted, dashed } from '../../words';
import type { Outcome, Shortcut } from '../sport';
import type { HeadStart, PeriodGame, Turn } from './game';
import { greatest, type Outlooks } from './outlook';
import { neededToWin, type PeriodState } from './play';
import { makeScoreline } from './score';

/** Scores typed in place of dice: a turn's total, or a whole game's. */

const MOST_OVERTIMES = 50;
const FINAL =
  /^(\d{1,4})(?:\s*[-–—−:]\s*|\s+)(\d{1,4})(?:\s*\(?ot\)?()|\s*[\s(](\d{1,3}) ?ot\)?|\s*(?:\(|f?\/|in )(\d{1,3})\)?)?$/;

/** A turn's total stands for all its dice, so it can be given only before the first of them. */
export function shortcut<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  state: PeriodState<H, T>,
): Shortcut | null {
  const { turn, side, fresh } = state;
  if (!turn || !fresh) return null;
  const needed = neededToWin(game, state);
  const totals = (needed !== null && game.walkOff?.(turn, needed)) || game.prospects(turn);
  const gaps = toPairs(totals).flatMap(([total, chance]) => (chance > 0 ? [] : [total]));
  return { kind: 'total', side, least: totals.least, most: greatest(totals), gaps };
}

/** Reads "94-88", "94 88", "94:88 OT" or "101–99 (2OT)"; and "5-4 (11)" for numbered extras. */
export function parseFinal<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  outlooks: Outlooks<H, T>,
  text: string,
  handicaps: PerSide<H>,
  example: string,
): Result<Outcome> {
  const { regulation, words } = game;
  const extraMark = words.numbersOn ? `(${regulation + 1})` : 'OT';
  const [, home, visitor, once, several, periods] = FINAL.exec(text.trim().toLowerCase()) ?? [];
  if (!home || !visitor || (periods && !words.numbersOn)) {
    return refuse(`Type Home’s score and then the Visitors’, like ${example}.`);
  }
  const totals = { home: Number(home), visitor: Number(visitor) };
  const winner = leader(totals);
  if (!winner) return refuse(`A game cannot end level: it goes to ${words.overtime}.`);

  const overtimes = periods
    ? Number(periods) - regulation
    : Number(once === '' ? 1 : (several ?? 0));
  if (overtimes < 0) return refuse(`A game lasts at least ${counted(regulation, words.period)}.`);
  if (overtimes > MOST_OVERTIMES) {
    return refuse(`At most ${counted(MOST_OVERTIMES, 'extra period')} can be recorded.`);
  }
  const scoreline = makeScoreline(totals);
  const afterOvertimes = (count: number): boolean =>
    canEndInOvertime(game, outlooks, handicaps, totals, count);
  if (overtimes > 0 && !afterOvertimes(overtimes)) {
    const played = counted(overtimes, 'extra period');
    return refuse(`No game with ${played} and these handicaps can end ${dashed(scoreline)}.`);
  }
  for (const side of overtimes === 0 ? SIDES : []) {
    const { start } = handicaps[side];
    const fault = scoreFault(game, outlooks.regulation(handicaps[side]), start, totals[side]);
    if (!fault) continue;
    const hint = afterOvertimes(1) ? ` If it went to ${words.overtime}, add “${extraMark}”.` : '';
    return refuse(`${SIDE_LABELS[side]} cannot score ${totals[side]}: ${fault}.${hint}`);
  }
  return ok({ winner, scoreline, totals, tally: totals, overtimes });
}

function scoreFault(
  game: PeriodGame<HeadStart, Turn>,
  scores: Distribution,
  start: number,
  total: number,
): string | null {
  if (total < start + scores.least) return `the least possible is ${start + scores.least}`;
  if (total > start + greatest(scores)) {
    const limit = game.boundless ? 'that can be recorded' : 'possible';
    return `the most ${limit} is ${start + greatest(scores)}`;
  }
  return chanceOf(scores, total - start) > 0 ? null : 'no dice add up to it';
}

function canEndInOvertime<H extends HeadStart, T extends Turn>(
  game: PeriodGame<H, T>,
  outlooks: Outlooks<H, T>,
  handicaps: PerSide<H>,
  totals: PerSide<number>,
  overtimes: number,
): boolean {
  const regulation = perSide((side) => outlooks.regulation(handicaps[side]));
  const extra = perSide((side) => outlooks.overtime(handicaps[side]));
  const lower = Math.min(totals.home, totals.visitor);
  const shared = (scores: PerSide<Distribution>, starts: PerSide<number>): number[] =>
    toPairs(scores.home)
      .map(([points]) => points + starts.home)
      .filter((tie) => SIDES.every((side) => chanceOf(scores[side], tie - starts[side]) > 0));

  const steps = shared(extra, { home: 0, visitor: 0 });
  const starts = perSide((side) => handicaps[side].start);
  let ties = shared(regulation, starts);
  for (let played = 1; played < overtimes; played++) {
    const next = new Set(ties.flatMap((tie) => steps.map((step) => tie + step)));
    ties = [...next].filter((tie) => tie <= lower);
  }
  const lastTurn = game.begin(handicaps.home, game.regulation);
  return ties.some((tie) => {
    const visitor = totals.visitor - tie;
    if (chanceOf(extra.visitor, visitor) === 0) return false;
    return chanceOf(game.walkOff?.(lastTurn, visitor + 1) ?? extra.home, totals.home - tie) > 0;
  });
}
