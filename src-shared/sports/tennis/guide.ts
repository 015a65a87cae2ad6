import { SIDES, type PerSide } from '../../side';
import type { BlankSheet, DrawnDie, GuideSection } from '../paper';
import { LOVE, setFormat } from './scoreboard';
import { POWER_LABELS, POWERS, rangeOf, RETURN_DICE, TABLE, type Stroke } from './tables';
import { STYLES } from './tactics';
import { hasGames, MOST_RETURN, MOST_START, type TennisHandicap, type TennisRules } from './terms';

const LANDINGS = ['net', 'in', 'ace', 'out'] as const;
const ROWS: readonly (readonly [name: string, stroke: Stroke])[] = [
  ['serve', 'first-serve'],
  ['shot', 'shot'],
];

function drawn(...faces: number[]): DrawnDie[] {
  return faces.map((face) => ({ face, look: 'plain' }));
}

export function guide(): GuideSection[] {
  const book = (...texts: string[]): GuideSection['rules'] => texts.map((text) => ({ text }));
  return [
    {
      title: 'Hard or soft',
      rules: book(
        'Toss a coin for the first serve. After that the serve changes with every game.',
        `Before every serve and shot, call hard (${TABLE.hard.dice} dice) or soft (${TABLE.soft.dice} dice), and look the total up in the table.`,
      ),
      table: {
        head: ['Stroke', 'Net', 'In', 'Ace', 'Out'],
        rows: ROWS.flatMap(([name, stroke]) =>
          POWERS.map((power) => [
            `${POWER_LABELS[power]} ${name}`,
            ...LANDINGS.map((landing) => rangeOf(stroke, power, landing) || '–'),
          ]),
        ),
      },
    },
    {
      title: 'Playing a point',
      rules: book(
        'Serve. An ace wins the point outright. After a fault, in the net or out, call again for a second serve; two faults lose the point.',
        `Return. Roll ${RETURN_DICE} dice against the ball’s number. Less loses the point. Whatever you have over is your effectiveness bonus.`,
        'Shot. Call and roll, then add as much or as little of the bonus as you like: it can lift a ball over the net, or push it out. What you do not spend is lost.',
        'A shot in the net or out loses the point. One that is in is the number your opponent must return, even a 13 or 14.',
      ),
      example: [
        { label: 'Hard serve', dice: drawn(2, 3, 3), note: '8, in' },
        { label: 'Return', dice: drawn(5, 5), note: '10, a bonus of 2' },
        { label: 'Soft shot', dice: drawn(1, 2), note: '3 + 2 = 5, over the net' },
        { label: 'Return', dice: drawn(1, 3), note: '4, short: point lost' },
      ],
    },
    {
      title: 'Scoring',
      rules: book(
        'A game runs 15, 30, 40, and from deuce takes two points in a row. With no-ad games, one point settles deuce.',
        'A set is first to 6 games, by two, with a tie-break at 6–6. A short set is first to 4, with the tie-break at 4–4. Play one set, or the best of 3 or 5.',
        'A tie-break is first to 7 points, by two. Whoever is due to serve has one point, then each has two. The first receiver opens the next set.',
        'The deciding set may instead have no tie-break, have one to 10 points, or be replaced by a 10-point match tie-break.',
        'Simple scoring has no games or sets: first to an agreed number of points, by two, with the serve changing every two points.',
      ),
    },
    {
      title: 'Handicaps and computer players',
      rules: [
        `Return bonus: up to ${MOST_RETURN} is added to each of a side’s return rolls, and so to its effectiveness bonus. An ace is still an ace.`,
        `Head start: a side begins every game with up to ${MOST_START} points, but no tie-break. In simple scoring it gets them once, and always has a point left to win.`,
        ...STYLES.map(({ label, hint }) => `${label} style: ${hint}`),
      ].map((text) => ({ text, houseRule: true })),
    },
  ];
}

export function blankSheet(rules: TennisRules, handicaps: PerSide<TennisHandicap>): BlankSheet {
  const powers = POWERS.map((power) => {
    const { dice, low, high } = TABLE[power];
    const ace = rangeOf('first-serve', power, 'ace');
    return `${POWER_LABELS[power]}: ${dice} dice, in on ${low}–${high}; a serve of ${ace} is an ace.`;
  });
  const helped = SIDES.some((side) => handicaps[side].return > 0);
  return {
    reminder: [
      `${powers.join(' ')} Lower is in the net, higher is out; two faults lose the point.`,
      `Return with ${RETURN_DICE} dice${helped ? ' and any return bonus' : ''}: reach the ball’s number, and add any of the excess to your shot after rolling it.`,
      hasGames(rules)
        ? 'Tally each game’s points in its own box.'
        : 'Tick a box for each point won.',
    ],
    blocks: blankBlocks(rules),
  };
}

const CELLS_A_ROW = 12;

function blankRows(label: string, cells: number): BlankSheet['blocks'][number]['rows'] {
  return Array.from({ length: Math.ceil(cells / CELLS_A_ROW) }, (_, row) => ({
    label: row === 0 ? label : '',
    cells: Math.min(cells, CELLS_A_ROW),
  }));
}

/** A cell for each game of a set, or each point of a tie-break, with room for a long finish. */
function blankBlocks(rules: TennisRules): BlankSheet['blocks'] {
  const race = (label: string, target: number): BlankSheet['blocks'][number] => {
    return { label, rows: blankRows('Points', target + 6), total: 'Points' };
  };
  if (rules.firstTo > 0) return [race(`First to ${rules.firstTo}`, rules.firstTo)];
  return Array.from({ length: rules.sets }, (_, index) => {
    const { target, suddenAt, tiebreak } = setFormat(rules, { ...LOVE, home: index });
    if (tiebreak.kind === 'match-tiebreak') {
      return race(hasGames(rules) ? 'Match tie-break' : 'Tie-break', tiebreak.target);
    }
    const rows =
      suddenAt === null
        ? blankRows('Games', 5 * CELLS_A_ROW)
        : [...blankRows('Games', 2 * target), ...blankRows('Tie-break', tiebreak.target + 5)];
    return { label: `Set ${index + 1}`, rows, total: 'Games' };
  });
}
