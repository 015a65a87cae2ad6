import { at } from '../../result';
import { sportById } from '../../sports/list';
import { hasTables } from '../../tournament/format';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, type Fixture, type Slot } from '../../tournament/view/fixture';
import { geometryOf } from '../../tournament/view/geometry';
import { dashed } from '../../words';
import { drawStar } from '../draw/emblems';
import { INK, PENS, STYLES } from '../draw/ink';
import type { Rect, Sketch } from '../draw/sketch';
import type { Node } from './parts';

/** What the cards of one bracket have in common. */
export interface Deck {
  /** A fixture as it is to be shown: as it stands, or as it was drawn. */
  shown(fixture: Fixture): Fixture;
  readonly overtimeBadge: string;
  /** The page on which a fixture of another page is drawn. */
  pageOf(fixture: number): number | undefined;
}

export function deckOf(tournament: Tournament, empty: boolean, pageOf: Deck['pageOf']): Deck {
  const { overtimeBadge } = sportById(tournament.sport);
  const unplayed = { ...tournament, journal: '' };
  return {
    overtimeBadge,
    pageOf,
    shown: (fixture) => (empty ? asDrawn(unplayed, fixture) : fixture),
  };
}

/** Teams that have come through the tables are part of the draw; all other results are left out. */
function asDrawn(unplayed: Tournament, fixture: Fixture): Fixture {
  const drawn = fixtureAt(unplayed, fixture.index);
  const feeders = geometryOf(unplayed)?.cellOf(fixture.index)?.feeders ?? [];
  const slotAt = (place: 0 | 1): Slot => {
    const won = feeders.some(
      (feeder) => feeder.slot === place && fixtureAt(unplayed, feeder.fixture).number,
    );
    const qualified = hasTables(unplayed.format) && !won && fixture.section.kind !== 'third-place';
    const slot = (qualified ? fixture : drawn).slots[place];
    return slot.kind === 'team'
      ? { ...slot, score: null, won: false, side: qualified ? null : slot.side }
      : slot;
  };
  return { ...drawn, slots: [slotAt(0), slotAt(1)] };
}

export function drawCard(sketch: Sketch, node: Node, frame: Rect, deck: Deck): void {
  const fixture = deck.shown(node.fixture);
  const { x, y, width, height } = frame;
  const [right, bottom, half] = [x + width, y + height, height / 2];
  // Small enough for most names to keep to one line, until that would be hard to read.
  const size = Math.min(half * 0.62, Math.max(width / 13, Math.min(7.4, width / 10.2)));
  const small = { ...STYLES.label, size: size * 0.8, align: 'centre' } as const;
  const gutter = Math.max(size * 1.15, sketch.measure(String(fixture.number ?? ''), small) + 2.5);
  const pad = Math.max(2, size * 0.5 - 1.7);
  const pen = fixture.number === null ? PENS.hair : PENS.fine;
  // A path, which a poster can cut at the edge of a tile.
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
  sketch.line(x + gutter, y, x + gutter, bottom, PENS.hair);
  sketch.line(x + gutter, y + half, right, y + half, PENS.hair);

  const overtime = fixture.round.bestOf === 1 && fixture.game?.result?.outcome?.overtimes;
  sketch.text(
    String(fixture.number ?? ''),
    x + gutter / 2,
    y + (overtime ? half / 2 : half),
    small,
  );
  if (overtime) {
    const box = { x: x + 0.8, y: y + half, width: gutter - 1.6, height: half };
    sketch.fit(deck.overtimeBadge, box, { ...small, colour: INK.accent });
  }
  for (const place of [0, 1]) {
    const box = {
      x: x + gutter + pad,
      y: y + place * half + 0.6,
      width: width - gutter - 2 * pad,
      height: half - 1.2,
    };
    const afar = node.afar[place];
    const page = typeof afar === 'number' ? deck.pageOf(afar) : undefined;
    const from = page
      ? sketch.text(
          `p.${page}`,
          box.x,
          box.y + box.height / 2,
          { ...small, align: 'left', colour: INK.accent },
          page,
        ) + 3
      : 0;
    const slot = at(fixture.slots, place);
    const rest = { ...box, x: box.x + from, width: box.width - from };
    if (slot.kind === 'team') drawTeam(sketch, fixture, slot, rest, size);
    else if (slot.kind === 'bye' || !node.feeders[place]) {
      // Small and high, to leave room for the pencil.
      const label = { ...STYLES.note, size: Math.max(5.5, size * 0.72) };
      sketch.fit(
        slot.label,
        { ...rest, height: slot.kind === 'bye' ? rest.height : label.size + 1 },
        label,
      );
    }
  }
}

function drawTeam(
  sketch: Sketch,
  fixture: Fixture,
  slot: Slot & { kind: 'team' },
  box: Rect,
  size: number,
): void {
  const middle = box.y + box.height / 2;
  const figures = { voice: 'figures', size: size * 1.1, align: 'right' } as const;
  const seed = { ...STYLES.label, size: size * 0.9, align: 'right' } as const;
  const left = box.x + Math.max(size * 0.8, sketch.measure(String(slot.seed), seed));
  sketch.text(String(slot.seed), left, middle, seed);

  let right = box.x + box.width;
  const given = fixture.status === 'forfeit' || fixture.status === 'walkover';
  const score = given ? (slot.won ? 'W' : 'F') : String(slot.score ?? '');
  const colour = slot.won ? INK.black : INK.soft;
  if (score) right -= sketch.text(score, right, middle, { ...figures, colour }) + size * 0.3;
  if (slot.side === 'home' && fixture.round.bestOf === 1) {
    right -=
      sketch.text('H', right, middle, { ...figures, size: size * 0.72, colour: INK.accent }) +
      size * 0.25;
  }
  if (slot.won && fixture.upset) {
    drawStar(sketch, right - size * 0.4, middle, size * 0.42);
    right -= size * 0.95;
  }
  const x = left + size * 0.35;
  const voice = slot.won && fixture.number !== null ? 'strong' : 'text';
  sketch.fit(slot.label, { ...box, x, width: right - x }, { voice, size });
}

export function headOf({ round, ifNeeded }: Fixture): string {
  const series = round.bestOf > 1 && `best of ${round.bestOf}`;
  return [round.name, series, ifNeeded && 'if needed'].filter(Boolean).join(' · ');
}

/** The scores that a card's two figures leave out: the sets of a match, or the games of a series. */
export function detailOf({ games, round }: Fixture): string {
  const outcomes = games.flatMap((game) => game.result?.outcome ?? []);
  const plain = outcomes.every(
    ({ scoreline, totals }) => scoreline === `${totals.home}-${totals.visitor}`,
  );
  if (plain && round.bestOf === 1) return '';
  return outcomes.map(({ scoreline }) => dashed(scoreline)).join(', ');
}
