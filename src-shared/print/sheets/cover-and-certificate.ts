import { formatCount } from '../../base/words';
import type { Booklet, Orientation } from '../draw/booklet';
import { drawBoxcars, drawStar } from '../draw/emblems';
import { INK, PENS, type TextStyle } from '../draw/ink';
import type { Sketch } from '../draw/sketch';

/** The pages that are for show: a programme's cover, and a champion's certificate. */

export interface TournamentHeading {
  readonly name: string;
  readonly sport: string;
  /** "Knockout · 8 teams" */
  readonly detail: string;
  readonly date: string;
}

export interface TitleStory {
  readonly champion: string;
  readonly colour: string;
  /** The lines that say how the title was won. */
  readonly lines: readonly string[];
}

const KICKER: TextStyle = { role: 'figures', size: 20, colour: INK.accent };
const SOFT: TextStyle = { role: 'text', size: 14, colour: INK.soft };

/** Returns what adds the contents to the cover, once the other pages are there. */
export function addCover(booklet: Booklet, heading: TournamentHeading): () => void {
  const page = framedPage(booklet, 'portrait', null);
  const middle = page.height / 2 - 70;
  drawBoxcars(page, page.width / 2, middle - 200, 96);
  centred(page, 'PROGRAMME', middle - 118, 24, KICKER);
  centred(page, heading.name, middle - 86, 130, { role: 'heading', size: 48 });
  drawFlourish(page, middle + 62);
  centred(page, heading.sport, middle + 84, 26, { role: 'heading', size: 20 });
  centred(page, heading.detail, middle + 112, 32, SOFT);
  centred(page, heading.date, page.height - 80, 18, SOFT);
  return () => drawContents(page, booklet, middle + 178);
}

function drawContents(page: Sketch, { pages }: Booklet, top: number): void {
  const [left, right] = [page.width / 2 - 120, page.width / 2 + 120];
  const entries = pages.flatMap(({ chapters }, i) =>
    chapters.map((name) => [name, i + 1] as const),
  );
  entries.forEach(([name, number], i) => {
    const y = top + i * 22;
    const from = page.text(name, left, y, { role: 'heading', size: 12 }, number);
    const style = { ...KICKER, size: 14, align: 'right' } as const;
    const to = page.text(formatCount(number), right, y, style, number);
    page.line(left + from + 6, y + 4, right - to - 6, y + 4, PENS.dashed);
  });
}

export function addCertificate(
  booklet: Booklet,
  heading: TournamentHeading,
  story: TitleStory,
): void {
  const page = framedPage(booklet, 'landscape', 'Champion');
  const centre = page.width / 2;
  drawBoxcars(page, centre, 100, 46);
  centred(page, 'CHAMPION', 140, 34, { ...KICKER, size: 32 });
  centred(page, story.champion, 182, 92, { role: 'heading', size: 60 });
  page.line(centre - 60, 284, centre + 60, 284, { width: 3, colour: story.colour });
  centred(page, 'winner of', 298, 18, SOFT);
  centred(page, heading.name, 320, 42, { role: 'heading', size: 26 });
  centred(page, `${heading.sport} · ${heading.detail}`, 364, 18, SOFT);
  story.lines.forEach((text, i) =>
    centred(page, text, 396 + i * 19, 17, { role: 'text', size: 13 }),
  );

  const line = page.height - 88;
  const small = { ...SOFT, size: 10, align: 'centre' } as const;
  [-1, 1].forEach((side) =>
    page.line(centre + side * 90, line, centre + side * 290, line, PENS.fine),
  );
  page.text(heading.date, centre - 190, line - 11, { role: 'text', size: 13, align: 'centre' });
  page.text('Date', centre - 190, line + 11, small);
  page.text('Organiser', centre + 190, line + 11, small);
  for (const [radius, pen] of [
    [34, PENS.accent],
    [30, PENS.hair],
  ] as const) {
    const ring = {
      x: centre - radius,
      y: line - 6 - radius,
      width: 2 * radius,
      height: 2 * radius,
    };
    page.box(ring, { pen }, radius);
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

function centred(page: Sketch, text: string, y: number, height: number, style: TextStyle): void {
  page.fit(text, { x: 70, y, width: page.width - 140, height }, { ...style, align: 'centre' });
}

function drawFlourish(page: Sketch, y: number): void {
  const centre = page.width / 2;
  for (const side of [-1, 1]) page.line(centre + side * 18, y, centre + side * 120, y, PENS.fine);
  drawStar(page, centre, y, 9);
}
