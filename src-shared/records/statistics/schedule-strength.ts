import { average, groupBy } from '../../base/arrays';
import type { GameEnding, TeamGame } from './games';

const WORTH: Readonly<Record<GameEnding, number>> = { W: 1, D: 0.5, L: 0 };

interface Earned {
  wins: number;
  games: number;
}

/**
 * How strong each team's opponents were, from 0 to 1: two parts their share of wins, and one part
 * the same figure for their own opponents. An opponent counts once for each meeting, and its games
 * against the team are left out of its share, so beating it does not make it look weaker.
 * Forfeits count for nothing. A team has no figure until an opponent has played someone else.
 */
export function scheduleStrengths(
  all: ReadonlyMap<string, readonly TeamGame[]>,
): Map<string, number> {
  const played = [...all].map(
    ([id, games]) => [id, games.filter(({ result }) => !result.forfeit)] as const,
  );
  const totals = new Map(played.map(([id, games]) => [id, earnedIn(games)]));

  const opponentsShares = new Map<string, number>();
  for (const [id, games] of played) {
    const shares = [...groupBy(games, ({ opponent }) => opponent)].flatMap(
      ([opponent, meetings]) => {
        const total = totals.get(opponent) ?? { wins: 0, games: 0 };
        const own = earnedIn(meetings);
        const elsewhere = total.games - own.games;
        const share = (total.wins - (own.games - own.wins)) / elsewhere;
        return elsewhere > 0 ? meetings.map(() => share) : [];
      },
    );
    const near = average(shares);
    if (near !== null) opponentsShares.set(id, near);
  }

  const strengths = new Map<string, number>();
  for (const [id, games] of played) {
    const near = opponentsShares.get(id);
    if (near === undefined) continue;
    const far = average(games.flatMap(({ opponent }) => opponentsShares.get(opponent) ?? []));
    strengths.set(id, far === null ? near : (2 * near + far) / 3);
  }
  return strengths;
}

function earnedIn(games: readonly TeamGame[]): Earned {
  return { wins: games.reduce((wins, { ending }) => wins + WORTH[ending], 0), games: games.length };
}
