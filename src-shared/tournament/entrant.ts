import { z } from 'zod';
import { nameSchema } from '../library/name';
import { teamShape, type Team } from '../library/team';
import { at } from '../result';
import { makeRows } from './rows';

/** A team as it is put forward. A plain `Team` will do. */
export interface Applicant extends Team {
  /** Its region in a knockout. Give one to every team or to none. */
  readonly region?: string | null;
  /**
   * Over the whole field or within its region; list order decides where it is left out.
   * Two teams of a knockout with the same seed and region meet in a play-in.
   */
  readonly seed?: number | null;
}

/** A tournament's own copy of a team. */
export interface Entrant extends Team {
  /** From 1, over the whole field. No two are equal. */
  readonly seed: number;
  /** The seed that a bracket shows: within the region, and shared by a play-in pair. */
  readonly line: number;
  readonly region: string | null;
}

/** Where a knockout's teams stand, when that does not follow from their seeds alone. */
export interface Draw {
  /** In order of their best seeds. Empty when there are only play-ins. */
  readonly regions: readonly string[];
  /** For each team in seed order, its index in `regions` (or 0) and its line from 1. */
  readonly regionOf: readonly number[];
  readonly lineOf: readonly number[];
}

export const drawSchema: z.ZodType<Draw> = z.object({
  regions: z.array(nameSchema),
  regionOf: z.array(z.int().nonnegative()),
  lineOf: z.array(z.int().positive()),
});

export type TeamRow = readonly [
  id: string,
  name: string,
  short: string,
  colour: string,
  handicaps?: Team['handicaps'],
  style?: Team['style'],
];

export const teamRowSchema: z.ZodType<TeamRow> = z.tuple([
  teamShape.id,
  teamShape.name,
  teamShape.short,
  teamShape.colour,
  teamShape.handicaps.optional(),
  teamShape.style.optional(),
]);

export function makeTeams(teams: readonly Team[]): string {
  return makeRows(
    teams.map(({ id, name, short, colour, handicaps, style }): TeamRow => {
      const plain = style === null && Object.keys(handicaps).length === 0;
      return plain ? [id, name, short, colour] : [id, name, short, colour, handicaps, style];
    }),
  );
}

export function entrantFrom(row: TeamRow, index: number, draw: Draw | null): Entrant {
  const [id, name, short, colour, handicaps = {}, style = null] = row;
  const seed = index + 1;
  const line = draw ? at(draw.lineOf, index) : seed;
  const region = draw?.regions[at(draw.regionOf, index)] ?? null;
  return { id, name, short, colour, handicaps, style, seed, line, region };
}
