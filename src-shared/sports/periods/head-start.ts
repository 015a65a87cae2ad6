import { counted } from '../../words';
import type { GuideSection } from '../paper';
import type { Field } from '../settings';
import type { HeadStart } from './game';
import { capitalised } from './narration';

const MOST = 99;

export function headStartField(unit: string): Field {
  const hint = `${capitalised(unit)}s on the board before the first roll.`;
  return {
    kind: 'number',
    key: 'start',
    label: 'Head start',
    hint,
    least: 0,
    most: MOST,
    houseRule: true,
  };
}

export function headStartRule(unit: string): GuideSection['rules'][number] {
  const text = `A head start puts up to ${counted(MOST, unit)} on the board before the first roll.`;
  return { text, houseRule: true };
}

/** Joins the words for a sport's own handicap, if it has any, to those for the head start. */
export function describeHandicap(own: string | null, { start }: HeadStart): string {
  if (start === 0) return own ?? 'No handicap';
  return own ? `${own}; head start ${start}` : `Head start ${start}`;
}
