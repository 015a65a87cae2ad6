import type { FontRole } from '../type/font-files';

/** Nothing on a sheet depends on colour, and nothing large is filled. */
export const INK = {
  black: '#1d1a17',
  soft: '#5c5650',
  rule: '#a9a39b',
  tint: '#f1eee8',
  accent: '#a32a1e',
  /** Dice of the other colour. It is dark, so that they differ in black and white too. */
  die: '#23477e',
  white: '#ffffff',
} as const;

export interface Pen {
  readonly width: number;
  readonly colour: string;
  readonly dash?: number;
}

export const PENS = {
  hair: { width: 0.4, colour: INK.rule },
  dashed: { width: 0.4, colour: INK.rule, dash: 2.5 },
  fine: { width: 0.6, colour: INK.black },
  bold: { width: 1.3, colour: INK.black },
  accent: { width: 1.3, colour: INK.accent },
} as const satisfies Record<string, Pen>;

export interface TextStyle {
  readonly role: FontRole;
  readonly size: number;
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
}

export const STYLES = {
  title: { role: 'heading', size: 22 },
  heading: { role: 'heading', size: 12 },
  subheading: { role: 'heading', size: 9.5 },
  body: { role: 'text', size: 9.5 },
  strong: { role: 'strong', size: 9.5 },
  note: { role: 'text', size: 8, colour: INK.soft },
  label: { role: 'figures', size: 8.5, colour: INK.soft },
  kicker: { role: 'figures', size: 10, colour: INK.accent },
  figure: { role: 'figures', size: 12 },
} as const satisfies Record<string, TextStyle>;
