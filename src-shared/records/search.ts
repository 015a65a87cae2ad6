import { memo } from '../memo';
import { sportById } from '../sports/list';
import type { Played } from './played';

/** Lower case, without accents, and with every dash a hyphen. */
const plain = memo(
  (text: string) => text,
  (text: string) =>
    text
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/\p{Pd}/gu, '-')
      .toLowerCase(),
  10_000,
);

/** The matches in which every word of the query is in a name, the sport or the score. */
export function searchMatches(
  played: readonly Played[],
  query: string,
  tournamentName: (id: string | null) => string,
): readonly Played[] {
  const words = plain(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return played;
  return played.filter(({ teams, tournament, sport, outcome }) => {
    const names = [
      teams.home.name,
      teams.visitor.name,
      tournamentName(tournament),
      sportById(sport).shortName,
    ];
    const texts = [...names.map((name) => plain(name)), outcome.scoreline];
    return words.every((word) => texts.some((text) => text.includes(word)));
  });
}
