import { some, type Noun } from '../../base/words';
import type { GuideSection } from '../core/paper';
import type { SettingField } from '../core/settings';
import type { GameHandicap } from './game';
import { capitalised } from './narration';

const USUAL_MOST = 99;

/** Where low wins, a head start is added to the other side's score. */
export function headStartField(unit: Noun, lowWins: boolean, most = USUAL_MOST): SettingField {
  const hint = `${capitalised(unit.many)} on the ${lowWins ? 'other side’s score' : 'board'} before the first roll.`;
  const named = { key: 'start', label: 'Head start', hint };
  return { ...named, kind: 'number', least: 0, most, headStart: true, houseRule: true };
}

export function headStartRule(
  unit: Noun,
  lowWins = false,
  most = USUAL_MOST,
): GuideSection['rules'][number] {
  const text = `A head start puts up to ${some(most, unit)} on the ${lowWins ? 'other side’s score' : 'board'} before the first roll.`;
  return { text, houseRule: true };
}

/** Joins the words for those of a sport's own handicaps that are in use to those for the head start. */
export function describeHandicap(
  own: readonly (string | false)[],
  { start }: GameHandicap,
): string {
  const parts = [...own, start > 0 && `head start ${start}`].filter((part) => part !== false);
  return parts.length > 0 ? capitalised(parts.join('; ')) : 'No handicap';
}
