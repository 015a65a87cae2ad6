import type { PerSide } from '../../../../src-shared/base/side';
import { SIDE_LABELS } from '../../../../src-shared/base/side';
import type { GameDefinition } from '../../../../src-shared/sports/definition/game-definition';

export interface FormWords extends PerSide<string> {
  readonly period: string;
  readonly periods: string;
  readonly point: string;
  readonly points: string;
  readonly turn: string;
  readonly extra: string;
}

/** A game's words for the form's sentences, with a plain one wherever a word is blank. */
export function formWords({ words }: GameDefinition): FormWords {
  const period = words.period.trim() || 'period';
  const point = words.point.trim() || 'point';
  return {
    period,
    periods: words.periods?.trim() || `${period}s`,
    point,
    points: words.points?.trim() || `${point}s`,
    turn: words.turn?.trim() || 'turn',
    extra: words.extra?.trim() || 'overtime',
    home: words.home?.trim() || SIDE_LABELS.home,
    visitor: words.visitor?.trim() || SIDE_LABELS.visitor,
  };
}

const PLURAL_ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(?<=al)f$/, 'ves'],
  [/(?<=[^aeiou])y$/, 'ies'],
  [/(?<=ss|x|ch|sh|us|\bgo)$/, 'es'],
  [/s$/, 's'],
];

/** The likely plural of an English word, unless it just adds an s. */
export function unusualPlural(typed: string): string | undefined {
  const word = typed.trim();
  const [ending, plural = ''] = PLURAL_ENDINGS.find(([each]) => each.test(word)) ?? [];
  return ending && word.replace(ending, plural);
}
