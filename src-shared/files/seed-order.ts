import { nameKey } from '../library/name';
import { listed } from '../words';
import type { WrittenTeam } from './listed-team';
import type { Findings } from './remark';

/** Whether the written seeds count over the whole field, or from 1 in each region. */
export type Seeding = 'overall' | 'regional';

export function inSeedOrder(
  written: readonly WrittenTeam[],
  found: Findings,
): { teams: WrittenTeam[]; seeding: Seeding } {
  const teams = withRegionsSpeltAlike(written);
  const regions = [...new Set(teams.map(({ region }) => region))];
  const led = new Set(teams.filter(({ seed }) => seed === 1).map(({ region }) => region));
  const regional = regions.length > 1 && !regions.includes(null) && led.size === regions.length;
  checkSeeds(teams, regional, found);
  if (!regional) return { teams: overallOrder(teams, found), seeding: 'overall' };
  return { teams: teams.toSorted(bySeed), seeding: 'regional' };
}

function bySeed(a: WrittenTeam, b: WrittenTeam): number {
  return (a.seed ?? Number.MAX_SAFE_INTEGER) - (b.seed ?? Number.MAX_SAFE_INTEGER);
}

/** "East", "east" and "East." are one region, under the spelling most used. */
function withRegionsSpeltAlike(teams: readonly WrittenTeam[]): WrittenTeam[] {
  const keyOf = (region: string): string => nameKey(region.normalize('NFKC')).replace(/\.$/, '');
  const uses = new Map<string, number>();
  const spellings = new Map<string, string>();
  for (const { region } of teams) {
    if (region === null) continue;
    const count = (uses.get(region) ?? 0) + 1;
    uses.set(region, count);
    const rival = uses.get(spellings.get(keyOf(region)) ?? '') ?? 0;
    if (count > rival) spellings.set(keyOf(region), region);
  }
  return teams.map((team) => ({
    ...team,
    region: team.region === null ? null : (spellings.get(keyOf(team.region)) ?? null),
  }));
}

function checkSeeds(teams: readonly WrittenTeam[], regional: boolean, found: Findings): void {
  const lines = new Map<string, number[]>();
  for (const { row, seed, region } of teams) {
    if (seed === null) {
      if (regional) found.problems.push({ row, text: `This team needs a seed in ${region}.` });
      continue;
    }
    const line = regional ? `${seed} in ${region}` : String(seed);
    const rows = lines.get(line) ?? [];
    if (regional && rows.length === 1) {
      const text = `Seed ${line} is shared with row ${listed(rows)}: the two meet in a play-in.`;
      found.warnings.push({ row, text });
    } else if (rows.length > 0) {
      const where = regional ? `rows ${listed(rows)}; a play-in is for two` : `row ${rows[0]}`;
      found.problems.push({ row, text: `Duplicate seed: ${line} is also in ${where}.` });
    }
    lines.set(line, [...rows, row].slice(0, 2));
  }
}

/** Teams without a seed take the places left free, in the order of the list. */
function overallOrder(teams: readonly WrittenTeam[], found: Findings): WrittenTeam[] {
  const seeded = teams.filter(({ seed }) => seed !== null).sort(bySeed);
  const unseeded = teams.filter(({ seed }) => seed === null);
  const [first] = unseeded;
  if (first && seeded.length > 0) {
    const who = unseeded.length > 1 ? 'This and other teams have' : 'This team has';
    const text = `${who} no seed. The seeds left free are given in list order.`;
    found.warnings.push({ row: first.row, text });
  }
  // Seeds beyond the field, such as world rankings, only put the teams in order.
  if (seeded.some(({ seed }) => (seed ?? 0) > teams.length)) return [...seeded, ...unseeded];
  const order: WrittenTeam[] = [];
  for (const team of seeded) {
    order.push(...unseeded.splice(0, (team.seed ?? 0) - 1 - order.length), team);
  }
  return [...order, ...unseeded];
}
