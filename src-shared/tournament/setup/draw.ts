import { at } from '../../base/arrays';
import { nameKey, tidyName } from '../../base/name';
import { ok, refuse, type Result } from '../../base/result';
import { listed } from '../../base/words';
import type { Applicant, Entrant } from './entrant';
import type { Format } from './format';
import { hasGroups, namedGroups } from './groups';
import { snake } from './seeding';

export const MOST_REGIONS = 16;

/**
 * Makes the entrants of a new tournament: in seed order, each with its key and, in a knockout,
 * its region and seed line, or in a league any group that it names.
 */
export function seedField(applicants: readonly Applicant[], format: Format): Result<Entrant[]> {
  const ranked = inSeedOrder(applicants);
  if (format.kind !== 'knockout') return ok(tableEntrants(ranked, format));
  const teams = seedsOnlyRank(ranked) ? ranked.map((team) => ({ ...team, seed: null })) : ranked;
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

  // A list written region by region must not rank all of the first above the best of the second.
  if (teams.every((team) => typeof team.seed !== 'number')) placed.sort((a, b) => a.line - b.line);
  const names = regions.size > 1 ? [...regions.values()].map(({ name }) => name) : [];
  return ok(
    placed.map(({ team, region, line }, place) =>
      entrantAt(place, team, line, names[region] ?? null),
    ),
  );
}

function tableEntrants(teams: readonly Applicant[], format: Format): Entrant[] {
  const groups = new Map(
    (hasGroups(format) ? namedGroups(teams) : []).flatMap(({ name, members }) =>
      members.map((team) => [team, name] as const),
    ),
  );
  return teams.map((team, place) => {
    const entrant = entrantAt(place, team, place + 1, null);
    const group = groups.get(team);
    return group === undefined ? entrant : { ...entrant, group };
  });
}

/** Whether teams in seed order have the seeds of several regions, but not the regions: 1, 1, 1, 1, 2… */
function seedsOnlyRank(teams: readonly Applicant[]): boolean {
  return (
    teams.some(({ seed }, place) => typeof seed === 'number' && seed === teams[place + 2]?.seed) &&
    teams.every(({ region }) => tidyName(region ?? '') === '')
  );
}

/** The first keys are given in seed order, from 0. Nothing may rely on that afterwards. */
function entrantAt(place: number, team: Applicant, line: number, region: string | null): Entrant {
  const { id, short, colour, handicaps, style, ratings } = team;
  const name = tidyName(team.name);
  const entrant = {
    id,
    name,
    short,
    colour,
    handicaps,
    style,
    key: place,
    seed: place + 1,
    line,
    region,
  };
  return ratings ? { ...entrant, ratings } : entrant;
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

/** The regions of entrants given in seed order, best seed first. Empty if they have none. */
export function regionsOf(entrants: readonly Entrant[]): string[] {
  const regions = new Set<string>();
  for (const { region } of entrants) if (region !== null) regions.add(region);
  return [...regions];
}

/** Why a knockout's chosen order of regions does not suit its entrants, if it does not. */
export function regionOrderFault(format: Format, entrants: readonly Entrant[]): string | null {
  const { kind, regionOrder = [] } = format;
  if (kind !== 'knockout' || regionOrder.length === 0) return null;
  const regions = regionsOf(entrants);
  if (regions.length === 0) return 'There are no regions to put in order.';
  const unplaced = new Map(regions.map((name) => [nameKey(name), name]));
  for (const name of regionOrder) {
    if (unplaced.delete(nameKey(name))) continue;
    return regions.some((region) => nameKey(region) === nameKey(name))
      ? `The region “${name}” is named twice.`
      : `There is no region called “${name}”. The regions are ${listed(regions)}.`;
  }
  if (unplaced.size === 0) return null;
  return `The order of the regions leaves out ${listed([...unplaced.values()])}.`;
}

/**
 * Whether entrants, given in seed order, have regions and seed lines that a format can lay out.
 * In a knockout, each region has lines from 1 with no gap, and at most two entrants on each.
 */
export function linesFit(entrants: readonly Entrant[], format: Format): boolean {
  if (format.kind !== 'knockout') {
    return entrants.every(({ seed, line, region }) => line === seed && region === null);
  }
  const lines = new Map<string | null, number[]>();
  for (const { line, region } of entrants) {
    const before = lines.get(region) ?? [];
    const step = line - (before.at(-1) ?? 0);
    if (line < 1 || step < 0 || step > 1 || before.at(-2) === line) return false;
    before.push(line);
    lines.set(region, before);
  }
  return lines.has(null) ? lines.size === 1 : lines.size > 1 && lines.size <= MOST_REGIONS;
}
