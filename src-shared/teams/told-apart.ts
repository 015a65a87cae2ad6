import type { PerSide } from '../base/side';
import type { Badge } from './team';

type Rgb = readonly [red: number, green: number, blue: number];

/** Colours nearer than this, by `distance`, are taken for each other across a room. */
const ALIKE = 170;
/** The brightness, out of 255, below which a colour counts as dark. */
const DARK = 128;
const SHADES = [0.3, 0.45, 0.6];

/**
 * The two teams of a match, in colours that can be told apart. If theirs are alike, the second gets
 * a lighter or darker shade of its own, which also serves those who cannot tell hues apart.
 */
export function toldApart(teams: PerSide<Badge>): PerSide<Badge> {
  const home = rgbOf(teams.home.colour);
  const own = rgbOf(teams.visitor.colour);
  if (distance(home, own) >= ALIKE) return teams;
  const towards = 0.299 * home[0] + 0.587 * home[1] + 0.114 * home[2] < DARK ? 255 : 0;
  let shade = own;
  for (const share of SHADES) {
    const mixed = (level: number): number => Math.round(level + (towards - level) * share);
    shade = [mixed(own[0]), mixed(own[1]), mixed(own[2])];
    if (distance(home, shade) >= ALIKE) break;
  }
  const colour = `#${shade.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
  return { home: teams.home, visitor: { ...teams.visitor, colour } };
}

function rgbOf(colour: string): Rgb {
  const level = (start: number): number => parseInt(colour.slice(start, start + 2), 16);
  return [level(1), level(3), level(5)];
}

/** Weighted as the eye is: most by green, and least by red. Black to white is 765. */
function distance(a: Rgb, b: Rgb): number {
  return Math.sqrt(2 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 3 * (a[2] - b[2]) ** 2);
}
