import { ok, refuse, type Result } from '../../base/result';
import { other, perSide, SIDE_LABELS, SIDES, type PerSide, type Side } from '../../base/side';
import { counted, dashed, some } from '../../base/words';
import { chanceOf, toPairs, type Distribution } from '../../dice/distribution';
import type { Settings } from '../core/settings';
import type { Outcome, Shortcut, Terms } from '../core/sport';
import type { GameHandicap, PeriodGame } from './game';
import { drawStands, leaderIn, neededToWin, startingTotals, type PeriodState } from './play';
import { greatest, type PointsTables, type PointsToCome } from './points-tables';
import { makeScoreline } from './score';

/** Scores typed in place of dice: a turn's total, or a whole match's. */

const MOST_OVERTIMES = 50;
const FINAL =
  /^(\d{1,4})(?:\s*[-–—−:]\s*|\s+)(\d{1,4})(?:\s*\(?ot\)?()|\s*[\s(](\d{1,3}) ?ot\)?|\s*(?:\(|f?\/|in )(\d{1,3})\)?)?$/;

/** A turn's total stands for all its dice, so it can be given only before the first of them. */
export function shortcut(game: PeriodGame, state: PeriodState): Shortcut | null {
  const { turn, side, fresh } = state;
  if (!turn || !fresh) return null;
  const needed = neededToWin(game, state);
  const totals = (needed !== null && game.walkOff?.(turn, needed)) || game.prospects(turn);
  const gaps = toPairs(totals).flatMap(([total, chance]) => (chance > 0 ? [] : [total]));
  return { kind: 'total', side, least: totals.least, most: greatest(totals), gaps };
}

/** Reads "94-88", "94 88", "94:88 OT" or "101–99 (2OT)"; and "5-4 (11)" for numbered extras. */
export function parseFinal(
  game: PeriodGame,
  tables: PointsTables,
  text: string,
  terms: Terms<Settings, GameHandicap>,
  example: () => string,
  names: PerSide<string> = SIDE_LABELS,
): Result<Outcome> {
  const { regulation, words } = game;
  const extraMark = words.numbersOn ? `(${regulation + 1})` : words.badge;
  const [, home, visitor, once, several, periods] =
    FINAL.exec(inPlainMarks(text, words.badge)) ?? [];
  if (!home || !visitor || (periods && !words.numbersOn)) {
    const order =
      names === SIDE_LABELS
        ? 'Home’s score and then the Visitors’'
        : `the score for ${names.home} and then for ${names.visitor}`;
    return refuse(`Type ${order}, like ${example()}.`);
  }
  const totals = { home: Number(home), visitor: Number(visitor) };
  const winner = leaderIn(game, totals);
  const stands = drawStands(game, terms);
  if (!winner && !stands) {
    return refuse(
      `${game.draws ? 'This match' : 'A game'} cannot end level: it goes to ${words.overtime}.`,
    );
  }

  const overtimes = periods
    ? Number(periods) - regulation
    : Number(once === '' ? 1 : (several ?? 0));
  if (overtimes < 0) return refuse(`A game lasts at least ${some(regulation, words.period)}.`);
  if (overtimes > 0 && stands) return refuse(`This match has no ${words.overtime}: a draw stands.`);
  if (overtimes > MOST_OVERTIMES) {
    return refuse(`At most ${counted(MOST_OVERTIMES, 'extra period')} can be recorded.`);
  }
  const scoreline = makeScoreline(totals);
  const afterOvertimes = (count: number): boolean =>
    !stands && canEndInOvertime(game, tables, terms, totals, count);
  if (overtimes > 0 && !afterOvertimes(overtimes)) {
    const played = counted(overtimes, 'extra period');
    return refuse(`No game with ${played} and these handicaps can end ${dashed(scoreline)}.`);
  }
  for (const side of overtimes === 0 ? SIDES : []) {
    const start = startingTotals(game, terms.handicaps)[side];
    const playedOut = scoreFault(tables.regulation(terms, side), start, totals[side]);
    const stops = side === winner && game.walkOff ? goesSecond(game, terms, side) : 'never';
    const stopped = stops === 'always' || (stops === 'sometimes' && playedOut !== null);
    const fault = stopped ? winningScoreFault(game, tables, terms, totals, side) : playedOut;
    if (!fault) continue;
    const hint = afterOvertimes(1) ? ` If it went to ${words.overtime}, add “${extraMark}”.` : '';
    return refuse(`${names[side]} cannot score ${totals[side]}: ${fault}.${hint}`);
  }
  return ok({ winner, scoreline, totals, tally: totals, overtimes });
}

/** In lower case, with the game's own mark for extra play, such as "ET" or "aet", turned into "ot". */
function inPlainMarks(text: string, badge: string): string {
  const plain = text.trim().toLowerCase();
  const mark = [`a${badge.toLowerCase()}`, badge.toLowerCase()].find((one) => plain.includes(one));
  return mark ? plain.replace(mark, 'ot') : plain;
}

/** Whether a side goes second in the last period, which may depend on the score. */
function goesSecond(
  game: PeriodGame,
  { first }: Terms,
  side: Side,
): 'always' | 'sometimes' | 'never' {
  const second = [0, 1, 2].map(
    (home) => game.opener(game.regulation - 1, { home, visitor: 1 }, first) !== side,
  );
  if (second.every(Boolean)) return 'always';
  return second.includes(true) ? 'sometimes' : 'never';
}

/** A side that stops once ahead either led before its last turn, or stopped on the roll that put it ahead. */
function winningScoreFault(
  game: PeriodGame,
  tables: PointsTables,
  terms: Terms<Settings, GameHandicap>,
  totals: PerSide<number>,
  side: Side,
): string | null {
  const last = game.regulation - 1;
  const start = startingTotals(game, terms.handicaps)[side];
  const turn = game.begin(terms.handicaps[side], last, side, terms.rules);
  const earlier = tables.over(terms, side, 0, last);
  const [total, rival] = [totals[side] - start, totals[other(side)] - start];
  const inAll = scoreFault(tables.regulation(terms, side), start, totals[side]);
  const possible =
    chanceOf(earlier, total) > 0 ||
    (total <= greatest(earlier) + greatest(game.prospects(turn)) &&
      toPairs(earlier).some(([before, chance]) => {
        const stopped = chance > 0 && before <= rival && game.walkOff?.(turn, rival - before + 1);
        return stopped && chanceOf(stopped, total - before) > 0;
      }));
  return possible ? null : (inAll ?? 'the match ends as soon as this side leads');
}

function scoreFault(scores: PointsToCome, start: number, total: number): string | null {
  if (total < start + scores.least) return `the least possible is ${start + scores.least}`;
  if (total > start + greatest(scores)) {
    const limit = scores.boundless ? 'that can be recorded' : 'possible';
    return `the most ${limit} is ${start + greatest(scores)}`;
  }
  return chanceOf(scores, total - start) > 0 ? null : 'no dice add up to it';
}

function canEndInOvertime(
  game: PeriodGame,
  tables: PointsTables,
  terms: Terms<Settings, GameHandicap>,
  totals: PerSide<number>,
  overtimes: number,
): boolean {
  const regulation = perSide((side) => tables.regulation(terms, side));
  const extra = perSide((side) => tables.overtime(terms, side));
  const lower = Math.min(totals.home, totals.visitor);
  const shared = (scores: PerSide<Distribution>, starts: PerSide<number>): number[] =>
    toPairs(scores.home)
      .map(([points]) => points + starts.home)
      .filter((tie) => SIDES.every((side) => chanceOf(scores[side], tie - starts[side]) > 0));

  const steps = shared(extra, { home: 0, visitor: 0 });
  const starts = startingTotals(game, terms.handicaps);
  let ties = shared(regulation, starts);
  for (let played = 1; played < overtimes; played++) {
    const next = new Set(ties.flatMap((tie) => steps.map((step) => tie + step)));
    ties = [...next].filter((tie) => tie <= lower);
  }
  return ties.some((tie) => {
    const opener = game.opener(
      game.regulation + overtimes - 1,
      { home: tie, visitor: tie },
      terms.first,
    );
    const second = other(opener);
    const opening = totals[opener] - tie;
    if (chanceOf(extra[opener], opening) === 0) return false;
    const reply = game.begin(terms.handicaps[second], game.regulation, second, terms.rules);
    return chanceOf(game.walkOff?.(reply, opening + 1) ?? extra[second], totals[second] - tie) > 0;
  });
}
