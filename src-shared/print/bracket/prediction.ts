import { sum } from '../../base/arrays';
import { counted, formatCount } from '../../base/words';
import type { Round, Section } from '../../tournament/layout/plan';
import type { Tournament } from '../../tournament/tournament';
import { stagesOf } from '../../tournament/view/fixture';
import { INK, PENS, STYLES } from '../draw/ink';
import { Sketch } from '../draw/sketch';

/** Matches whose winners are each worth the same to pick. */
interface PickGroup {
  readonly name: string;
  readonly matches: number;
  readonly points: number;
}

const HEIGHT = 24;
const DOUBLE_KNOCKOUT_POINTS: Partial<Record<Section['kind'], number>> = { winners: 2, finals: 4 };

/**
 * In a knockout every full round is worth the same in all, so a pick doubles from round to round.
 * A part round at the start, such as the play-ins, scores a point a pick, as the first full one does.
 */
function pickGroupsOf(tournament: Tournament): PickGroup[] {
  const { numbers, reset } = tournament.journal.plan;
  const stage = stagesOf(tournament).find(({ kind }) => kind === 'bracket');
  if (!stage) return [];
  // Nobody can pick a reset without knowing that there will be one.
  const matchesIn = ({ fixtures }: Round): number =>
    fixtures.filter((key) => numbers[key] && key !== reset).length;
  if (tournament.format.kind === 'double-knockout') {
    return stage.sections
      .map(({ name, kind, rounds }) => {
        const points = DOUBLE_KNOCKOUT_POINTS[kind] ?? 1;
        return { name, points, matches: sum(rounds.map(matchesIn)) };
      })
      .filter(({ matches }) => matches > 0);
  }
  const third = stage.sections.find(({ kind }) => kind === 'third-place')?.rounds[0]?.id;
  const rounds = stage.rounds.filter(({ id }) => id !== third);
  const full = rounds.findIndex((round, i) => matchesIn(round) === 2 ** (rounds.length - 1 - i));
  const pointsAt = (place: number): number => 2 ** Math.max(0, place - full);
  return stage.rounds.map((round) => ({
    name: round.name,
    matches: matchesIn(round),
    points: pointsAt(round.id === third ? rounds.length - 2 : rounds.indexOf(round)),
  }));
}

/** A line for the name of whoever fills the bracket in, and what each right pick scores. */
export function entryFormBlock(like: Sketch, tournament: Tournament): Sketch {
  const form = new Sketch(like.type, like.width, HEIGHT + 10);
  const groups = pickGroupsOf(tournament);
  const most = sum(groups.map(({ matches, points }) => matches * points));
  const cells = [
    ...groups.map(({ name, points }) => [name, `${counted(points, 'point')} each`]),
    ['Your score', `of ${formatCount(most)}`],
  ];
  const height = HEIGHT;
  const width = Math.min(84, (form.width * 0.7) / cells.length);
  const left = form.width - width * cells.length;
  const label = STYLES.label;

  const start = form.text('Name', 0, height * 0.7, { ...STYLES.heading, size: 11 }) + 5;
  const advice = { x: left - 52, y: 0, width: 47, height };
  form.line(start, height * 0.9, advice.x - 8, height * 0.9, PENS.fine);
  form.fit('Right picks score:', advice, { ...label, colour: INK.accent, align: 'right' });
  form.box({ x: left, y: 0, width: form.width - left, height }, { pen: PENS.fine }, 3);
  cells.forEach(([name = '', worth = ''], i) => {
    const x = left + i * width;
    const last = i === cells.length - 1;
    if (i > 0) form.line(x, 0, x, height, last ? PENS.bold : PENS.hair);
    const line = { x: x + 3, width: width - 6, height: height / 2 - 2 };
    form.fit(name, { ...line, y: 2 }, label);
    const style = { role: 'text', size: 8, align: last ? 'right' : 'left' } as const;
    form.fit(worth, { ...line, y: height / 2 }, style);
  });
  return form;
}
