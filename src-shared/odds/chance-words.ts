import type { PerSide } from '../side';
import { formatChance } from '../words';

/** Both sides' chances from Home's, rounded once so that they add up to 100. */
export function formatChances(home: number, digits = 0): PerSide<string> {
  const scale = 100 * 10 ** digits;
  const extreme = Math.min(home, 1 - home) * scale <= 1;
  const rounded = extreme ? home : Math.round(home * scale) / scale;
  return { home: formatChance(rounded, digits), visitor: formatChance(1 - rounded, digits) };
}

/** A number with a true minus sign, and never "−0.0". */
export function formatSigned(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}
