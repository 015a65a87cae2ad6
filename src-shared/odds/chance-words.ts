import type { PerSide } from '../base/side';
import { formatChance } from '../base/words';
import type { Chances } from '../match/chances';

/** `draw` is left out where there is no chance of one. */
export type ShownChances = PerSide<string> & { readonly draw?: string };

/** Two chances always add up to 100. Three are each rounded to the nearest, so they may not. */
export function formatChances({ home, draw, visitor }: Chances, digits = 0): ShownChances {
  const scale = 100 * 10 ** digits;
  const round = (chance: number): number =>
    Math.min(chance, 1 - chance) * scale <= 1 ? chance : Math.round(chance * scale) / scale;
  const shown = (chance: number): string => formatChance(chance, digits);
  if (draw === 0) return { home: shown(round(home)), visitor: shown(1 - round(home)) };
  return { home: shown(home), draw: shown(draw), visitor: shown(visitor) };
}

/** "Owls 38%, draw 24%, Bears 38%" */
export function describeChances(
  { home, draw, visitor }: ShownChances,
  names: PerSide<string>,
): string {
  return `${names.home} ${home}, ${draw ? `draw ${draw}, ` : ''}${names.visitor} ${visitor}`;
}

/** A number with a true minus sign, and never "−0.0". */
export function formatSigned(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}
