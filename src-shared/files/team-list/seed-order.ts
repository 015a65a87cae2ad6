import { nameKey } from '../../base/name';
import { listed } from '../../base/words';
import type { ListRemarks } from '../text/remark';
import type { ListedTeam, WrittenTeam } from './listed-team';
import { notASeed } from './seed-cell';

/** Whether the written seeds count over the whole field, or from 1 in each region. */
export type SeedScope = 'overall' | 'regional';

/** One place in the order of seeds: a team, or the two of a play-in. */
type SeedLine = [WrittenTeam, ...WrittenTeam[]];

export function inSeedOrder(
  written: readonly WrittenTeam[],
  found: ListRemarks,
): { teams: ListedTeam[]; seeding: SeedScope } {
  const teams = speltAlike(speltAlike(withRegionsOfSeeds(written, found), 'region'), 'group');
  const regions = [...new Set(teams.map(({ region }) => region))];
  const led = new Set(teams.filter(({ seed }) => seed?.number === 1).map(({ region }) => region));
  const regional = regions.length > 1 && !regions.includes(null) && led.size === regions.length;
  const seeds = regional ? regionalSeeds(teams, regions, found) : overallSeeds(teams, found);
  return {
    teams: seeds.map(([team, seed], index) => ({ ...team, seed, place: index + 1 })),
    seeding: regional ? 'regional' : 'overall',
  };
}

type SeededTeam = readonly [team: WrittenTeam, seed: number | null];

/** "East 1" gives a region, if every seed has one and no column has regions or groups. */
function withRegionsOfSeeds(
  teams: readonly WrittenTeam[],
  found: ListRemarks,
): readonly WrittenTeam[] {
  if (teams.some(({ region, group }) => region !== null || group !== null)) return teams;
  if (teams.every(({ seed }) => seed?.region !== null))
    return teams.map((team) => ({ ...team, region: team.seed?.region ?? null }));
  for (const { row, seed } of teams) {
    if (seed?.region) found.problems.push({ row, text: notASeed(`${seed.region} ${seed.number}`) });
  }
  return teams;
}

/** "East", "east" and "East." are one region or group, under the spelling most used. */
function speltAlike(teams: readonly WrittenTeam[], part: 'region' | 'group'): WrittenTeam[] {
  const keyOf = (name: string): string => nameKey(name.normalize('NFKC')).replace(/\.$/, '');
  const uses = new Map<string, number>();
  const spellings = new Map<string, string>();
  for (const { [part]: name } of teams) {
    if (name === null) continue;
    const count = (uses.get(name) ?? 0) + 1;
    uses.set(name, count);
    const rival = uses.get(spellings.get(keyOf(name)) ?? '') ?? 0;
    if (count > rival) spellings.set(keyOf(name), name);
  }
  return teams.map((team) => {
    const name = team[part];
    return { ...team, [part]: name === null ? null : (spellings.get(keyOf(name)) ?? null) };
  });
}

function numberOf({ seed }: WrittenTeam): number {
  return seed?.number ?? Number.MAX_SAFE_INTEGER;
}

/** In seed order, with ties in list order. Each "11a" shares its line with an "11b". */
function linesOf(teams: readonly WrittenTeam[]): SeedLine[] {
  const lines: SeedLine[] = [];
  const unpaired = new Map<string, SeedLine[]>();
  for (const team of teams.toSorted((a, b) => numberOf(a) - numberOf(b))) {
    const mark = team.seed?.mark;
    const keyOf = (letter: string): string => `${numberOf(team)}${letter} ${team.region}`;
    const lettered = mark === 'a' || mark === 'b';
    const shared = lettered && unpaired.get(keyOf(mark === 'a' ? 'b' : 'a'))?.shift();
    if (shared) {
      shared.push(team);
      continue;
    }
    const line: SeedLine = [team];
    lines.push(line);
    if (lettered) unpaired.set(keyOf(mark), [...(unpaired.get(keyOf(mark)) ?? []), line]);
  }
  return lines;
}

function numbered(lines: readonly SeedLine[]): SeededTeam[] {
  return lines.flatMap((line, index) =>
    line.map((team): SeededTeam => [team, team.seed && index + 1]),
  );
}

function regionalSeeds(
  teams: readonly WrittenTeam[],
  regions: readonly (string | null)[],
  found: ListRemarks,
): SeededTeam[] {
  // Ranks that are marked as tied are no play-in, so each region is numbered afresh.
  const seeds = teams.some(({ seed }) => seed?.mark === 'tie')
    ? regions.flatMap((name) => numbered(linesOf(teams.filter(({ region }) => region === name))))
    : teams.map((team): SeededTeam => [team, team.seed?.number ?? null]);
  const lines = new Map<string, number[]>();
  for (const [{ row, region }, seed] of seeds) {
    if (seed === null) {
      found.problems.push({ row, text: `This team needs a seed in ${region}.` });
      continue;
    }
    const line = `${seed} in ${region}`;
    const rows = lines.get(line) ?? [];
    if (rows.length === 1) {
      const text = `Seed ${line} is shared with row ${listed(rows)}: the two meet in a play-in.`;
      found.warnings.push({ row, text });
    } else if (rows.length > 1) {
      const text = `Duplicate seed: ${line} is also in rows ${listed(rows)}; a play-in is for two.`;
      found.problems.push({ row, text });
    }
    lines.set(line, [...rows, row].slice(0, 2));
  }
  const last = Number.MAX_SAFE_INTEGER;
  return seeds.sort(
    ([a, first], [b, second]) => (first ?? last) - (second ?? last) || a.row - b.row,
  );
}

/** Teams without a seed take the places left free, in the order of the list. */
function overallSeeds(teams: readonly WrittenTeam[], found: ListRemarks): SeededTeam[] {
  const seeded = linesOf(teams.filter(({ seed }) => seed !== null));
  const unseeded = linesOf(teams.filter(({ seed }) => seed === null));
  noteTies(seeded, found);
  const first = unseeded[0]?.[0];
  if (first && seeded.length > 0) {
    const who = unseeded.length > 1 ? 'This and other teams have' : 'This team has';
    const text = `${who} no seed. The seeds left free are given in list order.`;
    found.warnings.push({ row: first.row, text });
  }
  // Seeds beyond the field, such as world rankings, only put the teams in order.
  if (seeded.some(([team]) => numberOf(team) > teams.length))
    return numbered([...seeded, ...unseeded]);
  const order: SeedLine[] = [];
  for (const line of seeded) {
    order.push(...unseeded.splice(0, numberOf(line[0]) - 1 - order.length), line);
  }
  return numbered([...order, ...unseeded]);
}

/** A tie may be a slip, unless it is marked as one or the seeds count within groups. */
function noteTies(lines: readonly SeedLine[], found: ListRemarks): void {
  const rows = new Map<string, number>();
  for (const [{ row, seed, group }] of lines) {
    const key = `${seed?.number} ${group}`;
    const earlier = rows.get(key);
    if (earlier !== undefined && seed?.mark !== 'tie') {
      const text = `Seed ${seed?.number} is also in row ${earlier}. Teams with the same seed keep the order of the list.`;
      found.warnings.push({ row, text });
      return;
    }
    rows.set(key, row);
  }
}
