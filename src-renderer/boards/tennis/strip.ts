import { playOf, type Hit, type Return } from '../../../src-shared/sports/tennis/play';
import {
  landingOf,
  POWER_LABELS,
  POWERS,
  RETURN_DICE,
  TABLE,
  type Landing,
  type Power,
  type Stroke,
} from '../../../src-shared/sports/tennis/tables';
import type { ShownPoint } from './point';

export const LOWEST = RETURN_DICE;
export const HIGHEST = 6 * TABLE.hard.dice;

export interface Span {
  readonly from: number;
  readonly to: number;
}

interface Band extends Span {
  readonly look: Landing | 'miss';
  readonly label: string;
}

/** One line of the strip: what each number means for a hard stroke, a soft one or a return. */
interface Lane {
  readonly label: string;
  readonly lit: boolean;
  readonly bands: readonly Band[];
  readonly roll: number | null;
  /** Where the roll ends up with what was added to it. */
  readonly ball: number | null;
  /** How far the bonus could carry the roll. */
  readonly reach: Span | null;
}

const UNMARKED = { roll: null, ball: null, reach: null };

function bandsOf(from: number, to: number, at: (ball: number) => Omit<Band, keyof Span>): Band[] {
  const bands: Band[] = [];
  for (let ball = from; ball <= to; ball++) {
    const band = at(ball);
    const run = bands.at(-1)?.label === band.label ? bands.pop() : undefined;
    bands.push({ ...band, from: run?.from ?? ball, to: ball });
  }
  return bands;
}

type Marked = Pick<Hit, 'power' | 'roll' | 'ball' | 'bonus'>;

function strokeLane(stroke: Stroke, power: Power, lit: boolean, hit: Marked | null): Lane {
  const { dice } = TABLE[power];
  const mine = hit?.power === power ? hit : null;
  const end = Math.min(HIGHEST, mine ? mine.roll + mine.bonus : 0);
  const bands = bandsOf(dice, Math.max(6 * dice, end), (ball) => {
    const look = landingOf(stroke, power, ball);
    return { look, label: look };
  });
  const lane = { label: POWER_LABELS[power], lit, bands };
  if (!mine) return { ...lane, ...UNMARKED };
  const reach = end > mine.roll ? { from: mine.roll, to: end } : null;
  return { ...lane, roll: mine.roll, ball: Math.min(HIGHEST, mine.ball), reach };
}

/** Its numbers include the return bonus, so that they line up with the ball to be reached. */
function returnLane(target: number, handicap: number, made: Return | null): Lane {
  const bands = bandsOf(RETURN_DICE + handicap, 6 * RETURN_DICE + handicap, (total) =>
    total < target ? { look: 'miss', label: 'miss' } : { look: 'in', label: `+${total - target}` },
  );
  const ball = made && made.roll + handicap;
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
  // The state whose stroke the strip explains: the one in hand, or the one that ended the point.
  const state = open ?? last?.before ?? opening;
  const { phase, stroke, power, ball, bonus } = state;

  let marked: Marked | null = null;
  if (open && phase === 'spend') marked = { power, roll: ball, ball, bonus };
  else if (play?.kind === 'hit' || phase === 'return') marked = hit;
  const lanes = POWERS.map((lane) =>
    strokeLane(stroke, lane, phase === 'choose' || lane === power, marked),
  );

  const handicap = state.terms.handicaps[state.side].return;
  const returning = phase === 'return';
  const idle = { label: 'Return', lit: false, bands: [], ...UNMARKED };
  const reply = returning || made ? returnLane(ball, handicap, made) : idle;
  return { title: stroke === 'shot' ? 'Shot' : 'Serve', lanes: [...lanes, reply] };
}

/** The widest part of a band that no roll covers, where its label can be read. */
export function clearSpan({ roll, ball }: Lane, { from, to }: Span): Span | null {
  let widest: Span | null = null;
  let start = from;
  for (let number = from; number <= to; number++) {
    if (number === roll || number === ball) start = number + 1;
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
