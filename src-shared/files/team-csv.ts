import type { Team } from '../library/team';
import { SPORTS } from '../sports/list';
import { makeSetting } from '../sports/settings';
import { makeHeading } from './columns';
import { makeColumnsCsv, type CsvColumn } from './csv';

type Exported = Team & { readonly seed?: number | null; readonly region?: string | null };

/** A team list that `parseTeamFile` reads back unchanged, whichever sport is chosen. */
export function makeTeamsCsv(teams: readonly Exported[]): string {
  const handicaps = SPORTS.flatMap((sport) =>
    sport.handicap.fields.map((field): CsvColumn<Exported> => [
      makeHeading(sport, field),
      (team) => {
        const value = team.handicaps[sport.id]?.[field.key];
        return value === undefined || typeof value === 'number' ? value : makeSetting(value);
      },
    ]),
  );
  return makeColumnsCsv(teams, [
    ['name', (team) => team.name],
    ['short', (team) => team.short],
    ['colour', (team) => team.colour],
    ['seed', (team) => team.seed],
    ['region', (team) => team.region],
    ['style', (team) => team.style],
    ...handicaps,
  ]);
}
