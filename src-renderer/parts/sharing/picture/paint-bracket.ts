import { factsOf } from '../../../../src-shared/share/facts';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { fixtureAt } from '../../../../src-shared/tournament/view/fixture';
import { championOf } from '../../../../src-shared/tournament/view/progress';
import { EDGE, type BracketLayout } from '../../bracket/layout';
import { paintCard, paintPlate } from './paint-card';
import { Painter } from './painter';
import type { PicturePlan } from './plan';

const MARGIN = 14;
const TITLE_HEIGHT = 92;
const RULER_HEIGHT = 40;
/** Room for the title over a bracket of two teams. */
const LEAST_WIDTH = 640;

/** A bracket under its title, as a PNG. */
export async function paintBracket(
  tournament: Tournament,
  { layout, last, scale }: PicturePlan,
): Promise<Blob> {
  const width = Math.max(LEAST_WIDTH, layout.size.width + 2 * MARGIN);
  const height = TITLE_HEIGHT + RULER_HEIGHT + layout.size.height + MARGIN;
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  const context = canvas.getContext('2d');
  if (!context) throw new Error('There is not enough memory for it.');
  const painter = new Painter(context);
  const { colours } = painter;
  const facts = [factsOf(tournament), last && `From the last ${last}`].filter(Boolean).join(' · ');
  await painter.loadFonts(
    [
      facts,
      tournament.name,
      ...tournament.entrants.map(({ name, region }) => `${name}${region}`),
      ...layout.panels.flatMap(({ columns }) => columns.map(({ round }) => round.name)),
    ].join(''),
  );

  context.scale(scale, scale);
  painter.fill({ x: 0, y: 0, width, height }, colours.paper);
  painter.fill({ x: 0, y: 0, width, height: TITLE_HEIGHT }, colours.lamp);
  painter.fill({ x: 0, y: 0, width, height: TITLE_HEIGHT - 4 }, colours.board);
  const line = { x: MARGIN + EDGE, width: width - 2 * (MARGIN + EDGE) };
  painter.text(
    tournament.name,
    { ...line, y: 12, height: 42 },
    { family: 'font-display', size: 32, weight: 800, colour: colours['on-board'] },
  );
  painter.text(
    facts,
    { ...line, y: 54, height: 22 },
    { size: 16, colour: colours['on-board-soft'] },
  );

  context.translate((width - layout.size.width) / 2, TITLE_HEIGHT + RULER_HEIGHT);
  paintLettering(painter, layout);
  paintTree(painter, tournament, layout);
  return canvas.convertToBlob({ type: 'image/png' });
}

/** The names of the rounds, the regions and the losers' side. */
function paintLettering(painter: Painter, { panels, captions, size }: BracketLayout): void {
  const { colours } = painter;
  const heading = { family: 'font-display', size: 18, weight: 700 } as const;
  const across = { x: EDGE, width: size.width - 2 * EDGE };
  panels.forEach(({ name, y, columns }, band) => {
    const top = band === 0 ? 10 - RULER_HEIGHT : y - 28;
    for (const { round, x, width } of columns) {
      const lettering = { ...heading, size: 14, colour: colours.ink, align: 'center' } as const;
      painter.text(round.name, { x: x + 3, y: top, width: width - 6, height: 24 }, lettering);
    }
    if (band === 0) return painter.stroke(`M${EDGE} -3h${across.width}`, colours.line, 1);
    painter.stroke(`M${EDGE} ${y - 68}h${across.width}`, colours.ink, 2);
    painter.text(name, { ...across, y: y - 64, height: 30 }, { ...heading, colour: colours.ink });
  });
  for (const caption of captions) {
    painter.text(caption.text, caption, {
      ...heading,
      colour: colours.accent,
      align: caption.align,
    });
  }
}

function paintTree(painter: Painter, tournament: Tournament, layout: BracketLayout): void {
  const { colours } = painter;
  const champion = championOf(tournament);
  const cards = layout
    .cardsBetween(-Infinity, Infinity)
    .map((card) => ({ card, fixture: fixtureAt(tournament, card.fixture) }));
  const links = [
    ...cards.flatMap(({ card, fixture }) =>
      card.links.map(({ seat, path }) => ({ path, taken: fixture.seats[seat].kind === 'team' })),
    ),
    { path: layout.plate?.path ?? '', taken: champion !== null },
  ];
  const paths = (wanted: boolean): string =>
    links.map(({ path, taken }) => (taken === wanted ? path : '')).join('');
  painter.stroke(paths(false), colours['line-strong'], 1.25);
  painter.stroke(paths(true), colours.ink, 2);
  for (const { card, fixture } of cards) paintCard(painter, tournament, fixture, card);
  if (layout.plate) paintPlate(painter, layout.plate, champion);
}
