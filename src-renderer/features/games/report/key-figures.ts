import { counted, formatChance } from '../../../../src-shared/base/words';
import { formWords } from '../draft/form-words';
import type { GamePreview } from './game-report';

export interface KeyFigure {
  readonly label: string;
  readonly value: string;
  readonly detail: string;
}

/** Less than this shows as 0.0%. */
const NO_EDGE = 0.0005;

function duration(minutes: number): string {
  if (minutes < 1) return `${Math.max(Math.round(minutes * 6), 1) * 10} sec`;
  return minutes < 90 ? `${Math.round(minutes)} min` : `${(minutes / 60).toFixed(1)} hours`;
}

/** What an inventor most wants to know of a game. */
export function keyFigures({ game, analysis }: GamePreview): KeyFigure[] {
  const { level, firstEdge, minutes, rolls, comeback } = analysis;
  const words = formWords(game);
  const even = Math.abs(firstEdge) < NO_EDGE;
  const starter = words[game.starts.first === 'visitor' ? 'visitor' : 'home'];
  const noHalfway =
    game.periods === 1 ? `with just one ${words.period}` : 'always level at halfway';
  return [
    {
      label: game.level === 'draw' ? 'Draws' : 'Ends level',
      value: formatChance(level, 1),
      detail: game.level === 'draw' ? 'of matches' : `and goes to ${words.extra}`,
    },
    {
      label: 'Going first',
      value: even
        ? 'No edge'
        : `${firstEdge > 0 ? '+' : '−'}${formatChance(Math.abs(firstEdge), 1)}`,
      detail: even ? 'for either side' : `for ${starter}`,
    },
    {
      label: 'A match takes',
      value: duration(minutes),
      detail: `about ${counted(Math.round(rolls), 'roll')}`,
    },
    {
      label: 'Comebacks',
      value: comeback === null ? '–' : formatChance(comeback, 1),
      detail: comeback === null ? noHalfway : 'of sides behind at halfway win',
    },
  ];
}
