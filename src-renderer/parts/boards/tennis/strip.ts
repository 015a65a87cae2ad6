import { playOf, type Hit, type Return } from '../../../../src-shared/sports/tennis/play';
import { aidOf, type TennisState } from '../../../../src-shared/sports/tennis/rally';
import { highestReturn } from '../../../../src-shared/sports/tennis/returns';
import {
  landingOf,
  POWER_LABELS,
  POWERS,
  RETURN_DICE,
  STROKE_DICE,
  type Landing,
  type Power,
} from '../../../../src-shared/sports/tennis/tables';
import type { ShownPoint } from './point';

export const LOWEST = RETURN_DICE;
export const HIGHEST = 6 * STROKE_DICE.hard;

export interface NumberRange {
  readonly from: number;
  readonly to: number;
}

interface NumberBand extends NumberRange {
  readonly look: Landing | 'miss';
  readonly label: string;
}

/** One line of the strip: what each number means for a hard stroke, a soft one or a return. */
interface Lane {
  readonly label: string;
  readonly lit: boolean;
  readonly bands: readonly NumberBand[];
  readonly roll: number | null;
  /** Where the roll ends up with what was added to it. Past the strip's end, it is drawn there. */
  readonly ball: number | null;
  /** How far the bonus could carry the roll. */
  readonly reach: NumberRange | null;
}

const UNMARKED = { roll: null, ball: null, reach: null };

function bandsOf(
  from: number,
  to: number,
  at: (ball: number) => Omit<NumberBand, keyof NumberRange>,
): NumberBand[] {
  const bands: NumberBand[] = [];
  for (let ball = from; ball <= to; ball++) {
    const band = at(ball);
    const run = bands.at(-1)?.label === band.label ? bands.pop() : undefined;
    bands.push({ ...band, from: run?.from ?? ball, to: ball });
  }
  return bands;
}

type MarkedHit = Pick<Hit, 'power' | 'roll' | 'ball' | 'bonus'>;

function strokeLane(
  { tables, stroke }: TennisState,
  power: Power,
  lit: boolean,
  hit: MarkedHit | null,
): Lane {
  const dice = STROKE_DICE[power];
  const mine = hit?.power === power ? hit : null;
  const end = Math.min(HIGHEST, mine ? mine.roll + mine.bonus : 0);
  const bands = bandsOf(dice, Math.max(6 * dice, end), (ball) => {
    const look = landingOf(tables[power], stroke, ball);
    return { look, label: look };
  });
  const lane = { label: POWER_LABELS[power], lit, bands };
  if (!mine) return { ...lane, ...UNMARKED };
  const reach = end > mine.roll ? { from: mine.roll, to: end } : null;
  return { ...lane, roll: mine.roll, ball: mine.ball, reach };
}

/** Its numbers include what is added to the roll, so that they line up with the ball to be reached. */
function returnLane(state: TennisState, made: Return | null): Lane {
  const [target, aid] = [state.ball, aidOf(state)];
  const bands = bandsOf(RETURN_DICE + aid.always, Math.min(HIGHEST, highestReturn(aid)), (total) =>
    total < target ? { look: 'miss', label: 'miss' } : { look: 'in', label: `+${total - target}` },
  );
  const ball = made && made.roll + made.added;
  return { label: 'Return', lit: true, bands, roll: ball, ball, reach: null };
}

export interface Strip {
  readonly title: 'Serve' | 'Shot';
  readonly lanes: readonly Lane[];
}

export function stripOf({ opening, steps, open }: ShownPoint): Strip {
  const last = steps.findLast((step) => step.entry.kind !== 'point');
  const play = last ? playOf(last) : null;
  const hit = steps.map(playOf).findLast((one) => one?.kind === 'hit') ?? null;
  const made = play?.kind === 'return' ? play : null;
  // The strip explains the stroke being played, or else the one that ended the point.
  const state = open ?? last?.before ?? opening;
  const { phase, stroke, power, ball, bonus } = state;

  let marked: MarkedHit | null = null;
  if (open && phase === 'spend') marked = { power, roll: ball, ball, bonus };
  else if (play?.kind === 'hit' || phase === 'return') marked = hit;
  const lanes = POWERS.map((lane) =>
    strokeLane(state, lane, phase === 'choose' || lane === power, marked),
  );

  const returning = phase === 'return';
  const idle = { label: 'Return', lit: false, bands: [], ...UNMARKED };
  const reply = returning || made ? returnLane(state, made) : idle;
  return { title: stroke === 'shot' ? 'Shot' : 'Serve', lanes: [...lanes, reply] };
}

/** The widest part of a band that no roll covers, where its label can be read. */
export function clearSpan({ roll, ball }: Lane, { from, to }: NumberRange): NumberRange | null {
  let widest: NumberRange | null = null;
  let start = from;
  for (let number = from; number <= to; number++) {
    if (number === roll || number === Math.min(HIGHEST, ball ?? 0)) start = number + 1;
    else if (!widest || number - start > widest.to - widest.from)
      widest = { from: start, to: number };
  }
  return widest;
}

/** A lane in words, for those who cannot see it. */
export function describeLane({ label, bands, roll, reach }: Lane): string {
  const zones = bands.map((band) => {
    return `${band.label} on ${band.from}${band.to > band.from ? ` to ${band.to}` : ''}`;
  });
  return [
    `${label}: ${zones.join(', ') || 'no ball to reach'}.`,
    ...(roll === null ? [] : [`Rolled ${roll}.`]),
    ...(reach ? [`The bonus reaches ${reach.to}.`] : []),
  ].join(' ');
}
