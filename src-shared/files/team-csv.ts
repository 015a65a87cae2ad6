import type { Team } from '../library/team';
import { SPORTS } from '../sports/list';
import { makeSetting } from '../sports/settings';
import { makeHeading } from './columns';
import { makeCsv, type CsvCell } from './csv';

type Exported = Team & { readonly seed?: number | null; readonly region?: string | null };
type CsvColumn = readonly [heading: string, cellOf: (team: Exported) => CsvCell | undefined];

/** A team list that `parseTeamFile` reads back unchanged, whichever sport is chosen. */
export function makeTeamsCsv(teams: readonly Exported[]): string {
  const handicaps = SPORTS.flatMap((sport) =>
    sport.handicap.fields.map((field): CsvColumn => [
      makeHeading(sport, field),
      (team) => {
        const value = team.handicaps[sport.id]?.[field.key];
        return value === undefined || typeof value === 'number' ? value : makeSetting(value);
      },
    ]),
  );
  const optional: CsvColumn[] = [
    ['seed', (team) => team.seed],
    ['region', (team) => team.region],
    ['style', (team) => team.style],
    ...handicaps,
  ];
  const columns: CsvColumn[] = [
    ['name', (team) => team.name],
    ['short', (team) => team.short],
    ['colour', (team) => team.colour],
    ...optional.filter(([, cellOf]) => teams.some((team) => (cellOf(team) ?? null) !== null)),
  ];
  return makeCsv([
    columns.map(([heading]) => heading),
    ...teams.map((team) => columns.map(([, cellOf]) => cellOf(team) ?? null)),
  ]);
}
