import { z } from 'zod';
import { baseball } from './baseball/sport';
import { collegeBasketball } from './college-basketball/sport';
import { collegeFootball, proFootball } from './football/sport';
import { proBasketball } from './pro-basketball/sport';
import type { Sport } from './sport';
import { tennis } from './tennis/tennis';

/** The only place that names the sports. The first is the default. */
export const SPORTS: readonly Sport[] = [
  collegeBasketball,
  tennis,
  proBasketball,
  collegeFootball,
  proFootball,
  baseball,
];

export function findSport(id: string): Sport | undefined {
  return SPORTS.find((sport) => sport.id === id);
}

/** For an id that has passed `sportIdSchema`. */
export function sportById(id: string): Sport {
  const sport = findSport(id);
  if (!sport) throw new Error(`There is no sport called “${id}”.`);
  return sport;
}

export const sportIdSchema = z.string().refine(findSport, 'This version has no such sport.');
