import { formatCount } from '../../base/words';
import type { PageSize, Paper } from '../request/request';
import type { Typesetter } from '../type/typesetter';
import { drawBoxcars } from './emblems';
import { PENS, STYLES } from './ink';
import { heightOfAll, Sketch } from './sketch';

export const PAPER_SIZES: Readonly<Record<Paper, PageSize>> = {
  A4: { width: 595.28, height: 841.89 },
  Letter: { width: 612, height: 792 },
};

/** Wide enough for home printers, which cannot print to the edge. */
const MARGIN = { side: 34, top: 30, bottom: 42 };

export type Orientation = 'portrait' | 'landscape';

export interface Page {
  readonly sketch: Sketch;
  /** The chapters that begin on it, for the bookmarks and a programme's contents. */
  readonly chapters: string[];
  readonly numbered: boolean;
}

export interface Masthead {
  readonly title: string;
  /** What kind of sheet this is: "Box scores". */
  readonly chapter: string;
  /** "Dice Tennis · Knockout · 8 teams" */
  readonly detail: string;
}

/** pdfmake holds about 2.5 kB for each piece of text until the last page is done. */
const MOST_TEXTS = 500_000;

/** A forecast is made from a sample, so it must pass the limit by this factor to be believed. */
const FORECAST_MARGIN = 1.1;

/** Further past the limit still, so that what a forecast let through is not refused half drawn. */
const LAYOUT_MARGIN = 1.25;

/** Thrown to stop the layout when a document would use too much memory. `compose` catches it. */
export class Overflow extends Error {}

/** The pages of a document, filled from the top down. */
export class Booklet {
  readonly pages: Page[] = [];
  /** How many pieces of text have been put on them. */
  texts = 0;
  private masthead: Masthead = { title: '', chapter: '', detail: '' };
  /** A chapter that `follow` has announced, and whose heading is yet to be placed. */
  private coming: Masthead | null = null;
  private orientation: Orientation = 'portrait';
  private top = 0;
  private y = 0;

  constructor(
    readonly type: Typesetter,
    readonly paper: Paper,
    private readonly mostTexts = MOST_TEXTS,
  ) {}

  get width(): number {
    return this.size.width - 2 * MARGIN.side;
  }

  /** The height still free on this page. */
  get room(): number {
    const heading = this.coming ? CHAPTER_GAP + CHAPTER_HEAD : 0;
    return this.size.height - MARGIN.bottom - this.y - heading;
  }

  /** The height free on a page that `turn` has just begun. */
  get pageRoom(): number {
    return this.size.height - MARGIN.bottom - MARGIN.top - RUNNING_HEAD;
  }

  private get size(): PageSize {
    return this.sizeOf(this.orientation);
  }

  sizeOf(orientation: Orientation): PageSize {
    const { width, height } = PAPER_SIZES[this.paper];
    return orientation === 'portrait' ? { width, height } : { width: height, height: width };
  }

  /** Another like it, with no pages. */
  blank(): Booklet {
    return new Booklet(this.type, this.paper, this.mostTexts);
  }

  /** An empty sketch as wide as the page's text. */
  sketch(height = 0, width = this.width): Sketch {
    return new Sketch(this.type, width, height);
  }

  /** A page with no masthead or number, to be drawn on from edge to edge. */
  bare(orientation: Orientation, chapter: string | null = null): Sketch {
    this.orientation = orientation;
    return this.addPage(chapter, false);
  }

  /** Begins a chapter on a new page, under the full masthead. */
  open(masthead: Masthead, orientation: Orientation = 'portrait'): void {
    this.masthead = masthead;
    this.orientation = orientation;
    this.addPage(masthead.chapter, true);
    this.head(orientation === 'portrait' ? this.fullHead() : this.runningHead(masthead.detail, 17));
  }

  /** Begins a chapter below the last one, or on a new page if its first block would not fit. */
  follow(masthead: Masthead): void {
    if (this.pages.at(-1)?.numbered && this.orientation === 'portrait') this.coming = masthead;
    else this.open(masthead);
  }

  /** Goes on to a new page of the same chapter. */
  turn(detail = 'continued', size = 12): void {
    this.addPage(null, true);
    this.head(this.runningHead(detail, size));
  }

  /** Turns the page unless this much is free on it, or it is still empty. */
  makeRoom(height: number): void {
    if (this.y !== this.top && height > this.room) this.turn();
  }

  /** Draws a block below what is on the page, without checking that it fits. */
  put(block: Sketch, gap = 0): void {
    this.beginChapter(block.height);
    for (const { kind } of block.marks) if (kind === 'text') this.texts++;
    if (this.texts > LAYOUT_MARGIN * this.mostTexts) throw new Overflow();
    const y = this.y + (this.y === this.top ? 0 : gap);
    this.pages.at(-1)?.sketch.place(block, MARGIN.side, y);
    this.y = y + block.height;
  }

  /** Throws `Overflow` if a forecast of the document's texts is surely past the limit. */
  expect(texts: number): void {
    if (texts > FORECAST_MARGIN * this.mostTexts) throw new Overflow();
  }

  /**
   * Keeps the blocks on one page if a page can hold them. Otherwise they run on, and each later
   * page starts with `continued`. Given `mostKept`, blocks that are taller in all may run on too.
   */
  flow(
    blocks: readonly Sketch[],
    gap = 0,
    continued?: () => Sketch,
    mostKept = this.pageRoom,
  ): void {
    const whole = heightOfAll(blocks);
    const needed = whole <= mostKept ? whole : heightOfAll(blocks.slice(0, 3));
    this.beginChapter(needed);
    this.makeRoom(needed + gap);
    blocks.forEach((block, i) => {
      if (i > 0 && block.height > this.room) {
        this.turn();
        if (continued) this.put(continued());
      }
      this.put(block, i === 0 ? gap : 0);
    });
  }

  /** Adds the footers, now that the number of pages is known. */
  close(): readonly Page[] {
    const last = formatCount(this.pages.length);
    this.pages.forEach(({ sketch, numbered }, i) => {
      if (!numbered) return;
      const y = sketch.height - MARGIN.bottom + 16;
      sketch.text('Boxcars', MARGIN.side, y, { ...STYLES.note, role: 'heading' });
      const number = `Page ${formatCount(i + 1)} of ${last}`;
      sketch.text(number, sketch.width - MARGIN.side, y, { ...STYLES.note, align: 'right' });
    });
    return this.pages;
  }

  private beginChapter(needed: number): void {
    const { coming, room } = this;
    if (!coming) return;
    this.coming = null;
    this.masthead = coming;
    if (needed > room) this.turn(coming.detail);
    this.pages.at(-1)?.chapters.push(coming.chapter);
    const head = this.sketch(CHAPTER_HEAD);
    head.text(coming.chapter.toUpperCase(), 0, 7, { ...STYLES.kicker, size: 15 });
    head.rule(17, PENS.accent);
    this.head(head, CHAPTER_GAP);
  }

  private addPage(chapter: string | null, numbered: boolean): Sketch {
    const sketch = new Sketch(this.type, this.size.width, this.size.height);
    this.pages.push({ sketch, chapters: chapter ? [chapter] : [], numbered });
    this.y = this.top = MARGIN.top;
    return sketch;
  }

  private head(sketch: Sketch, gap = 0): void {
    this.put(sketch, gap);
    this.top = this.y;
  }

  private fullHead(): Sketch {
    const { title, chapter, detail } = this.masthead;
    const head = this.sketch(78);
    const width = head.width - 70;
    head.fit(chapter.toUpperCase(), { x: 0, y: 0, width, height: 12 }, STYLES.kicker);
    head.fit(title, { x: 0, y: 14, width, height: 29 }, STYLES.title);
    head.fit(detail, { x: 0, y: 45, width, height: 11 }, { ...STYLES.note, size: 9.5 });
    drawBoxcars(head, head.width - 26, 29, 24);
    head.rule(62, PENS.bold);
    head.rule(64.5, PENS.hair);
    return head;
  }

  private runningHead(detail: string, size: number): Sketch {
    const { title, chapter } = this.masthead;
    const head = this.sketch(RUNNING_HEAD);
    const half = { x: 0, y: 0, width: head.width / 2 - 6, height: 20 };
    head.fit(title, half, { ...STYLES.title, size });
    const right = { ...half, x: head.width / 2 + 6 };
    head.fit(`${chapter} · ${detail}`, right, { ...STYLES.note, size: 9, align: 'right' });
    head.rule(23, PENS.fine);
    return head;
  }
}

const RUNNING_HEAD = 34;
const CHAPTER_HEAD = 25;
const CHAPTER_GAP = 22;
