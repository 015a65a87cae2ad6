import { reasonOf, refuse, type Result } from '../../../src-shared/base/result';
import { INK } from '../../../src-shared/print/draw/ink';
import type { Drawings, DrawnPage } from '../../../src-shared/print/drawings';
import type { PageSize, Paper } from '../../../src-shared/print/request/request';
import { bridge } from '../../state/bridge';
import './print-pages.css';

const SHEETS_CLASS = 'sheets-to-print';

/**
 * Adds the pages to the window as SVG for as long as the system's print dialog needs them.
 * The result is false if the person cancelled.
 */
export async function printPages(drawings: Drawings, paper: Paper): Promise<Result<boolean>> {
  try {
    await loadFonts(drawings);
  } catch (error) {
    return refuse(`A font that comes with Boxcars could not be read: ${reasonOf(error)}`);
  }
  const sheets = document.createElement('div');
  sheets.className = SHEETS_CLASS;
  for (const page of drawings.pages) {
    sheets.appendChild(document.createElement('div')).append(svgOf(page));
  }
  // An earlier job's sheets are still here if its dialog never reported back.
  document.querySelector(`.${SHEETS_CLASS}`)?.remove();
  document.body.append(sheets);
  // The system names the job after the page's title.
  const { title } = document;
  document.title = drawings.title;
  const jobTitle = document.title;
  try {
    return await bridge.ask('window:print', {
      paper,
      landscape: drawings.pages.every(isLandscape),
    });
  } finally {
    sheets.remove();
    if (document.title === jobTitle) document.title = title;
  }
}

function isLandscape({ width, height }: PageSize): boolean {
  return width > height;
}

function familyOf(font: string): string {
  return `sheet-${font}`;
}

async function loadFonts({ fonts }: Drawings): Promise<void> {
  const loaded = new Set([...document.fonts].map(({ family }) => family));
  const missing = Object.entries(fonts).filter(([font]) => !loaded.has(familyOf(font)));
  await Promise.all(
    missing.map(async ([font, { file, weight = 400 }]) => {
      const face = new FontFace(familyOf(font), `url("/fonts/${file}")`, { weight: `${weight}` });
      document.fonts.add(await face.load());
    }),
  );
}

function svgOf(page: DrawnPage): SVGElement {
  const svg = element('svg', {
    viewBox: `0 0 ${page.width} ${page.height}`,
    class: isLandscape(page) ? 'landscape' : 'portrait',
    fill: INK.black,
  });
  for (const { d, fill = 'none', pen } of page.paths) {
    const stroke = { stroke: pen?.colour, 'stroke-width': pen?.width };
    svg.append(element('path', { d, fill, ...stroke, 'stroke-dasharray': pen?.dash }));
  }
  for (const { text, x, y, font, size, colour, backwards } of page.words) {
    const style = { 'font-family': familyOf(font), 'font-size': size, fill: colour };
    const direction = backwards ? { direction: 'rtl', 'text-anchor': 'end' } : {};
    svg.appendChild(element('text', { x, y, ...style, ...direction })).textContent = text;
  }
  return svg;
}

function element(
  tag: 'svg' | 'path' | 'text',
  attributes: Readonly<Record<string, string | number | undefined>>,
): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined) made.setAttribute(name, String(value));
  }
  return made;
}
