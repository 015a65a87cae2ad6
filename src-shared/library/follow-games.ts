import { checkPolicy } from '../handicap/policy';
import type { Preset } from '../handicap/preset';
import type { SportCatalogue } from '../sports/core/catalogue';
import { completeSettings, type Settings } from '../sports/core/settings';
import type { Sport } from '../sports/core/sport';
import type { Team } from '../teams/team';
import type { Library } from './library';

// Teams and presets name a sport by its id, and each version of a game has its own. So when a game
// moves to another version, they are moved with it. Tournaments and matches stay where they are.

/** The team, with what it has in any game of one's own kept under the id that `idFor` gives. */
export function teamFollowing<T extends Team>(
  team: T,
  sports: SportCatalogue,
  idFor: (id: string) => string = sports.latestId,
): T {
  const { handicaps, ratings } = team;
  if (Object.keys({ ...handicaps, ...ratings }).every((id) => idFor(id) === id)) return team;
  const moved = <V>(
    bySport: Readonly<Record<string, V>>,
    fit: (value: V, to: string) => V,
  ): Record<string, V> =>
    Object.fromEntries(
      Object.entries(bySport).flatMap(([id, value]) => {
        const to = idFor(id);
        if (to === id) return [[id, value]];
        return Object.hasOwn(bySport, to) ? [] : [[to, fit(value, to)]];
      }),
    );
  return {
    ...team,
    handicaps: moved(handicaps, (handicap, to) => fitted(sports.get(to), handicap)),
    ...(ratings && { ratings: moved(ratings, (rating) => rating) }),
  };
}

/** The team, with what it has in any version of a sport's game brought to that very version. */
export function teamIn<T extends Team>(sport: Sport, team: T, sports: SportCatalogue): T {
  const game = sports.latestId(sport.id);
  return teamFollowing(team, sports, (id) => (sports.latestId(id) === game ? sport.id : id));
}

/** A preset that the latest rules cannot play stays with the rules that can. */
export function presetFollowing(preset: Preset, sports: SportCatalogue): Preset {
  const sport = sports.latestId(preset.sport);
  if (sport === preset.sport || !checkPolicy(sports.get(sport), preset.policy).ok) return preset;
  return { ...preset, sport };
}

/** Only those teams and presets that have to move, as they then are. */
export function movedByGames(
  { teams, presets }: Pick<Library, 'teams' | 'presets'>,
  sports: SportCatalogue,
): Pick<Library, 'teams' | 'presets'> {
  const moved = <T>(records: readonly T[], follow: (record: T) => T): T[] =>
    records.map(follow).filter((record, place) => record !== records[place]);
  return {
    teams: moved(teams, (team) => teamFollowing(team, sports)),
    presets: moved(presets, (preset) => presetFollowing(preset, sports)),
  };
}

/** As much of a handicap as the sport still allows. */
function fitted(sport: Sport, handicap: Settings): Settings {
  if (completeSettings(sport.handicap, handicap).ok) return handicap;
  return Object.entries(handicap).reduce<Settings>((kept, [key, value]) => {
    const more = { ...kept, [key]: value };
    return completeSettings(sport.handicap, more).ok ? more : kept;
  }, {});
}
