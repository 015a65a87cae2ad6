import { loadFont } from '../../../src-main/cli/pdf';
import { unwrap } from '../../../src-shared/base/result';
import { compose } from '../../../src-shared/print/compose';
import { Booklet } from '../../../src-shared/print/draw/booklet';
import type { Rect, Sketch } from '../../../src-shared/print/draw/sketch';
import type { Paper, PrintSubject, SheetKind } from '../../../src-shared/print/request/request';
import { Fonts } from '../../../src-shared/print/type/fonts';
import { Typesetter } from '../../../src-shared/print/type/typesetter';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';

const type = new Typesetter(await Fonts.open(loadFont, []));

/** The pages as they are drawn, for what the text of a PDF cannot show: boxes, dice and cuts. */
export function drawn(sheet: SheetKind, subject: PrintSubject, paper: Paper = 'A4') {
  const booklet = new Booklet(type, paper);
  unwrap(compose(booklet, { sheet, subject, paper, now: 0 }, BUILT_IN_SPORTS, () => {}));
  return booklet.pages.map(({ sketch }) => sketch);
}

export function textsOn({ marks }: Sketch) {
  return marks.filter((mark) => mark.kind === 'text');
}

export function boxesOn({ marks }: Sketch) {
  return marks.filter((mark) => mark.kind === 'box');
}

/** A bracket's cards and its champion: the areas that are marked to be kept whole. */
export function cardsOn(page: Sketch): Rect[] {
  return boxesOn(page).filter(({ pen, fill }) => !pen && !fill);
}
