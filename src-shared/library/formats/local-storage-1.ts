import { z } from 'zod';
import type { Library } from '../library';
import { preferencesFrom, preferencesRecord } from '../preferences';
import { handOversSchema, settingRecordSchema, type SettingRecord } from '../settings';

const setUpsSchema = z.array(
  z.object({ letter: z.unknown(), sport: z.unknown(), meeting: z.unknown() }),
);

/**
 * The records for what format 1 kept in the window's localStorage: each preference under its own
 * name, `oddsSetUps` as JSON, and a style under `computer TOURNAMENT TEAM` for each hand-over.
 * What format 1 itself could not have read is left out.
 */
export function recordsFromLocalStorage(
  stored: ReadonlyMap<string, string>,
  tournaments: readonly string[],
): Pick<Library, 'settings' | 'handOvers'> {
  const preferences = preferencesRecord(preferencesFrom((key) => stored.get(key)));
  const handOvers = tournaments.flatMap((id) => {
    const start = `computer ${id} `;
    const teams = [...stored]
      .filter(([key]) => key.startsWith(start))
      .map(([key, style]) => ({ id: key.slice(start.length), style }));
    return (teams.length > 0 && handOversSchema.safeParse({ id, teams }).data) || [];
  });
  return { settings: [preferences, ...oddsRecord(stored.get('oddsSetUps'))], handOvers };
}

function oddsRecord(text = ''): SettingRecord[] {
  try {
    const old = setUpsSchema.parse(JSON.parse(text));
    const setUps = old.map(({ meeting, ...setUp }) => ({ ...setUp, matchup: meeting }));
    return [settingRecordSchema.parse({ id: 'odds', setUps })];
  } catch {
    return [];
  }
}
