import { inkOn } from '../../../../src-shared/base/colour';
import { hasWon, resultLineOf } from '../../../../src-shared/share/result-line';
import { TROPHY_PATH } from '../../../../src-shared/share/trophy';
import type { Badge } from '../../../../src-shared/teams/team';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { scoreMark, type Fixture, type Seat } from '../../../../src-shared/tournament/view/fixture';
import { titleOf } from '../../../../src-shared/tournament/view/meeting-words';
import { CARDS, type Card } from '../../bracket/layout';
import type { Box } from '../../bracket/viewport';
import type { Painter } from './painter';

const SEED_WIDTH = 22;
const SCORE_WIDTH = 32;

/** A fixture as `FixtureCard` shows it. */
export function paintCard(
  painter: Painter,
  tournament: Tournament,
  fixture: Fixture,
  card: Card,
): void {
  const { colours } = painter;
  const print = card.compact ? 0 : CARDS.full.print;
  if (print > 0) paintSmallPrint(painter, tournament, fixture, { ...card, height: print });
  const box = { ...card, y: card.y + print, height: card.height - print };
  const idle = fixture.number === null || ['waiting', 'bye', 'unneeded'].includes(fixture.status);
  painter.frame(box, idle ? colours.paper : colours.card, colours['line-strong'], () => {
    const height = box.height / 2;
    fixture.seats.forEach((seat, line) => {
      // A compact card has no match number to refer to, so its line says who will take a seat.
      if (card.compact && seat.kind === 'undecided' && card.links.some((to) => to.seat === line))
        return;
      const score = scoreMark(fixture, seat) ?? (!idle && hasWon(seat) ? 'W' : null);
      paintSeat(painter, seat, score, { ...box, y: box.y + line * height, height });
    });
    painter.stroke(`M${box.x} ${box.y + height}h${box.width}`, colours.line, 1);
  });
}

function paintSmallPrint(
  painter: Painter,
  tournament: Tournament,
  fixture: Fixture,
  card: Card,
): void {
  const { colours } = painter;
  const { group, detail, flags } = resultLineOf(tournament, fixture);
  const tag = { size: 10.5, weight: 700, align: 'center' } as const;
  let right = card.x + card.width;
  for (const { text, tone } of flags.toReversed()) {
    const width = painter.widthOf(text, tag) + 12;
    const box = { x: right - width, y: card.y + 3, width, height: 14 };
    painter.fill(box, tone === 'warn' ? colours.lamp : colours.sunken, 7);
    painter.text(text, box, {
      ...tag,
      colour: tone === 'warn' ? colours.board : colours['ink-soft'],
    });
    right -= width + 3;
  }
  const words = [fixture.number && titleOf(fixture), card.placed && group, detail];
  const text = words.filter(Boolean).join(' · ');
  const lettering = { size: 11.5, weight: 600, colour: colours['ink-soft'] };
  const width = Math.min(right - card.x - 4, painter.widthOf(text, lettering) + 2);
  const box = { ...card, x: card.x + 2, width };
  // A line may pass behind it.
  painter.fill({ ...box, y: box.y + 3, height: 14 }, colours.paper);
  painter.text(text, box, lettering);
}

function paintSeat(painter: Painter, seat: Seat, score: string | null, box: Box): void {
  const { colours } = painter;
  const soft = colours['ink-soft'];
  const span = (from: number, width: number): Box => ({ ...box, x: box.x + from, width });
  if (seat.kind !== 'team') {
    return painter.text(seat.label, span(10, box.width - 20), { size: 13.5, colour: soft });
  }
  const figure = { family: 'font-score', weight: 600, align: 'center' } as const;
  // A figure is never cut short: the name gives way.
  const seed = String(seat.seed);
  const seedWidth = Math.max(SEED_WIDTH, painter.widthOf(seed, { ...figure, size: 15 }) + 2);
  const needed = painter.widthOf(score ?? '', { ...figure, size: 18 }) + 6;
  const scoreWidth = score === null ? 0 : Math.max(SCORE_WIDTH, needed);
  const lost = score !== null && !seat.won;
  painter.fill(span(0, 7.5), '#8884');
  painter.fill(span(0, 6.5), seat.entrant.colour);
  painter.text(seed, span(9, seedWidth), { ...figure, size: 15, colour: soft });
  painter.text(seat.label, span(12 + seedWidth, box.width - 16 - seedWidth - scoreWidth), {
    size: 15,
    weight: seat.won ? 750 : lost ? 400 : 600,
    colour: lost ? soft : colours.ink,
  });
  if (score === null) return;
  const plate = span(box.width - scoreWidth, scoreWidth);
  painter.fill(plate, seat.won ? colours.board : colours.sunken);
  painter.text(score, plate, { ...figure, size: 18, colour: seat.won ? colours.lamp : soft });
}

/** The champion's place, in the team's colour once it is taken. */
export function paintPlate(painter: Painter, box: Box, champion: Badge | null): void {
  const { colours, context } = painter;
  const ink = champion ? inkOn(champion.colour) : colours['ink-soft'];
  const edge = champion ? colours.lamp : colours['line-strong'];
  painter.frame(box, champion?.colour ?? colours.paper, edge, undefined, champion ? 3 : 1);

  const size = Math.min(box.width / 9, box.height / 5.8);
  const lettering = {
    family: 'font-display',
    size,
    weight: 700,
    colour: ink,
    align: 'center',
  } as const;
  const name = champion?.name ?? 'Champion';
  const width = box.width - 16;
  const lines = painter.widthOf(name, lettering) > width ? halves(name) : [name];
  const [cup, step] = [1.8 * size, 1.2 * size];
  const top = box.y + (box.height - cup - 6 - lines.length * step) / 2;
  lines.forEach((line, n) => {
    painter.text(
      line,
      { x: box.x + 8, y: top + cup + 6 + n * step, width, height: step },
      lettering,
    );
  });
  context.save();
  context.translate(box.x + (box.width - cup) / 2, top);
  context.scale(cup / 24, cup / 24);
  painter.stroke(TROPHY_PATH, ink, 1.4);
  context.restore();
}

/** A name on two lines, if it has more than one word. */
function halves(name: string): string[] {
  const words = name.split(' ');
  const middle = Math.ceil(words.length / 2);
  return [words.slice(0, middle).join(' '), words.slice(middle).join(' ')].filter(Boolean);
}
