import { nameKey, tidyName } from '../library/name';
import { at, ok, refuse, type Result } from '../result';
import type { Applicant, Draw } from './entrant';
import type { Format } from './format';
import { snake } from './layout/seeding';

export const MOST_REGIONS = 16;

interface Seeded {
  /** In seed order. */
  readonly teams: readonly Applicant[];
  readonly draw: Draw | null;
}

/** Puts a field in seed order and, for a knockout, works out its regions and seed lines. */
export function seedField(applicants: readonly Applicant[], format: Format): Result<Seeded> {
  const teams = inSeedOrder(applicants);
  if (format.kind !== 'knockout') return ok({ teams, draw: null });
  const named = regionNames(teams, format.regions);
  if (!named.ok) return named;

  const regions = new Map<string, { index: number; name: string; members: Applicant[] }>();
  const placed: { team: Applicant; region: number; line: number }[] = [];
  const lastLines: number[] = [];
  for (const [place, team] of teams.entries()) {
    const name = at(named.value, place);
    const region = regions.get(nameKey(name)) ?? { index: regions.size, name, members: [] };
    regions.set(nameKey(name), region);
    const shares = (back: number): boolean =>
      typeof team.seed === 'number' && region.members.at(-back)?.seed === team.seed;
    if (shares(2)) {
      const where = name === '' ? '' : ` in ${name}`;
      return refuse(
        `“${team.name}” is the third team with seed ${team.seed}${where}; only two can share a seed, and they meet in a play-in.`,
      );
    }
    const line = (lastLines[region.index] ?? 0) + (shares(1) ? 0 : 1);
    lastLines[region.index] = line;
    region.members.push(team);
    placed.push({ team, region: region.index, line });
  }
  if (regions.size > MOST_REGIONS) {
    return refuse(`The teams name ${regions.size} regions; the most is ${MOST_REGIONS}.`);
  }
  if (regions.size === 1 && lastLines[0] === teams.length) return ok({ teams, draw: null });

  // A list written region by region must not rank all of the first above the best of the second.
  if (teams.every((team) => typeof team.seed !== 'number')) placed.sort((a, b) => a.line - b.line);
  const draw = {
    regions: regions.size > 1 ? [...regions.values()].map(({ name }) => name) : [],
    regionOf: placed.map(({ region }) => region),
    lineOf: placed.map(({ line }) => line),
  };
  return ok({ teams: placed.map(({ team }) => team), draw });
}

/** Teams without a seed fill, in list order, the numbers that nobody has claimed. */
function inSeedOrder(applicants: readonly Applicant[]): Applicant[] {
  const claimed = new Set(applicants.map((team) => team.seed));
  let free = 0;
  const nextFree = (): number => {
    do free++;
    while (claimed.has(free));
    return free;
  };
  return applicants
    .map((team) => ({ team, seed: team.seed ?? nextFree() }))
    .sort((a, b) => a.seed - b.seed)
    .map(({ team }) => team);
}

function regionNames(teams: readonly Applicant[], dealt: readonly string[]): Result<string[]> {
  const own = teams.map((team) => tidyName(team.region ?? ''));
  const lacking = own.indexOf('');
  if (lacking < 0) return ok(own);
  if (own.some((name) => name !== '')) {
    return refuse(`“${at(teams, lacking).name}” has no region; give one to every team or to none.`);
  }
  if (dealt.length === 0) return ok(own);
  // A play-in pair is dealt as one.
  let line = -1;
  return ok(
    teams.map(({ seed }, place) => {
      if (typeof seed !== 'number' || seed !== teams[place - 1]?.seed) line++;
      return tidyName(at(dealt, snake(line, dealt.length)));
    }),
  );
}

/** Whether every region has lines from 1 with no gap, and at most two teams on each. */
export function checkDraw({ regions, regionOf, lineOf }: Draw, teams: number): boolean {
  if (regionOf.length !== teams || lineOf.length !== teams) return false;
  if (regions.length === 1 || regions.length > MOST_REGIONS) return false;
  const lines = Array.from({ length: regions.length || 1 }, (): number[] => []);
  for (const [team, region] of regionOf.entries()) {
    const before = lines[region];
    const line = at(lineOf, team);
    const step = line - (before?.at(-1) ?? 0);
    if (!before || step < 0 || step > 1 || before.at(-2) === line) return false;
    before.push(line);
  }
  return lines.every((region) => region.length > 0);
}
