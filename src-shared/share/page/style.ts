import headingsExtended from '@fontsource-variable/bitter/files/bitter-latin-ext-wght-normal.woff2?inline';
import headings from '@fontsource-variable/bitter/files/bitter-latin-wght-normal.woff2?inline';
import textExtended from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-ext-wght-normal.woff2?inline';
import text from '@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?inline';
import figures from '@fontsource/barlow-condensed/files/barlow-condensed-latin-600-normal.woff2?inline';
import { styleElement, type Markup } from './markup';
import bracket from './styles/bracket.css?raw';
import page from './styles/page.css?raw';
import results from './styles/results.css?raw';

/** Latin letters beyond those of western Europe, such as the ł of Wisła. */
const EXTENDED = { range: 'U+100-2BA,U+1E00-1E9F', letters: /[\u0100-\u02ba\u1e00-\u1e9f]/ };

/** The style sheet, with the app's fonts inside it. Other scripts use the reader's own fonts. */
export function styleFor(body: string): Markup {
  const face = (family: string, url: string, more = ''): string =>
    `@font-face{font-family:${family};font-weight:100 900;src:url(${url})${more}}`;
  const range = `;unicode-range:${EXTENDED.range}`;
  const faces = [face('Text', text), face('Headings', headings), face('Figures', figures)];
  if (EXTENDED.letters.test(body)) {
    faces.push(face('Text', textExtended, range), face('Headings', headingsExtended, range));
  }
  return styleElement([page, bracket, results, ...faces].join('\n'));
}
