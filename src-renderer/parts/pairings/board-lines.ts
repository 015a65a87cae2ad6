import { at } from '../../../src-shared/base/arrays';
import { seatsOf, type FixtureKey } from '../../../src-shared/tournament/layout/plan';
import type { Entrant } from '../../../src-shared/tournament/setup/entrant';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { fixtureAt, type Round } from '../../../src-shared/tournament/view/fixture';
import {
  idleIn,
  listedFixtures,
  type IdleEntrant,
  type RoundPlace,
} from '../../../src-shared/tournament/view/round-places';

/** One line of a list of pairings. A fixture is looked up only when its line is drawn. */
export type BoardLine = { readonly key: string } & (
  | { readonly heading: string }
  | { readonly round: Round; readonly fixture: FixtureKey }
  | { readonly round: Round; readonly idle: IdleEntrant }
);

/** A place that can be picked up. */
export interface BoardChip {
  readonly id: string;
  readonly round: Round;
  readonly place: RoundPlace;
  readonly label: string;
  readonly entrant: Entrant | null;
  /** The seed to show. */
  readonly seed: number | null;
  readonly atHome: boolean;
  readonly locked: boolean;
  /** Where it stands, for a screen reader: "match 2, against Owls". */
  readonly spoken: string;
}

const IDLE = { resting: 'Rests', 'sitting-out': 'Sits out', waiting: 'Not paired' } as const;

/** The fixtures and idle teams of some rounds, under the names of their groups or regions. */
export function boardLines(tournament: Tournament, rounds: readonly Round[]): BoardLine[] {
  const { places } = tournament.journal.plan;
  return rounds.flatMap((round) => {
    const parts = new Map<string, BoardLine[]>();
    const add = ({ kind, name }: { kind: string; name: string }, line: BoardLine): void => {
      const title = kind === 'group' || kind === 'region' ? name : '';
      if (!parts.get(title)?.push(line)) parts.set(title, [line]);
    };
    for (const fixture of listedFixtures(tournament, round)) {
      add(at(places, fixture).section, { key: `fixture ${fixture}`, round, fixture });
    }
    for (const idle of idleIn(tournament, round)) {
      add(idle.group.section, { key: `idle ${idle.entrant.key}`, round, idle });
    }
    return [...parts].flatMap(([title, lines]): BoardLine[] => {
      const heading = [rounds.length > 1 && round.name, title].filter(Boolean).join(' · ');
      return heading ? [{ key: `${round.id} ${title}`, heading }, ...lines] : lines;
    });
  });
}

/** What is written before a line's places, and those places. In a table's round, Home is first. */
export function chipsOf(
  tournament: Tournament,
  line: BoardLine,
): { title: string; chips: BoardChip[] } {
  if ('heading' in line) return { title: line.heading, chips: [] };
  const { round } = line;
  if ('idle' in line) {
    const { entrant, reason } = line.idle;
    const title = IDLE[reason];
    const chip = {
      id: `entrant ${entrant.key}`,
      round,
      place: { entrant: entrant.key },
      label: entrant.name,
      entrant,
      seed: entrant.line,
      atHome: false,
      locked: reason === 'sitting-out',
      spoken: title.toLowerCase(),
    };
    return { title, chips: [chip] };
  }
  const { seats, meetings, number, status } = fixtureAt(tournament, line.fixture);
  const played = meetings.some(({ result }) => result);
  const title = status === 'bye' || number === null ? 'Bye' : `Match ${number}`;
  const chips = seatsOf(line.fixture).map((key, place): BoardChip => {
    const seat = at(seats, place);
    const team = seat.kind === 'team' ? seat : null;
    const against = `against ${at(seats, 1 - place).label}`;
    return {
      id: `seat ${key}`,
      round,
      place: { seat: key },
      label: seat.label,
      entrant: team?.entrant ?? null,
      seed: team?.seed ?? null,
      atHome: team?.atHome ?? false,
      locked: played || (!round.inBracket && team?.withdrawn === true),
      spoken: [team?.atHome && 'Home', against, played && 'played'].filter(Boolean).join(', '),
    };
  });
  return { title, chips: !round.inBracket && chips[1]?.atHome ? chips.reverse() : chips };
}
