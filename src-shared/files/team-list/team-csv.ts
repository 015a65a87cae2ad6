import type { SportCatalogue } from '../../sports/core/catalogue';
import { makeSetting } from '../../sports/core/settings';
import { makeRating, type Rating } from '../../teams/rating';
import type { Team } from '../../teams/team';
import { makeColumnsCsv, type CsvCell, type CsvColumn } from '../csv/csv';
import { CSV_STYLES, type CsvStyle } from '../csv/csv-style';
import { makeHeading, nameInHeadings } from './headings';

interface ExportedTeam extends Team {
  readonly seed?: number | null;
  readonly region?: string | null;
  readonly group?: string | null;
}

/** A team list that `parseTeamFile` reads back unchanged, whichever sport is chosen. */
export function makeTeamsCsv(
  teams: readonly ExportedTeam[],
  sports: SportCatalogue,
  style: CsvStyle = CSV_STYLES.commas,
): string {
  const ratings = sports.all.map((sport): CsvColumn<ExportedTeam> => [
    `${nameInHeadings(sport, sports)} rating`,
    (team) => ratingCell(team.ratings?.[sport.id], style),
  ]);
  const handicaps = sports.all.flatMap((sport) =>
    sport.handicap.fields.map((field): CsvColumn<ExportedTeam> => [
      makeHeading(sport, field, sports),
      (team) => {
        const value = team.handicaps[sport.id]?.[field.key];
        return value === undefined || typeof value === 'number' ? value : makeSetting(value);
      },
    ]),
  );
  const lettered = letteredSeeds(teams);
  return makeColumnsCsv(
    teams,
    [
      ['name', (team) => team.name],
      ['short', (team) => team.short],
      ['colour', (team) => team.colour],
      ['seed', (team) => lettered.get(team) ?? team.seed],
      ['region', (team) => team.region],
      ['group', (team) => team.group],
      ...ratings,
      ['style', (team) => team.style],
      ...handicaps,
    ],
    style,
  );
}

/** Text keeps its decimal point, and is escaped as a formula if negative. A number does neither. */
function ratingCell(rating: Rating | undefined, { decimalMark }: CsvStyle): CsvCell | undefined {
  if (rating === undefined) return undefined;
  return typeof rating === 'number' && (rating < 0 || decimalMark === ',')
    ? rating
    : makeRating(rating);
}

/** Outside a region a shared seed reads as a tie, so the two of a play-in are "11a" and "11b". */
function letteredSeeds(teams: readonly ExportedTeam[]): Map<ExportedTeam, string> {
  const firsts = new Map<number, ExportedTeam>();
  const lettered = new Map<ExportedTeam, string>();
  for (const team of teams) {
    if (typeof team.seed !== 'number' || team.region) continue;
    const first = firsts.get(team.seed);
    if (first) lettered.set(first, `${team.seed}a`).set(team, `${team.seed}b`);
    else firsts.set(team.seed, team);
  }
  return lettered;
}
