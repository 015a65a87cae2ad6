import { z } from 'zod';
import type { Results } from '../../base/words';

/** What each result is worth in a table. */
export interface TablePoints {
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
}

export const tablePointsSchema: z.ZodType<TablePoints> = z.object({
  win: z.number(),
  draw: z.number(),
  loss: z.number(),
});

/** For a game that can be drawn, unless others are chosen. */
export const USUAL_POINTS: TablePoints = { win: 3, draw: 1, loss: 0 };

/** What a table that has no points ranks by. */
export const BY_WINS: TablePoints = { win: 1, draw: 0.5, loss: 0 };

export const MOST_POINTS = 10;

export function pointsFor(
  { win, draw, loss }: TablePoints,
  { wins, draws, losses }: Results,
): number {
  return win * wins + draw * draws + loss * losses;
}

/** The share won, from 0 to 1, of the points played for. Null with nothing played. */
export function shareOf(points: TablePoints, results: Results): number | null {
  const played = results.wins + results.draws + results.losses;
  return played === 0 ? null : pointsFor(points, results) / (played * points.win);
}

/** ".667", "1.000", or a dash with nothing played. */
export function formatShare(share: number | null): string {
  return share === null ? '–' : share.toFixed(3).replace(/^0/, '');
}

export function pointsFault({ win, draw, loss }: TablePoints): string | null {
  const wrong = [win, draw, loss].find(
    (points) => !Number.isInteger(2 * points) || points < 0 || points > MOST_POINTS,
  );
  if (wrong !== undefined) {
    return `Points are whole or half numbers from 0 to ${MOST_POINTS}, not ${wrong}.`;
  }
  if (win <= loss) return 'A win must be worth more than a loss.';
  if (draw > win) return 'A draw cannot be worth more than a win.';
  return draw < loss ? 'A draw cannot be worth less than a loss.' : null;
}

/** "7", "2½", "½" */
export function formatPoints(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

/** "3 points for a win and 1 for a draw" */
export function describePoints({ win, draw, loss }: TablePoints): string {
  const forWin = `${formatPoints(win)} ${win > 1 ? 'points' : 'point'} for a win`;
  const forDraw = `${formatPoints(draw)} for a draw`;
  return loss > 0
    ? `${forWin}, ${forDraw} and ${formatPoints(loss)} for a loss`
    : `${forWin} and ${forDraw}`;
}
