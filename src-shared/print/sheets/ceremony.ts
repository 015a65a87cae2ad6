import type { Booklet, Orientation } from '../draw/booklet';
import { drawBoxcars, drawStar } from '../draw/emblems';
import { INK, PENS, type Style } from '../draw/ink';
import type { Sketch } from '../draw/sketch';

/** The pages that are for show: a programme's cover, and a champion's certificate. */

export interface Occasion {
  readonly name: string;
  readonly sport: string;
  /** "Knockout · 8 teams" */
  readonly detail: string;
  readonly date: string;
}

export interface Honour {
  readonly champion: string;
  readonly colour: string;
  /** How it was won, a line each. */
  readonly deeds: readonly string[];
}

const KICKER: Style = { voice: 'figures', size: 20, colour: INK.accent };
const SOFT: Style = { voice: 'text', size: 14, colour: INK.soft };

export function addCover(booklet: Booklet, occasion: Occasion): void {
  const page = framedPage(booklet, 'portrait', null);
  const middle = page.height / 2;
  drawBoxcars(page, page.width / 2, middle - 205, 96);
  centred(page, 'PROGRAMME', middle - 112, 24, KICKER);
  centred(page, occasion.name, middle - 80, 140, { voice: 'heading', size: 48 });
  drawFlourish(page, middle + 82);
  centred(page, occasion.sport, middle + 108, 26, { voice: 'heading', size: 20 });
  centred(page, occasion.detail, middle + 138, 36, SOFT);
  centred(page, occasion.date, page.height - 100, 18, SOFT);
}

export function addCertificate(booklet: Booklet, occasion: Occasion, honour: Honour): void {
  const page = framedPage(booklet, 'landscape', 'Champion');
  const centre = page.width / 2;
  drawBoxcars(page, centre, 100, 46);
  centred(page, 'CHAMPION', 140, 34, { ...KICKER, size: 32 });
  centred(page, honour.champion, 182, 92, { voice: 'heading', size: 60 });
  page.line(centre - 60, 284, centre + 60, 284, { width: 3, colour: honour.colour });
  centred(page, 'winner of', 298, 18, SOFT);
  centred(page, occasion.name, 320, 42, { voice: 'heading', size: 26 });
  centred(page, `${occasion.sport} · ${occasion.detail}`, 364, 18, SOFT);
  honour.deeds.forEach((deed, i) =>
    centred(page, deed, 396 + i * 19, 17, { voice: 'text', size: 13 }),
  );

  const line = page.height - 88;
  const small = { ...SOFT, size: 10, align: 'centre' } as const;
  [-1, 1].forEach((side) =>
    page.line(centre + side * 90, line, centre + side * 290, line, PENS.fine),
  );
  page.text(occasion.date, centre - 190, line - 11, { voice: 'text', size: 13, align: 'centre' });
  page.text('Date', centre - 190, line + 11, small);
  page.text('Organiser', centre + 190, line + 11, small);
  for (const [radius, pen] of [
    [34, PENS.accent],
    [30, PENS.hair],
  ] as const) {
    const seal = {
      x: centre - radius,
      y: line - 6 - radius,
      width: 2 * radius,
      height: 2 * radius,
    };
    page.box(seal, { pen }, radius);
  }
  drawStar(page, centre, line - 6, 22);
}

function framedPage(booklet: Booklet, orientation: Orientation, chapter: string | null): Sketch {
  const page = booklet.bare(orientation, chapter);
  const { width, height } = page;
  for (const [inset, pen] of [
    [28, PENS.bold],
    [33, PENS.hair],
  ] as const) {
    page.box(
      { x: inset, y: inset, width: width - 2 * inset, height: height - 2 * inset },
      { pen },
      42 - inset,
    );
  }
  for (const x of [48, width - 48])
    for (const y of [48, height - 48]) page.dot(x, y, 7, INK.accent);
  return page;
}

function centred(page: Sketch, text: string, y: number, height: number, style: Style): void {
  page.fit(text, { x: 70, y, width: page.width - 140, height }, { ...style, align: 'centre' });
}

function drawFlourish(page: Sketch, y: number): void {
  const centre = page.width / 2;
  for (const side of [-1, 1]) page.line(centre + side * 18, y, centre + side * 120, y, PENS.fine);
  drawStar(page, centre, y, 9);
}
