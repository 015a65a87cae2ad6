import type { LabelledOption } from '../core/sport';
import type { Stroke } from './tables';

/** How often each stroke is hit hard; null takes whichever wins more points. */
export type Habit = Readonly<Record<Stroke, number>> | null;

export const STYLES: readonly (LabelledOption & { readonly habit: Habit })[] = [
  {
    id: 'best',
    label: 'Best',
    hint: 'Always makes the choice that wins the most points.',
    habit: null,
  },
  {
    id: 'club',
    label: 'Club',
    hint: 'Hard first serve, soft second, and half its shots hard.',
    habit: { 'first-serve': 1, 'second-serve': 0, shot: 0.5 },
  },
  {
    id: 'steady',
    label: 'Steady',
    hint: 'Always soft.',
    habit: { 'first-serve': 0, 'second-serve': 0, shot: 0 },
  },
];
