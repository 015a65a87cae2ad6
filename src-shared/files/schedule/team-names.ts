import { nameKey } from '../../base/name';
import type { ScheduledTeam, ScheduleOptions } from './options';

/** A poll's rank beside a name: "(5) Owls", "#5 Owls", "No. 5 Owls", "Owls (5)". */
const RANK = /^(?:\(\d{1,3}\)|#\d{1,3}|No\. ?\d{1,3})\s+(?=\S)|(?<=\S)\s+\(\d{1,3}\)$/;

export function withoutRank(name: string): string {
  return name.replace(RANK, '');
}

/** Equal for "St. Mary’s" and "St Marys", and for "Köln" and "Koln". */
export function looseKey(name: string): string {
  const key = nameKey(name);
  return key.normalize('NFKD').replace(/(?!@)[\u0300-\u036f\p{P}\s]/gu, '') || key;
}

/** Finds a team by its name, or by a spelling of it that could be no other team's. */
export function teamFinder(
  teams: readonly ScheduledTeam[],
  aliases: ScheduleOptions['aliases'],
): (written: string) => ScheduledTeam | undefined {
  const exact = new Map(teams.map((team) => [nameKey(team.name), team]));
  const byId = new Map(teams.map((team) => [team.id, team]));
  const loose = new Map<string, ScheduledTeam | undefined>();
  for (const team of teams) {
    const key = looseKey(team.name);
    loose.set(key, loose.has(key) ? undefined : team);
  }
  const named = (text: string): ScheduledTeam | undefined =>
    exact.get(nameKey(text)) ??
    byId.get(aliases?.get(nameKey(text)) ?? '') ??
    loose.get(looseKey(text));
  const seen = new Map<string, ScheduledTeam | undefined>();
  return (written) => {
    if (teams.length === 0) return undefined;
    if (!seen.has(written)) seen.set(written, named(written) ?? named(withoutRank(written)));
    return seen.get(written);
  };
}

/** Its letters and pairs of letters, which survive both a slip and a shortening. */
function piecesOf(name: string): Set<string> {
  const letters = [...` ${looseKey(name.slice(0, 100))} `];
  const pairs = letters.slice(1).map((letter, index) => letters[index] + letter);
  return new Set([...letters.slice(1, -1), ...pairs]);
}

/** Returns a function that gives the team most like a name, and how alike they are from 0 to 1. */
export function nearestFinder(
  teams: readonly ScheduledTeam[],
): (written: string) => { team: ScheduledTeam; likeness: number } | undefined {
  const known = teams.map((team) => ({ team, pieces: piecesOf(team.name) }));
  return (written) => {
    const own = [...piecesOf(written)];
    let best: { team: ScheduledTeam; likeness: number } | undefined;
    for (const { team, pieces } of known) {
      const shared = own.filter((piece) => pieces.has(piece)).length;
      const likeness = (2 * shared) / (own.length + pieces.size);
      if (likeness > (best?.likeness ?? 0)) best = { team, likeness };
    }
    return best;
  };
}
