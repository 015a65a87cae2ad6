import { isolated } from '../../../../src-shared/base/text-direction';
import type { Box } from '../../bracket/viewport';

const COLOURS = [
  'paper',
  'card',
  'sunken',
  'ink',
  'ink-soft',
  'line',
  'line-strong',
  'accent',
  'board',
  'on-board',
  'on-board-soft',
  'lamp',
] as const;
type Palette = Readonly<Record<(typeof COLOURS)[number], string>>;

const FAMILIES = ['font', 'font-display', 'font-score'] as const;

export interface Lettering {
  readonly family?: (typeof FAMILIES)[number];
  readonly size: number;
  readonly weight?: number;
  readonly colour: string;
  readonly align?: 'left' | 'center' | 'right';
}

/** Text that is too long shrinks to this share of its size before it is cut short. */
const LEAST_SHRINK = 0.8;
const graphemes = new Intl.Segmenter();

/** Draws on a canvas in the window's own fonts, and in the colours of its present theme. */
export class Painter {
  readonly colours: Palette;
  readonly #style = getComputedStyle(document.documentElement);

  constructor(readonly context: OffscreenCanvasRenderingContext2D) {
    // A token holds both themes' colours, and only an element can choose between them.
    const probe = document.body.appendChild(document.createElement('span'));
    const resolved = COLOURS.map((name) => {
      probe.style.color = `var(--${name})`;
      return [name, getComputedStyle(probe).color];
    });
    probe.remove();
    this.colours = Object.fromEntries(resolved) as Palette;
    context.textBaseline = 'middle';
  }

  /** A canvas does not wait for fonts, and each script has a file of its own. */
  async loadFonts(text: string): Promise<void> {
    const fonts = FAMILIES.map((family) => this.#font({ family, size: 16, weight: 600 }));
    await Promise.all(fonts.map((font) => document.fonts.load(font, `A${text}`)));
  }

  fill({ x, y, width, height }: Box, colour: string, radius = 0): void {
    this.context.fillStyle = colour;
    this.context.beginPath();
    this.context.roundRect(x, y, width, height, radius);
    this.context.fill();
  }

  stroke(path: string | Path2D, colour: string, width: number): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.stroke(new Path2D(path));
  }

  /** Fills a rounded box, lets `inside` draw within it, and outlines it. */
  frame(box: Box, fill: string, edge: string, inside?: () => void, edgeWidth = 1): void {
    const outline = new Path2D();
    outline.roundRect(box.x, box.y, box.width, box.height, 6);
    this.context.save();
    this.context.clip(outline);
    this.fill(box, fill);
    inside?.();
    this.context.restore();
    this.stroke(outline, edge, edgeWidth);
  }

  widthOf(text: string, lettering: Omit<Lettering, 'colour'>): number {
    this.context.font = this.#font(lettering);
    return this.context.measureText(text).width;
  }

  /** One line, in the middle of a box's height, and no wider than the box. */
  text(text: string, { x, y, width, height }: Box, lettering: Lettering): void {
    const { colour, align = 'left' } = lettering;
    const share = Math.min(1, width / (this.widthOf(text, lettering) + 1));
    const fitted = { ...lettering, size: lettering.size * Math.max(LEAST_SHRINK, share) };
    const letters = Array.from(graphemes.segment(text), ({ segment }) => segment);
    let shown = text;
    while (this.widthOf(shown, fitted) > width && letters.pop()) {
      shown = `${letters.join('').trimEnd()}…`;
    }
    Object.assign(this.context, { fillStyle: colour, textAlign: align });
    const anchor = x + { left: 0, center: width / 2, right: width }[align];
    this.context.fillText(isolated(shown), anchor, y + height / 2 + 1);
  }

  #font({ family = 'font', size, weight = 400 }: Omit<Lettering, 'colour'>): string {
    return `${weight} ${size}px ${this.#style.getPropertyValue(`--${family}`)}`;
  }
}
