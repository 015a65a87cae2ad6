import { z } from 'zod';

export const SIDES = ['home', 'visitor'] as const;
export type Side = (typeof SIDES)[number];
export type PerSide<T> = { readonly home: T; readonly visitor: T };

export const SIDE_LABELS: PerSide<string> = { home: 'Home', visitor: 'Visitors' };

export function other(side: Side): Side {
  return side === 'home' ? 'visitor' : 'home';
}

export function perSide<T>(make: (side: Side) => T): PerSide<T> {
  return { home: make('home'), visitor: make('visitor') };
}

export function withSide<T>(pair: PerSide<T>, side: Side, value: T): PerSide<T> {
  return side === 'home'
    ? { home: value, visitor: pair.visitor }
    : { home: pair.home, visitor: value };
}

export function swapped<T>(pair: PerSide<T>): PerSide<T> {
  return { home: pair.visitor, visitor: pair.home };
}

/** The side with more, or null when they are level. */
export function leader(counts: PerSide<number>): Side | null {
  if (counts.home === counts.visitor) return null;
  return counts.home > counts.visitor ? 'home' : 'visitor';
}

export const sideSchema = z.enum(SIDES);

export function perSideSchema<T>(schema: z.ZodType<T>): z.ZodType<PerSide<T>> {
  return z.object({ home: schema, visitor: schema });
}
