import { formatChance } from '../../base/words';
import type { DrawnDie, GuideSection, RollLine } from '../core/paper';
import type { Settings } from '../core/settings';
import { appraise } from './appraisal';
import { MOST_RETURN, MOST_START } from './handicap';
import { STEPS_A_POINT } from './returns';
import { STYLES } from './styles';
import {
  bestSpend,
  landingOf,
  POWER_LABELS,
  POWERS,
  rangeOf,
  RETURN_DICE,
  STROKE_DICE,
  type Stroke,
  type TennisTables,
} from './tables';
import { tablesOf, variantOf } from './variants';

const LANDINGS = ['net', 'in', 'ace', 'out'] as const;
const ROWS: readonly (readonly [name: string, stroke: Stroke])[] = [
  ['serve', 'first-serve'],
  ['shot', 'shot'],
];

const book = (...texts: string[]): GuideSection['rules'] => texts.map((text) => ({ text }));
const house = (...texts: string[]): GuideSection['rules'] =>
  texts.map((text) => ({ text, houseRule: true }));

export function guide(rules: Settings = {}): GuideSection[] {
  const tables = tablesOf(rules);
  return [
    {
      title: 'Hard or soft',
      rules: [
        ...book(
          'Toss a coin for the first serve. After that the serve changes with every game.',
          `Before every serve and shot, call hard (${STROKE_DICE.hard} dice) or soft (${STROKE_DICE.soft} dice), and look the total up in the table.`,
        ),
        ...tablesRule(rules),
        ...house(
          'A call stands once its dice are seen. Undo is for a slipped key: the same call brings the same dice, but the other call can turn out better.',
        ),
      ],
      table: {
        head: ['Stroke', 'Net', 'In', 'Ace', 'Out'],
        rows: ROWS.flatMap(([name, stroke]) =>
          POWERS.map((power) => [
            `${POWER_LABELS[power]} ${name}`,
            ...LANDINGS.map((landing) => rangeOf(tables, stroke, power, landing) || '–'),
          ]),
        ),
      },
    },
    {
      title: 'Playing a point',
      rules: [
        ...book(
          'Serve. An ace wins the point outright. After a fault, in the net or out, call again for a second serve; two faults lose the point.',
          `Return. Roll ${RETURN_DICE} dice against the ball’s number. Less loses the point. Whatever you have over is your effectiveness bonus.`,
        ),
        ...(tables.plus > 0 ? house(`Both sides add ${tables.plus} to every return.`) : []),
        ...book(
          'Shot. Call and roll, then add as much or as little of the bonus as you like: it can lift a ball over the net, or push it out. What you do not spend is lost.',
          'A shot in the net or out loses the point. One that is in is the number your opponent must return, even if no roll can reach it.',
        ),
      ],
      example: exampleRally(tables),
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
      rules: house(
        `Return bonus: up to ${MOST_RETURN} is added to each of a side’s return rolls, and so to its effectiveness bonus. An ace is still an ace.`,
        `Return steps are finer. Return with one coloured die and read it first, from 11 to 66. Each step adds 1 to one more of those rolls: 9 steps cover 11–23. Every ${STEPS_A_POINT} steps add 1 to all.`,
        `Head start: a side begins every game with up to ${MOST_START} points, but no set’s tie-break. In a match without games it gets them once, and always has a point left to win.`,
        ...STYLES.map(({ label, hint }) => `${label} style: ${hint}`),
      ),
    },
  ];
}

function tablesRule(rules: Settings): GuideSection['rules'] {
  const variant = variantOf(tablesOf(rules));
  const { hold, games } = appraise(rules);
  const held = `With best play the server holds ${formatChance(hold, 1)} of ${games}.`;
  if (variant === 'book') return book(`These are the book’s tables. ${held}`);
  return house(`These are ${variant ? 'the Tour' : 'your own'} tables. ${held}`);
}

function rolled(label: string, count: number, total: number, note: string): RollLine {
  const dice = Array.from({ length: count }, (_, die): DrawnDie => {
    return { face: Math.floor((total + die) / count), look: 'plain' };
  });
  return { label, dice, note };
}

/** A serve, a return that earns a bonus, and a weak shot that needs it: as far as the tables allow. */
function exampleRally(tables: TennisTables): RollLine[] | undefined {
  const { soft, plus } = tables;
  const serves = POWERS.map((power) => {
    const { low, ace, high } = tables[power];
    return { power, ball: Math.min(low + 1, ace - 1, high) };
  });
  const most = 6 * RETURN_DICE;
  const serve = serves.find(({ power, ball }) => ball >= tables[power].low && ball < most + plus);
  if (!serve) return undefined;
  const { power, ball } = serve;
  const total = (roll: number): string =>
    plus > 0 ? `${roll} + ${plus} = ${roll + plus}` : String(roll);
  const reply = Math.max(RETURN_DICE, Math.min(most, ball + 2 - plus));
  const bonus = reply + plus - ball;
  const roll = Math.max(STROKE_DICE.soft, soft.low - 1);
  const shot = roll + bestSpend(soft, roll, bonus);
  const lifted = landingOf(soft, 'shot', roll) === 'net' ? 'over the net' : 'in';
  const short = shot - 1 - plus;
  return [
    rolled(`${POWER_LABELS[power]} serve`, STROKE_DICE[power], ball, `${ball}, in`),
    rolled('Return', RETURN_DICE, reply, `${total(reply)}, a bonus of ${bonus}`),
    rolled('Soft shot', STROKE_DICE.soft, roll, `${roll} + ${shot - roll} = ${shot}, ${lifted}`),
    ...(short >= RETURN_DICE
      ? [rolled('Return', RETURN_DICE, short, `${total(short)}, short: point lost`)]
      : []),
  ];
}
