import { at } from '../../../src-shared/base/arrays';
import { firstFixtureOf } from '../../../src-shared/tournament/layout/plan';
import type { Round } from '../../../src-shared/tournament/view/fixture';
import type { Geometry } from '../../../src-shared/tournament/view/geometry';
import { firstShownColumn, widestOf } from './cuts';
import {
  CARDS,
  EDGE,
  headingsOver,
  lineOf,
  pathBetween,
  TUCK,
  type BracketLayout,
  type CaptionBox,
  type Card,
  type CardBox,
} from './layout';
import { nodesBetween, tuckedColumns, wingOf, type Wing, type WingNode } from './wing';

/** Cards are made compact only where that lets the whole bracket be seen: 64 or 128 lines. */
const COMPACT_FIXTURES = { least: 32, most: 64 };
/** So few play-ins go below the final. More have a column on each side. */
const MOST_PLAY_INS_ASIDE = 4;

const WIDTHS = {
  full: { card: 222, gap: 24 },
  compact: { card: 228, gap: 16 },
  sketch: { card: 160, gap: 16 },
};
const PLATE = { height: 156, above: 22, overhang: 50 };
const ASIDE_GAP = 14;

/** Fixtures that are drawn below the final, with no lines. */
interface AsideGroup {
  readonly name: string;
  readonly fixtures: readonly number[];
}

/** A knockout in two halves that meet in the middle, where the final and the champion are. */
export function wingsLayout(geometry: Geometry, cut: number, sketch: boolean): BracketLayout {
  const { from, rounds, final, asides } = partsOf(geometry, cut);
  const widest = widestOf(rounds);
  const compact = sketch || (widest >= COMPACT_FIXTURES.least && widest <= COMPACT_FIXTURES.most);
  const cards = CARDS[compact ? 'compact' : 'full'];
  const { card: width, gap } = WIDTHS[sketch ? 'sketch' : compact ? 'compact' : 'full'];
  const wings = (geometry.cellOf(firstFixtureOf(final))?.feeders ?? []).map((semiFinal) =>
    wingOf(geometry, semiFinal, from, cards.caption / cards.row),
  );

  // Across. A sketch has cards only as far as the widest round, where the last teams come in.
  const carded = sketch
    ? rounds.findLastIndex((round) => round.fixtures.length === widest)
    : Infinity;
  const widthOf = (column: number): number => (column <= carded ? width : 0);
  const tucked = sketch ? [] : tuckedColumns(wings);
  const insets = [EDGE];
  for (let column = 1; column < rounds.length; column++) {
    const step = tucked[column] ? TUCK * width : widthOf(column - 1) + gap;
    insets.push(at(insets, column - 1) + step);
  }
  const last = rounds.length - 1;
  const centre = at(insets, last) + widthOf(last) + gap;
  const across = 2 * centre + width;
  const xOf = (side: number, inset: number, wide: number): number =>
    side === 0 ? inset : across - inset - wide;

  // Down. Both semi-finals are level with the final.
  const centreBox = (y: number): CardBox => {
    return { x: centre, y, width, height: CARDS.full.height, compact: false };
  };
  const toLine = (cards.height + cards.print) / 2;
  const finalToLine = lineOf(centreBox(0));
  const middle =
    EDGE +
    Math.max(
      ...wings.map(({ root }) => root.row * cards.row + toLine),
      finalToLine + (sketch ? 0 : PLATE.above + PLATE.height),
    );
  const yOf = ({ root }: Wing, row: number): number =>
    middle - toLine + (row - root.row) * cards.row;
  const boxOf = (side: number, { column, row }: WingNode): CardBox => ({
    x: xOf(side, at(insets, column), widthOf(column)),
    y: yOf(at(wings, side), row),
    width: widthOf(column),
    height: cards.height,
    compact,
  });

  const cardAt = (side: number, node: WingNode): Card => {
    const box = boxOf(side, node);
    const links = node.feeders.map((feeder) => ({
      seat: feeder.seat,
      path: pathBetween(boxOf(side, feeder), box),
    }));
    return { ...box, fixture: node.fixture, placed: false, links };
  };
  const finalBox = centreBox(middle - finalToLine);
  const finalLinks = wings.map(({ root }, side) => ({
    seat: root.seat,
    path: pathBetween(boxOf(side, root), finalBox),
  }));
  const below = stackBelow(finalBox, asides);
  const central: Card[] = [
    { ...finalBox, fixture: firstFixtureOf(final), placed: false, links: finalLinks },
    ...below.cards,
  ];

  const regions = wings.flatMap((wing, side) =>
    wing.regions.map(({ name, row }): CaptionBox => {
      const [x, y] = [xOf(side, EDGE, width), yOf(wing, row) - cards.caption];
      return { text: name, x, y, width, height: cards.caption, align: side ? 'right' : 'left' };
    }),
  );
  const headings = headingsOver(insets.slice(0, carded + 1), width);
  const headingsOf = (side: number): { round: Round; x: number; width: number }[] =>
    headings.map(({ x, width: wide }, n) => {
      return { round: at(rounds, n), x: xOf(side, x, wide), width: wide };
    });
  const columns = [
    ...headingsOf(0),
    { round: final, x: centre, width },
    ...headingsOf(1).toReversed(),
  ];
  const bottom = Math.max(below.bottom, ...wings.map((wing) => yOf(wing, wing.rows)));

  return {
    size: { width: across, height: bottom + EDGE / 2 },
    leastZoom: cards.leastZoom,
    winged: true,
    panels: [{ name: '', y: EDGE, columns }],
    captions: [...regions, ...below.captions],
    plate: sketch ? null : plateAbove(finalBox, tucked[last] ? PLATE.overhang : 0),
    cardsBetween: (top, under) => [
      ...wings.flatMap((wing, side) => {
        const rowAt = (y: number): number => (y - yOf(wing, 0)) / cards.row;
        return nodesBetween(wing, rowAt(top), rowAt(under)).map((node) => cardAt(side, node));
      }),
      ...central,
    ],
    cardOf(fixture) {
      for (const [side, { nodes }] of wings.entries()) {
        const node = nodes.find((each) => each.fixture === fixture);
        if (node) return cardAt(side, node);
      }
      return central.find((card) => card.fixture === fixture) ?? null;
    },
  };
}

/** The rounds of the wings, which start at the geometry's column `from`, and what lies between. */
function partsOf(
  geometry: Geometry,
  cut: number,
): { from: number; rounds: Round[]; final: Round; asides: AsideGroup[] } {
  const band = at(geometry.bands, 0);
  const first = firstShownColumn(band, cut);
  const opening = at(band.columns, first);
  const playIns = opening.fixtures.length <= MOST_PLAY_INS_ASIDE ? [opening] : [];
  const from = first + playIns.length;
  const last = band.columns.length - 1;
  const thirdPlace = band.captions
    .filter(({ column }) => column === last)
    .map(({ text, row }) => {
      const cells = band
        .cells(row, row + 1)
        .filter((cell) => cell.column === last && cell.row === row);
      return { name: text, fixtures: cells.map(({ fixture }) => fixture) };
    });
  return {
    from,
    rounds: band.columns.slice(from, last),
    final: at(band.columns, last),
    asides: [...thirdPlace, ...playIns],
  };
}

function stackBelow(
  final: CardBox,
  groups: readonly AsideGroup[],
): { cards: Card[]; captions: CaptionBox[]; bottom: number } {
  const { height, caption } = CARDS.full;
  const cards: Card[] = [];
  const captions: CaptionBox[] = [];
  let y = final.y + height;
  for (const { name, fixtures } of groups) {
    y += ASIDE_GAP;
    captions.push({ ...final, text: name, y, height: caption, align: 'center' });
    y += caption;
    for (const fixture of fixtures) {
      cards.push({ ...final, y, fixture, placed: true, links: [] });
      y += height + 2;
    }
  }
  return { cards, captions, bottom: y };
}

function plateAbove(final: CardBox, overhang: number): BracketLayout['plate'] {
  const foot = final.y - PLATE.above;
  return {
    x: final.x - overhang,
    y: foot - PLATE.height,
    width: final.width + 2 * overhang,
    height: PLATE.height,
    path: `M${final.x + final.width / 2} ${lineOf(final)}V${foot}`,
  };
}
