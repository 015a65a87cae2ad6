import { sum } from '../../base/arrays';
import type { BlankSheet, SheetBlock } from '../../sports/core/paper';

/** How the boxes of one match's score sheet are shared among bands, each as wide as the page. */

/** The cells of a block from `from` up to `to`. A block too long for one band has several. */
export interface BlockStretch {
  readonly kind: 'block';
  readonly block: SheetBlock;
  readonly from: number;
  readonly to: number;
  /** The block's total, on its last stretch. */
  readonly total: string | null;
  /** It begins with a box in which to note who is A and who is B. */
  readonly asksServer: boolean;
}

export type BandPart = BlockStretch | { readonly kind: 'start' | 'final' };

/** In cells. */
export const BOX_WIDTHS = { start: 1.7, server: 1, total: 1.8, final: 2.2 } as const;

export function cellsIn(part: BandPart): number {
  if (part.kind !== 'block') return BOX_WIDTHS[part.kind];
  const { from, to, total, asksServer } = part;
  return to - from + (total === null ? 0 : BOX_WIDTHS.total) + (asksServer ? BOX_WIDTHS.server : 0);
}

/** As few bands of at most `room` cells as will do, and as even as they can be. */
export function bandsOf(blank: BlankSheet, room: number, knowsFirst: boolean): BandPart[][] {
  const longest = Math.floor(room - sum(Object.values(BOX_WIDTHS)));
  const stretches = blank.blocks.flatMap((block) => stretchesOf(block, longest, knowsFirst));
  // The head start stays with the first block, and the final score with the last.
  const groups = stretches.map((stretch, i): BandPart[] => [
    ...(i === 0 && blank.headStart ? [{ kind: 'start' } as const] : []),
    stretch,
    ...(i === stretches.length - 1 ? [{ kind: 'final' } as const] : []),
  ]);
  let bands = filled(groups, room);
  for (let narrower = room - 1; narrower > room / 2; narrower--) {
    const tried = filled(groups, narrower);
    if (tried.length > bands.length) break;
    bands = tried;
  }
  return bands;
}

function stretchesOf(block: SheetBlock, longest: number, knowsFirst: boolean): BlockStretch[] {
  const cells = Math.max(1, ...block.rows.map((row) => row.cells));
  const count = Math.ceil(cells / longest);
  const each = Math.ceil(cells / count);
  return Array.from({ length: count }, (_, i) => ({
    kind: 'block',
    block,
    from: i * each,
    to: Math.min(cells, (i + 1) * each),
    total: i === count - 1 ? block.total : null,
    asksServer: i === 0 && block.serves !== undefined && !(block.tossed && knowsFirst),
  }));
}

function filled(groups: readonly BandPart[][], room: number): BandPart[][] {
  const bands: BandPart[][] = [];
  for (const group of groups) {
    const band = bands.at(-1);
    if (band && sum([...band, ...group].map(cellsIn)) <= room) band.push(...group);
    else bands.push([...group]);
  }
  return bands;
}
