import { getterFor, type SportCatalogue } from '../core/catalogue';
import type { Sport } from '../core/sport';
import { sportOfVersion, type KeptGames } from './version';

/** The built-in sports and a library's games. A version is compiled when it is first asked for. */
export function withOwnGames(
  builtIn: SportCatalogue,
  { games, gameVersions }: KeptGames,
): SportCatalogue {
  const versions = new Map(gameVersions.map((version) => [version.id, version]));
  const compiled = new Map<string, Sport>();
  function find(id: string): Sport | undefined {
    const known = builtIn.find(id) ?? compiled.get(id);
    const version = versions.get(id);
    if (known || !version) return known;
    compiled.set(id, sportOfVersion(version));
    return compiled.get(id);
  }

  // A game that has been deleted stays at the last version that was saved.
  const byAge = gameVersions.toSorted((a, b) => a.savedAt - b.savedAt);
  const latest = new Map(byAge.map(({ game, id }) => [game, id]));
  const offered = games.filter(({ sport }) => versions.has(sport));
  for (const { id, sport } of offered) latest.set(id, sport);
  const onOffer = new Set(offered.map(({ sport }) => sport));

  const get = getterFor(find);
  let own: Sport[] | undefined;
  return {
    usual: builtIn.usual,
    get own() {
      return (own ??= [...onOffer]
        .map(get)
        .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true })));
    },
    get all() {
      return [...builtIn.all, ...this.own];
    },
    find,
    get,
    latestId: (id) => (onOffer.has(id) ? id : (latest.get(versions.get(id)?.game ?? '') ?? id)),
  };
}
