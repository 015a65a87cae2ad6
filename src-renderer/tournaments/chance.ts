import { timelineOf, type Match } from '../../src-shared/match/match';
import { meetingChance } from '../../src-shared/match/terms';
import { formatChances } from '../../src-shared/odds/chance-words';
import { sportById } from '../../src-shared/sports/list';
import type { Tournament } from '../../src-shared/tournament/tournament';
import type { Fixture } from '../../src-shared/tournament/view/fixture';
import type { Game } from '../../src-shared/tournament/view/game';
import { termsOf } from '../../src-shared/tournament/view/match';

/** Home's chance in a game that is not over: from where it stands, if it was begun. */
export function homeChance(tournament: Tournament, game: Game, begun?: Match): number {
  const sport = sportById(tournament.sport);
  const timeline = begun && timelineOf(begun);
  if (timeline?.ok) return sport.odds.win(timeline.value.state);
  return meetingChance(sport, termsOf(tournament, game));
}

/** For each slot, its chance in the game that is to be played. Empty when there is none. */
export function slotChances(
  tournament: Tournament,
  { game, slots }: Fixture,
  begun?: Match,
): (string | null)[] {
  if (!game || game.result) return [];
  const chances = formatChances(homeChance(tournament, game, begun));
  return slots.map((slot) => (slot.kind === 'team' && slot.side ? chances[slot.side] : null));
}
