import { at, sum } from '../../base/arrays';
import type { Group } from '../layout/plan';
import type { TournamentState } from '../play/state';
import type { Amendment } from '../setup/amendment';
import type { EntrantKey } from '../setup/entrant';
import { Timetable, type Booking } from './timetable';

/**
 * The fixtures of a late entrant to a league's group: one in each round from the present on. It
 * meets whoever is resting. Where nobody is, a match of a round not yet begun is put off to free
 * an opponent, or the latecomer would have to wait until all the others had finished.
 */
export function lateFixtures(
  state: TournamentState,
  group: Group,
  late: EntrantKey,
  legs: number,
): Amendment[] {
  const timetable = new Timetable(state, group);
  const { rounds } = group.stage;
  const from = rounds.find(({ number }) => !timetable.isOver(number))?.number ?? rounds.length + 1;
  const hosts = new Map(group.entrants.map((key): [EntrantKey, EntrantKey[]] => [key, []]));
  const met = (key: EntrantKey): number => hosts.get(key)?.length ?? 0;
  const stillToMeet = (): EntrantKey[] =>
    group.entrants.filter((key) => met(key) < legs).sort((a, b) => met(a) - met(b));
  let wasHome = true;
  const meeting = (opponent: EntrantKey): Booking => {
    const before = hosts.get(opponent) ?? [];
    wasHome = before.length > 0 ? before.at(-1) === opponent : !wasHome;
    before.push(wasHome ? late : opponent);
    return { teams: wasHome ? [late, opponent] : [opponent, late] };
  };

  const putOff: Booking[] = [];
  const owed = new Map<EntrantKey, number>();
  const backlog = (key: EntrantKey): number => (owed.get(key) ?? 0) + legs - met(key);
  for (const { number, fixtures } of rounds) {
    if (timetable.isOver(number)) continue;
    const wanted = stillToMeet().filter((key) => !state.withdrawn.has(key));
    let opponent = wanted.find((key) => timetable.isFree(key, number));
    const begun =
      (number === from && state.started) || fixtures.some((key) => state.seriesOf(key).length > 0);
    if (opponent === undefined && !begun) {
      // The team left resting falls a match behind, so it is the one with the least to make up.
      const [choice] = wanted
        .flatMap((key) => {
          const booking = timetable.bookingOf(key, number);
          return booking && !timetable.isTaken(key, number)
            ? { key, booking, left: sum(booking.teams) - key }
            : [];
        })
        .sort((a, b) => met(a.key) - met(b.key) || backlog(a.left) - backlog(b.left));
      if (!choice) continue;
      opponent = choice.key;
      timetable.unbook(choice.booking);
      putOff.push(choice.booking);
      for (const team of choice.booking.teams) owed.set(team, (owed.get(team) ?? 0) + 1);
    }
    if (opponent !== undefined) timetable.book(meeting(opponent), number);
  }
  for (let rest = stillToMeet(); rest.length > 0; rest = stillToMeet()) {
    timetable.bookSoonest(meeting(at(rest, 0)), from);
  }
  for (const booking of putOff) timetable.bookSoonest(booking, from);
  return timetable.amendments();
}
