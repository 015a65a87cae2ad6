import type {
  Amount,
  GameDefinition,
  NumberHandicap,
  RulePath,
  VaryingAmount,
} from '../../../../src-shared/sports/definition/game-definition';
import { lengthsIn } from '../../../../src-shared/sports/definition/amounts';
import type { MenuItem } from '../../../ui/option';
import {
  eachPeriod,
  firstNumber,
  keyFor,
  settingsIn,
  varied,
  varying,
} from '../draft/amount-edits';
import { formWords } from '../draft/form-words';
import type { GameEditor } from '../draft/game-editor.svelte';
import type { Rule } from '../draft/rule';
import { unusedName } from '../draft/starters';

/** A number of the rules that may differ by period, by side or by handicap. */
export interface AmountField {
  readonly rule: Rule<Amount>;
  /** "Dice" */
  readonly label: string;
  readonly least: number;
  readonly most: number;
}

export function newHandicap(label: string, game: GameDefinition): NumberHandicap {
  const things = label === 'Score' ? formWords(game).points.slice(0, 20) : label.toLowerCase();
  const name = unusedName(`Extra ${things}`, settingsIn(game));
  return { key: keyFor(name, game), name, most: 3, applies: 'each' };
}

/** The ways in which a number does not differ yet, and could. */
export function waysToDiffer(field: AmountField, editor: GameEditor): MenuItem[] {
  const { rule, label, least, most } = field;
  const { game, words, periods } = editor;
  const { value, visitor, extra, handicaps = [] } = varying(rule.value);
  const first = firstNumber(rule.value);
  const vary = (change: Partial<VaryingAmount>, ...focus: RulePath): void =>
    rule.reshape(varied(rule.value, change), ...focus);
  const byPeriod = (values: readonly number[]): void =>
    vary({
      value: values,
      visitor: visitor === undefined ? undefined : eachPeriod(visitor, periods),
    });
  const fixed = typeof value === 'number';
  const perPeriod = !fixed || periods < 2 || varying(rule.value).lengths !== undefined;
  return [
    {
      label: `Different each ${words.period}`,
      disabled: perPeriod,
      run: () => byPeriod(eachPeriod(first, periods)),
    },
    {
      label: `One more each ${words.period}`,
      disabled: perPeriod,
      run: () => byPeriod(eachPeriod(first, periods).map((each, period) => each + period)),
    },
    {
      label: `Different for ${words.visitor}`,
      disabled: visitor !== undefined,
      run: () => vary({ visitor: value }, 'visitor'),
    },
    {
      label: `Different in ${words.extra}`,
      disabled: extra !== undefined,
      run: () => vary({ extra: first }, 'extra'),
    },
    {
      label: 'Let a handicap change it',
      divided: true,
      run: () =>
        vary(
          { handicaps: [...handicaps, newHandicap(label, game)] },
          'handicaps',
          handicaps.length,
        ),
    },
    {
      label: 'Let it set the length of a match',
      disabled: !fixed || lengthsIn(game) !== null,
      run: () => {
        const name = unusedName(label, settingsIn(game));
        const other = first > least ? Math.max(first >> 1, least) : Math.min(first + 1, most);
        vary({ lengths: { key: keyFor(name, game), name, choices: [other] } }, 'lengths');
      },
    },
  ];
}
