import { ok, refuse, type Result } from '../../base/result';
import { TEAM_COLOURS } from '../../teams/team';

/** Shades that suit a team's shirt, for the common names that the palette lacks. */
const COMMON_COLOURS = {
  black: '#1a1a1a',
  white: '#ffffff',
  'grey gray': '#808488',
  'silver lightgrey lightgray': '#bfc3c7',
  'darkgrey darkgray': '#4a4d50',
  'red scarlet': '#d42a2a',
  'darkred cardinal': '#97232c',
  'burgundy claret wine': '#76233f',
  'blue royalblue cobalt': '#2f62d0',
  'darkblue navyblue midnightblue': '#23477e',
  'lightblue skyblue babyblue powderblue': '#5aa7dc',
  'cyan aqua turquoise': '#2bb8c4',
  'green emerald kellygreen': '#2c8f46',
  'darkgreen forestgreen bottlegreen': '#24704a',
  'lightgreen limegreen': '#8cb83a',
  mint: '#8fd6b4',
  olive: '#74762c',
  'yellow lemon': '#f2d230',
  'amber mustard': '#e0a526',
  'violet indigo': '#54399e',
  'lilac lavender': '#b39ddb',
  'magenta fuchsia hotpink': '#cc2f94',
  'coral salmon peach': '#f08670',
  'beige cream ivory': '#efe3c4',
  'tan khaki': '#cdb380',
  'bronze copper rust': '#ad6430',
};

const BY_NAME = new Map([
  ...TEAM_COLOURS.map(({ name, hex }) => [name.toLowerCase(), hex] as const),
  ...Object.entries(COMMON_COLOURS).flatMap(([names, hex]) =>
    names.split(' ').map((name) => [name, hex] as const),
  ),
]);

/** Reads `#23477e`, `23477E`, `#c00`, `rgb(35, 71, 126)` or a common name, as `#rrggbb`. */
export function parseColour(text: string): Result<string> {
  const plain = text.toLowerCase().replace(/[\s.-]/g, '');
  const named = BY_NAME.get(plain);
  if (named) return ok(named);
  if (/^#?[\da-f]{6}$/.test(plain)) return ok(`#${plain.slice(-6)}`);
  if (/^#[\da-f]{3}$/.test(plain)) return ok(plain.replace(/\w/g, '$&$&'));
  const levels = /^rgb\((\d+),(\d+),(\d+)\)$/.exec(plain)?.slice(1).map(Number);
  if (levels?.every((level) => level < 256)) {
    return ok(`#${levels.map((level) => level.toString(16).padStart(2, '0')).join('')}`);
  }
  return refuse(`“${text}” is not a colour, like #23477e or navy.`);
}
