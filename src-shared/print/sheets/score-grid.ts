import { sum } from '../../base/arrays';
import { other, SIDES, type PerSide, type Side } from '../../base/side';
import type { BlankSheet, SheetRow } from '../../sports/core/paper';
import { sideLabelsOf } from '../../sports/core/sport-words';
import type { Badge } from '../../teams/team';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch, type Rect } from '../draw/sketch';
import { bandsOf, BOX_WIDTHS, cellsIn, type BandPart, type BlockStretch } from './score-bands';

/** One match to be played with real dice. */
export interface SheetMatch {
  readonly title: string;
  readonly blank: BlankSheet;
  readonly neutral: boolean;
  /** Null on a blank sheet, where all this is written in. */
  readonly known: {
    readonly teams: PerSide<Badge>;
    /** Each side's handicap and chance. */
    readonly terms: PerSide<string>;
    readonly first: Side;
  } | null;
}

/** The least width of a cell, and its height. */
export interface BlankCell {
  readonly least: number;
  readonly height: number;
}

const NAMES = 86;
const ROW_LABELS = 30;
/** Room for a pencilled digit. */
export const NARROWEST_CELL = 11.6;
const WIDEST_CELL = 34;
const HEAD = 13;
const CELL_HEADS = 8;
const BAND_GAP = 4;
/** A small label, which sits in a corner or over a narrow box. */
const SMALL = { ...STYLES.label, size: 7 } as const;
const CENTRED = { ...SMALL, align: 'centre' } as const;

/**
 * A row for each team, Home on top, with the periods from left to right. A match too long for the
 * page's width goes on in further bands. Each block is one band.
 */
export function scoreGridBlocks(like: Sketch, match: SheetMatch, cell: BlankCell): Sketch[] {
  const labels = match.blank.blocks.some(({ rows }) => rows.length > 1) ? ROW_LABELS : 0;
  const room = like.width - NAMES - labels;
  const unbroken = match.blank.blocks.some((block) => block.unbroken);
  const bands = bandsOf(
    match.blank,
    room / (unbroken ? NARROWEST_CELL : cell.least),
    match.known !== null,
  );
  return bands.map((parts, i) => {
    const block = new Sketch(like.type, like.width, i === 0 ? 0 : BAND_GAP);
    if (i === 0 && match.title) {
      block.height = block.paragraph(match.title, 0, 0, block.width, STYLES.subheading) + 2;
    }
    const width = Math.min(bands.length > 1 ? room : WIDEST_CELL, room / sum(parts.map(cellsIn)));
    const size = { width, height: cell.height, labels };
    const withTerms = i === 0 && !match.blank.noHandicaps;
    block.append(new BandDrawing(like, match, parts, size, withTerms).draw());
    return block;
  });
}

class BandDrawing {
  private readonly sketch: Sketch;
  private readonly stretches: readonly BlockStretch[];
  private readonly head: number;
  /** The height of the strip above each side's cells, for its handicap. */
  private readonly strip: number;
  private readonly sideHeight: number;

  constructor(
    like: Sketch,
    private readonly match: SheetMatch,
    private readonly parts: readonly BandPart[],
    private readonly cell: { width: number; height: number; labels: number },
    withTerms: boolean,
  ) {
    this.stretches = parts.filter((part) => part.kind === 'block');
    const blocks = this.stretches.map(({ block }) => block);
    this.head = HEAD + (blocks.some(({ heads, serves }) => heads ?? serves) ? CELL_HEADS : 0);
    this.strip = withTerms ? 12 : 0;
    this.sideHeight = this.strip + cell.height * Math.max(...blocks.map(({ rows }) => rows.length));
    this.sketch = new Sketch(like.type, like.width, this.head + 2 * this.sideHeight);
  }

  draw(): Sketch {
    const { sketch, cell, parts } = this;
    let x = sketch.width - sum(parts.map(cellsIn)) * cell.width - cell.labels;
    for (const side of SIDES) this.drawName(side, x);
    const strip = { left: x, right: sketch.width };
    let previous: BlockStretch | undefined;
    for (const part of parts) {
      const width = cellsIn(part) * cell.width;
      if (part.kind === 'block') {
        if (!previous) {
          strip.left = x;
          this.drawRowLabels(part, x);
          x += cell.labels;
        }
        this.drawStretch(part, x, previous);
        previous = part;
        strip.right = x + width;
      } else this.drawScoreBox(part.kind, x, width);
      x += width;
    }
    if (this.strip) for (const side of SIDES) this.drawTerms(side, strip.left, strip.right);
    for (const side of SIDES) sketch.rule(this.topOf(side), PENS.fine);
    sketch.box({ x: 0, y: 0, width: sketch.width, height: sketch.height }, { pen: PENS.fine }, 3);
    return sketch;
  }

  private topOf(side: Side): number {
    return this.head + (side === 'home' ? 0 : this.sideHeight);
  }

  /** The part of a side's row that is below its strip. */
  private cellsOf(side: Side, x: number, width: number): Rect {
    return { x, width, y: this.topOf(side) + this.strip, height: this.sideHeight - this.strip };
  }

  private drawName(side: Side, right: number): void {
    const { sketch, match, sideHeight } = this;
    const y = this.topOf(side);
    const team = match.known?.teams[side];
    if (!team) {
      const label = match.neutral ? 'Team' : sideLabelsOf(match.blank)[side];
      sketch.text(label.toUpperCase(), 4, y + 6.5, { ...SMALL, colour: INK.accent });
      return;
    }
    sketch.line(5, y + 5, 5, y + sideHeight - 5, { width: 2.5, colour: team.colour });
    const box = { x: 10, y: y + 2, width: right - 13, height: sideHeight - 4 };
    sketch.fit(team.name, box, { role: 'heading', size: this.strip ? 11 : 9.5 });
  }

  private drawTerms(side: Side, left: number, right: number): void {
    const { sketch, match, strip } = this;
    const y = this.topOf(side);
    const box = { x: left + 4, y: y + 1.5, width: right - left - 8, height: strip - 3 };
    if (match.known) sketch.fit(match.known.terms[side], box, { role: 'text', size: 8 });
    else sketch.fit('Handicap', box, SMALL);
    sketch.line(left, y + strip, right, y + strip, PENS.hair);
  }

  private drawScoreBox(kind: 'start' | 'final', x: number, width: number): void {
    const { sketch, match, sideHeight } = this;
    const label = { x: x + 1, y: 2, width: width - 2, height: HEAD - 3 };
    const style = { ...STYLES.subheading, size: 8.5, align: 'centre' } as const;
    sketch.fit(kind === 'start' ? 'Start' : 'Final', label, style);
    sketch.line(x, 0, x, sketch.height, kind === 'final' ? PENS.bold : PENS.fine);
    if (kind === 'final' || !match.known) return;
    for (const side of SIDES) {
      const box = { ...label, y: this.topOf(side), height: sideHeight };
      const points = String(match.blank.headStart?.[side] ?? 0);
      sketch.fit(points, box, { ...STYLES.figure, size: 14, align: 'centre' });
    }
  }

  private drawRowLabels({ block: { rows } }: BlockStretch, x: number): void {
    const { sketch, cell } = this;
    sketch.line(x, 0, x, sketch.height, PENS.fine);
    if (cell.labels === 0) return;
    for (const side of SIDES) {
      const area = this.cellsOf(side, x + 3, cell.labels - 4);
      const height = area.height / rows.length;
      rows.forEach(({ label }, i) =>
        sketch.fit(label, { ...area, y: area.y + i * height, height }, SMALL),
      );
    }
  }

  private drawStretch(stretch: BlockStretch, left: number, previous?: BlockStretch): void {
    const { sketch, cell } = this;
    const { block, from, to, total, asksServer } = stretch;
    const x = left + (asksServer ? BOX_WIDTHS.server * cell.width : 0);
    const right = x + (to - from) * cell.width;
    const title = { x: left + 3, y: 2, width: right - left - 5, height: HEAD - 3 };
    const label = from > 0 ? `${block.label}, continued` : block.label;
    sketch.fit(label, title, { ...STYLES.subheading, size: 8.5 });
    if (previous) sketch.line(left, 0, left, this.head, PENS.fine);
    if (asksServer) sketch.text('A/B', (left + x) / 2, this.head - 5, { ...CENTRED, size: 6 });
    if (total !== null) {
      const width = BOX_WIDTHS.total * cell.width - 2;
      sketch.fit(total, { x: right + 1, y: this.head - 11, width, height: 9 }, CENTRED);
    }
    for (let index = from; index < to; index++) {
      const middle = x + (index - from + 0.5) * cell.width;
      const server = this.serverAt(stretch, index) ? '' : (block.serves?.[index] ?? '');
      const head = `${block.heads?.[index] ?? ''}${server}`;
      sketch.text(head, middle, this.head - 5, { ...CENTRED, size: Math.min(7, cell.width / 2) });
    }
    for (const side of SIDES) {
      const area = this.cellsOf(side, x, right - x);
      const bottom = area.y + area.height;
      for (const edge of new Set([left, x, right]))
        sketch.line(edge, area.y, edge, bottom, PENS.fine);
      const height = area.height / block.rows.length;
      block.rows.forEach((row, i) => {
        const y = area.y + i * height;
        if (i > 0) sketch.line(x, y, right, y, PENS.hair);
        for (let index = from; index < to; index++) {
          const box = { x: x + (index - from) * cell.width, y, width: cell.width, height };
          if (index > from) sketch.line(box.x, y, box.x, y + height, PENS.hair);
          this.drawCell(row, side, index, box);
          if (i === 0 && this.serverAt(stretch, index) === side) {
            sketch.dot(box.x + 3.5, y + 3.5, 3, INK.black);
          }
        }
      });
    }
  }

  private drawCell(row: SheetRow, side: Side, index: number, box: Rect): void {
    const { sketch } = this;
    const { x, y, width, height } = box;
    if (index >= (row.sideCells?.[side] ?? row.cells)) {
      sketch.line(x, y + height, x + width, y, PENS.hair);
      sketch.line(x, y, x + width, y + height, PENS.hair);
      return;
    }
    if (index < (row.coloured?.[side] ?? 0)) {
      const ring = { x: x + 1.3, y: y + 1.3, width: width - 2.6, height: height - 2.6 };
      sketch.box(ring, { pen: { width: 1.1, colour: INK.die } }, 3);
    }
    const hint = row.hints?.[side][index] ?? '';
    sketch.text(hint, x + 2, y + 4.5, { ...SMALL, size: 6.5, colour: INK.accent });
  }

  /** The side that serves at a cell, if that is known before play. */
  private serverAt({ block }: BlockStretch, index: number): Side | undefined {
    const [first, letter] = [this.match.known?.first, block.serves?.[index]];
    if (!first || !letter || !block.tossed) return undefined;
    return letter === 'A' ? first : other(first);
  }
}
