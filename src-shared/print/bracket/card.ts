import { at } from '../../base/arrays';
import { unwrap } from '../../base/result';
import { isolated } from '../../base/text-direction';
import { dashed } from '../../base/words';
import { Journal } from '../../tournament/play/journal';
import { scoreOf } from '../../tournament/play/result';
import { hasTables } from '../../tournament/setup/format';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, scoreMark, type Fixture, type Seat } from '../../tournament/view/fixture';
import { geometryOf } from '../../tournament/view/geometry';
import { awaitsSeeding } from '../../tournament/view/table';
import { drawStar } from '../draw/emblems';
import { INK, PENS, STYLES } from '../draw/ink';
import type { Rect, Sketch } from '../draw/sketch';
import type { BracketNode } from './parts';

type TeamSeat = Extract<Seat, { kind: 'team' }>;

/** What the cards of one bracket have in common. */
export interface CardContext {
  /** A fixture as the sheet shows it: with its results, or without them on a prediction bracket. */
  shown(fixture: Fixture): Fixture;
  readonly overtimeBadge: string;
  /** Whether its seats wait for seeds that the groups have still to settle. */
  readonly unseeded: boolean;
  /** The page on which a fixture of another page is drawn. */
  pageOf(fixture: number): number | undefined;
  /** The two teams of the match whose winner takes a seat, if both are known. */
  rivalsFor(fixture: Fixture, seat: number): TeamSeat[];
}

export function cardContextOf(
  tournament: Tournament,
  empty: boolean,
  pageOf: CardContext['pageOf'],
): CardContext {
  const { overtimeBadge } = tournament.sport;
  const unplayed = {
    ...tournament,
    journal: unwrap(Journal.read(tournament.journal.plan, tournament.seed, [])),
  };
  const shown = (fixture: Fixture): Fixture => (empty ? asDrawn(unplayed, fixture) : fixture);
  const rivalsFor = ({ key }: Fixture, seat: number): TeamSeat[] => {
    const feeders = geometryOf(tournament)?.cellOf(key)?.feeders ?? [];
    const feeder = feeders.find((each) => each.seat === seat);
    const seats: readonly Seat[] = feeder ? shown(fixtureAt(tournament, feeder.fixture)).seats : [];
    const teams = seats.filter((each) => each.kind === 'team');
    return teams.length === 2 ? teams : [];
  };
  return { overtimeBadge, unseeded: awaitsSeeding(tournament), pageOf, shown, rivalsFor };
}

/** A fixture without its results. Teams that qualified from the tables keep their seats. */
function asDrawn(unplayed: Tournament, fixture: Fixture): Fixture {
  const drawn = fixtureAt(unplayed, fixture.key);
  const feeders = geometryOf(unplayed)?.cellOf(fixture.key)?.feeders ?? [];
  const seatAt = (place: 0 | 1): Seat => {
    const won = feeders.some(
      (feeder) => feeder.seat === place && fixtureAt(unplayed, feeder.fixture).number,
    );
    const qualified = hasTables(unplayed.format) && !won && fixture.section.kind !== 'third-place';
    const seat = (qualified ? fixture : drawn).seats[place];
    return seat.kind === 'team'
      ? { ...seat, score: null, won: false, atHome: seat.atHome && !qualified }
      : seat;
  };
  return { ...drawn, seats: [seatAt(0), seatAt(1)] };
}

export function drawCard(
  sketch: Sketch,
  node: BracketNode,
  frame: Rect,
  context: CardContext,
): void {
  const fixture = context.shown(node.fixture);
  const { x, y, width, height } = frame;
  const [right, bottom, half] = [x + width, y + height, height / 2];
  // The type shrinks with the card so that most names fit one line, but stays readable.
  const size = Math.min(half * 0.66, Math.max(width / 13, Math.min(7.4, width / 10.2)));
  const small = { ...STYLES.label, size: size * 0.8, align: 'centre' } as const;
  const gutter = Math.max(size * 1.15, sketch.measure(String(fixture.number ?? ''), small) + 2.5);
  const pad = Math.max(2.2, size * 0.5 - 1.5);
  const pen = fixture.number === null ? PENS.hair : PENS.fine;
  // The frame is a path and not a box, because only lines can be cut at the edge of a poster tile.
  sketch.path(
    [
      [x, y],
      [right, y],
      [right, bottom],
      [x, bottom],
      [x, y],
    ],
    { pen },
  );
  sketch.keepWhole(frame);
  sketch.line(x + gutter, y, x + gutter, bottom, PENS.hair);
  sketch.line(x + gutter, y + half, right, y + half, PENS.hair);

  const overtime = fixture.round.bestOf === 1 && scoreOf(fixture.meeting?.result)?.overtimes;
  sketch.text(
    String(fixture.number ?? ''),
    x + gutter / 2,
    y + (overtime ? half / 2 : half),
    small,
  );
  if (overtime) {
    const box = { x: x + 0.8, y: y + half, width: gutter - 1.6, height: half };
    sketch.fit(context.overtimeBadge, box, { ...small, colour: INK.accent });
  }
  for (const place of [0, 1]) {
    const box = {
      x: x + gutter + pad,
      y: y + place * half + 0.6,
      width: width - gutter - 2 * pad,
      height: half - 1.2,
    };
    const feeder = node.offPageFeeders[place];
    const page = typeof feeder === 'number' ? context.pageOf(feeder) : undefined;
    const from = page
      ? sketch.text(
          `p.${page}`,
          box.x,
          box.y + box.height / 2,
          { ...small, align: 'left', colour: INK.accent },
          page,
        ) + 3
      : 0;
    const seat = at(fixture.seats, place);
    const rest = { ...box, x: box.x + from, width: box.width - from };
    const rivals = node.feeders[place] ? [] : context.rivalsFor(fixture, place);
    if (seat.kind === 'team') {
      const pen = { width: size * 0.2, colour: seat.entrant.colour };
      const edge = x + gutter + pen.width / 2 + 0.2;
      sketch.line(edge, box.y + pen.width, edge, box.y + box.height - pen.width, pen);
      drawTeam(sketch, fixture, seat, rest, size);
    } else if (seat.kind === 'undecided' && rivals.length > 0)
      drawRivals(sketch, rivals, rest, size);
    else if (seat.kind === 'bye' || !node.feeders[place]) {
      // An open seat is labelled in small type at the top, leaving room to write in a name.
      const label = { ...STYLES.note, size: Math.max(5.5, size * 0.72) };
      sketch.fit(
        seat.label,
        { ...rest, height: seat.kind === 'bye' ? rest.height : label.size + 1 },
        label,
      );
    }
  }
}

/** Returns where the seed ends. */
function drawSeed(sketch: Sketch, seed: string, box: Rect, size: number): number {
  const style = { ...STYLES.label, size: size * 0.9, align: 'right' } as const;
  const end = box.x + Math.max(size * 0.8, sketch.measure(seed, style));
  sketch.text(seed, end, box.y + box.height / 2, style);
  return end;
}

/** Names both teams that may take a seat, when their match is drawn elsewhere. */
function drawRivals(sketch: Sketch, rivals: readonly TeamSeat[], box: Rect, size: number): void {
  const seed = Math.min(...rivals.map((rival) => rival.seed));
  const x = drawSeed(sketch, String(seed), box, size) + size * 0.35;
  const names = rivals.map(({ label }) => isolated(label)).join(' or ');
  sketch.fit(
    names,
    { ...box, x, width: box.x + box.width - x },
    { role: 'figures', size, colour: INK.soft },
  );
}

function drawTeam(sketch: Sketch, fixture: Fixture, seat: TeamSeat, box: Rect, size: number): void {
  const middle = box.y + box.height / 2;
  const figures = { role: 'figures', size: size * 1.1, align: 'right' } as const;
  const left = drawSeed(sketch, String(seat.seed), box, size);

  let right = box.x + box.width;
  const given = fixture.status === 'forfeit' || fixture.status === 'walkover';
  const score = given ? (seat.won ? 'W' : 'F') : scoreMark(fixture, seat);
  const colour = seat.won ? INK.black : INK.soft;
  if (score) right -= sketch.text(score, right, middle, { ...figures, colour }) + size * 0.3;
  if (seat.atHome && fixture.round.bestOf === 1) {
    right -=
      sketch.text('H', right, middle, { ...figures, size: size * 0.72, colour: INK.accent }) +
      size * 0.25;
  }
  if (seat.won && fixture.upset) {
    drawStar(sketch, right - size * 0.4, middle, size * 0.42);
    right -= size * 0.95;
  }
  const x = left + size * 0.35;
  const role = seat.won && fixture.number !== null ? 'strong' : 'text';
  sketch.fit(seat.label, { ...box, x, width: right - x }, { role, size });
}

export function headOf({ round, ifNeeded }: Fixture): string {
  const series = round.bestOf > 1 && `best of ${round.bestOf}`;
  return [round.name, series, ifNeeded && 'if needed'].filter(Boolean).join(' · ');
}

/** The scores that a card's two figures leave out: the sets of a match, or the meetings of a series. */
export function detailOf({ meetings, round }: Fixture): string {
  const outcomes = meetings
    .flatMap((meeting) => scoreOf(meeting.result) ?? [])
    .filter(({ scoreline }) => scoreline);
  const plain = outcomes.every(
    ({ scoreline, totals }) => scoreline === `${totals.home}-${totals.visitor}`,
  );
  if (plain && round.bestOf === 1) return '';
  return outcomes.map(({ scoreline }) => dashed(scoreline)).join(', ');
}
