import type { PerSide } from '../../base/side';
import type { BlankSheet, GuideSection } from '../core/paper';
import type { Settings } from '../core/settings';
import type { Feat } from '../core/sport';
import type { GameDefinition } from '../definition/game-definition';
import type { PeriodWords, TurnWords } from '../periods/game';
import type { PeriodState } from '../periods/play';
import { blankSheetOf } from './blank-sheet';
import { countsOf, featsOf } from './counts';
import { guideOf } from './guide';
import { periodNoun, pointNoun } from './phrases';
import { turnWordsOf } from './turn-words';

/** All that is said of a game, on screen and on paper. */
export interface Wording extends TurnWords {
  readonly feats: readonly Feat<PeriodState>[];
  guide(rules: Settings): readonly GuideSection[];
  blankSheet(rules: Settings, handicaps: PerSide<Settings>): Omit<BlankSheet, 'headStart'>;
}

/** The words that follow from a definition alone. */
export function wordingOf(game: GameDefinition, readyMade: boolean): Wording {
  return {
    ...turnWordsOf(game),
    counts: countsOf(game),
    feats: featsOf(game),
    guide: (rules) => guideOf(game, rules, readyMade),
    blankSheet: (rules, handicaps) => blankSheetOf(game, rules, handicaps, readyMade),
  };
}

export function periodWordsOf(game: GameDefinition): PeriodWords {
  const { turn = 'turn', extra = 'overtime', numbersOn } = game.words;
  const initials = /^([a-z])[a-z]*[ -]([a-z])[a-z]*$/i.exec(extra)?.slice(1).join('');
  const badge = initials?.toUpperCase() ?? 'OT';
  return {
    period: periodNoun(game),
    turn,
    unit: pointNoun(game),
    overtime: extra,
    badge,
    numbersOn,
  };
}

/** Why a side starts a period, in a game in which that goes by the score. */
export function openerReason(
  { starts, periods }: GameDefinition,
  period: number,
  totals: PerSide<number>,
): string | null {
  if (starts.later !== 'behind' || period === 0 || (period >= periods && starts.extra)) return null;
  return totals.home === totals.visitor ? 'The scores are level.' : 'The side behind starts.';
}
