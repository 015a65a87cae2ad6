/** The share of matches that the lower seed is expected to win. */

/** The higher seed's chance, by the gap in seeds. */
type ChanceAt = (gap: number) => number;

/** A larger knockout is approximated by halving its field until it has no more teams than this. */
export const EXACT_FIELD = 128;

export function knockoutUpsetRate(field: number, chanceAt: ChanceAt): number {
  const scale = 2 ** Math.max(0, Math.ceil(Math.log2(field / EXACT_FIELD)));
  const teams = Math.max(2, Math.round(field / scale));
  const chances = Array.from({ length: teams }, (_, gap) => chanceAt(gap * scale));
  const alive = new Float64Array(teams).fill(1);
  const lines = Array.from({ length: teams }, (_, seed) => [seed]);
  let upsets = 0;
  // Under standard seeding, the best line of each round meets the worst, and so on inwards.
  for (let size = 2 ** Math.ceil(Math.log2(teams)); size > 1; size /= 2) {
    const wins = new Float64Array(teams);
    for (const [line, upper] of lines.slice(0, size / 2).entries()) {
      const lower = lines[size - 1 - line];
      if (!lower) continue;
      for (const a of upper) {
        for (const b of lower) {
          const chanceToMeet = (alive[a] ?? 0) * (alive[b] ?? 0);
          const upset = chanceToMeet * (1 - (chances[Math.abs(a - b)] ?? 0));
          const [favourite, underdog] = a < b ? [a, b] : [b, a];
          wins[favourite] = (wins[favourite] ?? 0) + chanceToMeet - upset;
          wins[underdog] = (wins[underdog] ?? 0) + upset;
          upsets += upset;
        }
      }
      upper.push(...lower);
      for (const seed of upper) alive[seed] = wins[seed] ?? 0;
    }
  }
  return upsets / (teams - 1);
}

/** Where everyone plays everyone, small gaps are commoner than in a knockout. */
export function leagueUpsetRate(field: number, chanceAt: ChanceAt): number {
  let upsets = 0;
  for (let gap = 1; gap < field; gap++) upsets += (field - gap) * (1 - chanceAt(gap));
  return upsets / ((field * (field - 1)) / 2);
}
