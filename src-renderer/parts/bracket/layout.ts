import type { Round } from '../../../src-shared/tournament/view/fixture';
import type { Box, Size } from './viewport';

/** A bracket as boxes and lines, in pixels at a zoom of 1. */
export interface BracketLayout {
  readonly size: Size;
  /** The least zoom at which its cards are comfortable to read. */
  readonly leastZoom: number;
  /** Whether teams come in from both sides. */
  readonly winged: boolean;
  readonly panels: readonly Panel[];
  readonly captions: readonly CaptionBox[];
  /** Where the champion's name goes, and the line that leads to it. */
  readonly plate: (Box & { readonly path: string }) | null;
  /** Those whose card or lines reach between two heights, and perhaps a few more. */
  cardsBetween(top: number, bottom: number): Card[];
  /** Null for a fixture that is not in this layout. */
  cardOf(fixture: number): Card | null;
}

/** One tree of the bracket: all of it, or a side of a double knockout. */
export interface Panel {
  readonly name: string;
  /** The top of its first row. */
  readonly y: number;
  /** Where each round's name goes. In two wings, most rounds have two places. */
  readonly columns: readonly {
    readonly round: Round;
    readonly x: number;
    readonly width: number;
  }[];
}

/** Names the cards below it. */
export interface CaptionBox extends Box {
  readonly text: string;
  readonly align: 'left' | 'center' | 'right';
}

/** A card with no width is not drawn: its lines just meet there. */
export interface CardBox extends Box {
  /** Without the line of small print above its two seats. */
  readonly compact: boolean;
}

export interface Card extends CardBox {
  readonly fixture: number;
  /** Whether it must name its region, since no caption does. */
  readonly placed: boolean;
  /** An SVG path from each fixture whose winner takes one of its seats. */
  readonly links: readonly { readonly seat: 0 | 1; readonly path: string }[];
}

/** A sketch shows only the draw, without scores. A narrow bracket stands beside a match. */
export type BracketLook = 'full' | 'sketch' | 'narrow';

export const EDGE = 14;

/** `print` is the line of small print, and `row` a card with the space below it. */
export const CARDS = {
  full: { height: 74, print: 20, row: 84, caption: 30, leastZoom: 0.8 },
  compact: { height: 42, print: 0, row: 46, caption: 26, leastZoom: 0.7 },
};

/**
 * To save width, a card may be tucked between the two that feed it. It is then offset from them by
 * this share of its width, so that three tucks clear a card.
 */
export const TUCK = 0.34;

/** How far a line runs beside a card before it turns. */
const TURN = { tucked: 10, most: 17 };

/** The height at which lines meet a card: between its two seats. */
export function lineOf({ y, height, compact }: CardBox): number {
  return y + (height + (compact ? 0 : CARDS.full.print)) / 2;
}

/** The line from a card to the one that its winner goes on to, on either side of it. */
export function pathBetween(from: CardBox, to: CardBox): string {
  const way = from.x < to.x ? 1 : -1;
  const start = way > 0 ? from.x + from.width : from.x;
  const end = way > 0 ? to.x : to.x + to.width;
  const room = (end - start) * way;
  if (room > 0) {
    const turn = end - way * Math.min(room / 2, TURN.most);
    return `M${start} ${lineOf(from)}H${turn}V${lineOf(to)}H${end}`;
  }
  // It ends behind the tucked card.
  const turn = start + way * TURN.tucked;
  return `M${start} ${lineOf(from)}H${turn}V${lineOf(to)}H${turn}`;
}

/** Where names go over columns at `lefts`. Tucked columns overlap, so they share their width out. */
export function headingsOver(
  lefts: readonly number[],
  width: number,
): { x: number; width: number }[] {
  const runs: number[][] = [];
  for (const left of lefts) {
    const run = runs.at(-1);
    if (run && left < Math.max(...run) + width) run.push(left);
    else runs.push([left]);
  }
  return runs.flatMap((run) => {
    const start = Math.min(...run);
    const share = (Math.max(...run) + width - start) / run.length;
    return run.map((_, n) => ({ x: start + n * share, width: share }));
  });
}
