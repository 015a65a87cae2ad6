import { counted } from '../../words';
import type { GuideSection } from '../paper';
import type { Field } from '../settings';
import type { Handicaps } from '../sport';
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

/** A house-rule handicap that is a count of something extra, beside a head start. */
export function extrasHandicap<Key extends string>(
  field: { key: Key; label: string; hint: string; most: number },
  unit: string,
  describe: (extras: number) => string,
  forHome: Partial<Record<Key | 'start', number>>,
): Handicaps<HeadStart & Record<Key, number>> {
  const { key, most } = field;
  const defaults = { [key]: 0, start: 0 } as HeadStart & Record<Key, number>;
  return {
    fields: [{ ...field, kind: 'number', least: 0, houseRule: true }, headStartField(unit)],
    defaults,
    homeAdvantage: { home: { ...defaults, ...forHome }, visitor: defaults },
    defaultPolicy: 'home',
    describe: (handicap) =>
      describeHandicap(handicap[key] > 0 ? describe(handicap[key]) : null, handicap),
    stepUp: (handicap) => ({ ...handicap, [key]: Math.min(handicap[key] + 1, most) }),
  };
}
