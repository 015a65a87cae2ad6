import type { Side } from '../../../src-shared/base/side';
import type { Option } from '../../ui/option';

export interface Target {
  /** The favourite's chance, or `typed` for the percentage below. */
  readonly share: number | 'typed';
  readonly percent: number;
}

export const EVEN: Target = { share: 1 / 2, percent: 70 };

export const SHARES: readonly Option<Target['share']>[] = [
  { value: 1 / 2, label: 'Even' },
  { value: 3 / 5, label: '3 in 5' },
  { value: 2 / 3, label: '2 in 3' },
  { value: 3 / 4, label: '3 in 4' },
  { value: 9 / 10, label: '9 in 10' },
  { value: 'typed', label: 'Other' },
];

export function homeChanceOf({ share, percent }: Target, favourite: Side): number {
  const chance = share === 'typed' ? percent / 100 : share;
  return favourite === 'home' ? chance : 1 - chance;
}

/** The miss in percentage points: "0.4% off target". */
export function describeMiss(miss: number): string {
  const points = miss * 100;
  if (points < 1e-7) return 'exactly on target';
  if (points < 0.01) return 'under 0.01% off target';
  return `${points.toFixed(points < 0.095 ? 2 : 1)}% off target`;
}
