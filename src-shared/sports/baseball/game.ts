import { certain, FACES, type Distribution } from '../../dice/distribution';
import { memo } from '../../memo';
import { counted, listed } from '../../words';
import { does } from '../periods/agreement';
import type { HeadStart, PeriodGame, Roll, Turn } from '../periods/game';

export type BaseballHandicap = HeadStart & { readonly spareOuts: number };

export interface HalfInning extends Turn {
  /** Runners move only when forced, so they always fill the bases from first. */
  readonly runners: number;
  readonly spareOuts: number;
  readonly homeRuns: number;
}

export type Play = 'out' | 'single' | 'homeRun';

export const INNINGS = 9;
const BASES = 3;
const DICE = 2;
/** The tables stop a half-inning at this many runs. Fewer than one in 10^15 gets so far. */
const ENDLESS = 96;

export function playOf([a = 0, b = 0]: readonly number[]): Play {
  if (a === b) return 'homeRun';
  return (a + b) % 2 === 0 ? 'single' : 'out';
}

/** In how many of the 36 rolls each play comes up. */
export const WAYS: ReadonlyMap<Play, number> = FACES.flatMap((a) =>
  FACES.map((b) => playOf([a, b])),
).reduce((ways, play) => ways.set(play, (ways.get(play) ?? 0) + 1), new Map<Play, number>());

function advanced(turn: HalfInning, play: Play): HalfInning {
  let { points, wanted, runners, spareOuts, homeRuns } = turn;
  if (play === 'homeRun') {
    points += runners + 1;
    runners = 0;
    homeRuns++;
  } else if (play === 'single') {
    if (runners < BASES) runners++;
    else points++;
  } else if (spareOuts > 0) {
    spareOuts--;
  } else {
    wanted = 0;
  }
  return { points, wanted, runners, spareOuts, homeRuns };
}

/** The runs still to come in a half-inning that stops as soon as it has scored `limit` more. */
const runsToCome: (turn: HalfInning, limit: number) => Distribution = memo(
  ({ runners, spareOuts }: HalfInning, limit: number) => `${runners} ${spareOuts} ${limit}`,
  (turn, limit) => {
    // The most is a grand slam with one run still wanted.
    const chances = new Float64Array(limit + BASES + 1);
    for (const [play, ways] of WAYS) {
      const next = advanced(turn, play);
      const runs = next.points - turn.points;
      const later =
        next.wanted === 0 || runs >= limit ? certain(0) : runsToCome(next, limit - runs);
      later.chances.forEach((chance, more) => {
        chances[runs + more] = (chances[runs + more] ?? 0) + (chance * ways) / 36;
      });
    }
    return { least: 0, chances };
  },
  4096,
);

const ON_BASE = [
  'the bases empty',
  'a runner on first',
  'runners on first and second',
  'the bases loaded',
];
const HOME_RUNS = ['Home run', 'Two-run homer', 'Three-run homer', 'Grand slam'];

function noteOf({ before, dice, after }: Roll<HalfInning>): string {
  switch (playOf(dice)) {
    case 'homeRun':
      return HOME_RUNS[before.runners] ?? '';
    case 'single':
      return after.points > before.points ? 'Single, run scores' : 'Single';
    case 'out':
      return before.spareOuts > 0 ? 'Spare out' : 'Out';
  }
}

function call(roll: Roll<HalfInning>, name: string): string {
  const { before, dice, after } = roll;
  const play = playOf(dice);
  if (play === 'homeRun') return `Double ${dice[0]}: ${noteOf(roll).toLowerCase()}, ${name}!`;
  const rolled = `${does(name, 'roll')} ${listed(dice)}`;
  if (play === 'single') {
    if (after.points > before.points) return `${rolled}: a single, and a run scores.`;
    return `${rolled}: a single, leaving ${ON_BASE[after.runners]}.`;
  }
  if (after.wanted > 0) return `${rolled}: a spare out saves them, with ${after.spareOuts} left.`;
  return `${rolled}: out${after.runners > 0 ? `, with ${after.runners} left on base` : ''}.`;
}

export const BASEBALL_GAME: PeriodGame<BaseballHandicap, HalfInning> = {
  regulation: INNINGS,
  words: {
    period: 'inning',
    turn: 'half-inning',
    marked: 'scored a run',
    unit: 'run',
    overtime: 'extra innings',
    numbersOn: true,
  },
  opener: () => 'visitor',

  // A half-inning cannot end while a spare out is left, so none outlasts the first.
  begin: ({ spareOuts }, period) => ({
    points: 0,
    wanted: DICE,
    runners: 0,
    spareOuts: period === 0 ? spareOuts : 0,
    homeRuns: 0,
  }),
  roll: (turn, dice) => advanced(turn, playOf(dice)),

  strength: ({ spareOuts }) => spareOuts,
  position: ({ runners, spareOuts }) => `${runners} ${spareOuts}`,
  prospects: (turn) => runsToCome(turn, ENDLESS),
  boundless: true,
  walkOff: (turn, needed) => runsToCome(turn, Math.min(needed, ENDLESS)),

  task: ({ runners, spareOuts }) =>
    `bat with ${ON_BASE[runners]}${spareOuts > 0 ? `, and ${counted(spareOuts, 'spare out')}` : ''}`,
  line(roll) {
    const look = roll.after.points > roll.before.points ? 'marked' : 'plain';
    return { label: '', dice: roll.dice.map((face) => ({ face, look })), note: noteOf(roll) };
  },
  call,
  counts: [
    { label: 'Hits', count: ({ dice }) => Number(playOf(dice) !== 'out') },
    { label: 'Home runs', count: ({ dice }) => Number(playOf(dice) === 'homeRun') },
    {
      label: 'Runs from home runs',
      count: ({ before, dice }) => (playOf(dice) === 'homeRun' ? before.runners + 1 : 0),
    },
  ],
};
