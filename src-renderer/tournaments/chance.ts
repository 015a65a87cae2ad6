import { timelineOf, type Match } from '../../src-shared/match/match';
import { meetingChance } from '../../src-shared/match/terms';
import { formatChances } from '../../src-shared/odds/chance-words';
import { Meetings } from '../../src-shared/odds/title-meetings';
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

const meetings = new WeakMap<Tournament, Meetings>();

function homeSeriesChance(tournament: Tournament, game: Game, begun?: Match): number {
  if (begun) return new Meetings(tournament, [begun]).homeWinsFixture(game);
  const known = meetings.get(tournament) ?? new Meetings(tournament);
  meetings.set(tournament, known);
  return known.homeWinsFixture(game);
}

/** For each slot, its chance to win the match, or the whole series. Empty once that is over. */
export function slotChances(
  tournament: Tournament,
  { game, slots }: Fixture,
  begun?: Match,
): (string | null)[] {
  if (!game || game.result) return [];
  const chances = formatChances(
    game.round.bestOf > 1
      ? homeSeriesChance(tournament, game, begun)
      : homeChance(tournament, game, begun),
  );
  return slots.map((slot) => (slot.kind === 'team' && slot.side ? chances[slot.side] : null));
}
