import { at } from '../../base/arrays';
import { perSide, type PerSide } from '../../base/side';
import { counted, formatChance, listed } from '../../base/words';
import type { BlankSheet, GuideSection, RollLine } from '../core/paper';
import type { Settings } from '../core/settings';
import type { GameDefinition } from '../definition/game-definition';
import { COLLEGE_FOOTBALL, PRO_FOOTBALL } from '../games/football';
import type { GameHandicap, Roll } from '../periods/game';
import { describeHandicap, headStartRule } from '../periods/handicap';
import { sideFeat } from '../periods/sport';
import type { GameTurn } from '../turn/turn';
import { sizedRow } from '../wording/blank-sheet';
import { timesMet } from '../wording/counts';
import { pointNoun } from '../wording/phrases';
import { rollNamed } from '../wording/roll-rules';
import { tableOdds } from '../wording/table-odds';
import { plannedRolls } from '../wording/turn-words';
import { exampleTurn, periodBlocks, turnIn, turnsOf, waysOf, type OwnWords } from './own-words';
import { byQuarter, strengthSteps } from './steps';

/** What is said differently of the college and pro games. */
interface FootballVariant {
  readonly example: string;
  /** Who starts each quarter, in the words given for the sides. */
  order(sides: PerSide<string>): string;
  readonly fieldGoalIsHouseRule: boolean;
  readonly exampleRolls: readonly (readonly number[])[];
  /** The takeaways that both sides have at the first strength step. */
  readonly levelTakeaways: number;
}

const MOST_TAKEAWAYS = 20;
const [EXTRA_POINT, FIELD_GOAL] = [1, 2];

const rollsIn = ({ plan }: GameTurn): number => plannedRolls(plan) ?? 1;
const perQuarter = (game: GameDefinition): number => rollsIn(turnIn(game, {}, 0));
const scores = ({ before, after }: Roll): boolean => after.points > before.points;

/** A side always keeps one roll in each quarter. */
function mostTurnovers(game: GameDefinition): number {
  return game.periods * (perQuarter(game) - 1);
}

function fieldGoalUpTo(game: GameDefinition): number {
  return at(at(turnIn(game, {}, 0).plan.rolls, FIELD_GOAL).rows, 0).upTo;
}

function extraPointRule(game: GameDefinition): string {
  const { dice } = at(turnIn(game, {}, 0).plan.rolls, EXTRA_POINT);
  return `${counted(dice, 'die', 'dice')} for the extra point, missed only on ${dice > 1 ? 'double' : 'a'} 1`;
}

function handicapAt(gained: number): GameHandicap {
  return {
    extraRolls: 0,
    takeaways: Math.max(gained, 0),
    turnovers: Math.max(-gained, 0),
    start: 0,
  };
}

function kicks(kick: number, good: boolean): (roll: Roll) => number {
  return (roll) => Number(roll.before.roll.index === kick && scores(roll) === good);
}

function line(roll: Roll): RollLine {
  const { before, dice, after } = roll;
  const look = scores(roll) || after.called ? 'marked' : 'plain';
  return {
    label: before.called ? 'Kick' : `Roll ${after.made}`,
    dice: dice.map((face) => ({ face, look })),
    note: after.row?.name ?? '',
  };
}

function footballWords(game: GameDefinition, variant: FootballVariant): OwnWords {
  // Rolls pass from the weaker side to the stronger, so that a game keeps its usual points.
  const fewest = -mostTurnovers(game);
  const steps = strengthSteps(handicapAt, variant.levelTakeaways, [
    [2 * variant.levelTakeaways - fewest, fewest],
    [MOST_TAKEAWAYS, fewest],
  ]);
  return {
    example: variant.example,
    handicap: {
      steps: () => steps,
      describe(handicap) {
        const { extraRolls, takeaways, turnovers } = handicap;
        const own =
          takeaways || turnovers
            ? byQuarter(turnsOf(game, handicap).map(rollsIn), { one: 'roll', many: 'rolls' })
            : Number(extraRolls) > 0 && counted(Number(extraRolls), 'extra roll');
        return describeHandicap([own], handicap);
      },
    },
    marked: 'scored or earned a kick',
    task(turn) {
      if (turn.roll.index === FIELD_GOAL) return 'try a field goal';
      return turn.called
        ? 'kick the extra point'
        : `take roll ${turn.made + 1} of ${rollsIn(turn)}`;
    },
    aim({ roll, called }) {
      if (roll.index === FIELD_GOAL) return `The kick is good on 1–${fieldGoalUpTo(game)}.`;
      if (called) return `The kick is good on anything but ${roll.dice > 1 ? 'double' : 'a'} 1.`;
      return 'Doubles for a touchdown; a 6 with a 4 or 5 for a field-goal try.';
    },
    line,
    call(roll, name) {
      const { before, dice, after } = roll;
      if (before.called) {
        const kind = before.roll.name.toLowerCase();
        return scores(roll) ? `The ${kind} is good for ${name}.` : `${name} missed the ${kind}!`;
      }
      if (scores(roll)) return `Double ${dice[0]}: touchdown, ${name}!`;
      return `${name} rolled ${listed(dice)}: ${after.called ? 'in range for a field goal' : 'no score'}.`;
    },
    counts: [
      { label: 'Touchdowns', count: ({ after }) => Number(after.row?.name === 'Touchdown') },
      { label: 'Extra points', count: kicks(EXTRA_POINT, true) },
      { label: 'Extra points missed', count: kicks(EXTRA_POINT, false) },
      { label: 'Field goals', count: kicks(FIELD_GOAL, true) },
      { label: 'Field goals missed', count: kicks(FIELD_GOAL, false) },
    ],
    feats: [
      sideFeat(
        { key: 'touchdowns', label: 'Most touchdowns', unit: 'touchdown' },
        (turn: GameTurn) => timesMet(turn, 'Touchdown'),
      ),
    ],
    guide: () => guide(game, variant),
    blankSheet: (_rules, handicaps) => blankSheet(game, variant, handicaps),
  };
}

function guide(game: GameDefinition, variant: FootballVariant): GuideSection[] {
  const share = (row: string): string => waysOf(turnIn(game, {}, 0), row);
  const rolls = (given: Settings): string => listed(turnsOf(game, given).map(rollsIn));
  function good(kick: string): string {
    const roll = rollNamed(game, kick);
    const row = roll.read.kind === 'table' ? roll.read.rows.findIndex(({ score }) => score) : 0;
    return formatChance(at(tableOdds({ game, rules: {} }, roll).chances, row));
  }
  return [
    {
      title: 'A roll',
      rules: [
        {
          text: `Roll 2 dice. Doubles are a touchdown, worth 6. Then roll ${extraPointRule(game)}.`,
        },
        { text: 'A 6 with a 4 or a 5 is a field-goal try. Anything else scores nothing.' },
        {
          text: `For a field goal roll one die: it is good on 1 to ${fieldGoalUpTo(game)}, and worth 3.`,
          houseRule: variant.fieldGoalIsHouseRule,
        },
      ],
      table: {
        head: ['Dice', 'Result', 'Chance', 'Kick is good'],
        rows: [
          ['Doubles', 'Touchdown', share('Touchdown'), good('Extra point')],
          ['6 and 4, 6 and 5', 'Field-goal try', share('Field-goal try'), good('Field goal')],
          ['Anything else', 'No score', share('No score'), '–'],
        ],
      },
    },
    {
      title: 'The game',
      rules: [
        {
          text: `There are four quarters. In each, one side takes ${perQuarter(game)} rolls and then the other does. Kicks are not counted as rolls. The higher total wins.`,
        },
        { text: variant.order({ home: 'Home', visitor: 'the Visitors' }) },
        {
          text: 'A level game goes to overtime: one roll each, Visitors first. Repeat until one side leads.',
          houseRule: true,
        },
      ],
      example: exampleTurn(turnIn(game, {}, 0), line, variant.exampleRolls),
    },
    {
      title: 'Handicaps',
      rules: [
        {
          text: 'A side may have up to 10 extra rolls in the last quarter.',
          houseRule: true,
        },
        {
          text: `For small steps of strength, a side may have up to ${MOST_TAKEAWAYS} takeaways. Each is one more roll. Deal them round the quarters from the first: with 2, it has ${rolls({ takeaways: 2 })} rolls.`,
          houseRule: true,
        },
        {
          text: `It may also have up to ${mostTurnovers(game)} turnovers. Each cancels a takeaway, or else costs a roll, from the last quarter backwards: with 2, it has ${rolls({ turnovers: 2 })} rolls.`,
          houseRule: true,
        },
        headStartRule(pointNoun(game)),
      ],
    },
  ];
}

function blankSheet(
  game: GameDefinition,
  variant: FootballVariant,
  handicaps: PerSide<Settings>,
): BlankSheet {
  const house = variant.fieldGoalIsHouseRule ? ' (house rule)' : '';
  return {
    reminder: [
      `${variant.order({ home: 'the upper row', visitor: 'the lower row' })} Write what each roll of 2 dice scores, one to a box.`,
      `Doubles: touchdown (6), then ${extraPointRule(game)}.`,
      `A 6 with a 4 or 5: one die for a field goal (3), good on 1–${fieldGoalUpTo(game)}${house}.`,
      'Overtime (house rule): one roll each until one side leads.',
    ],
    blocks: periodBlocks(game, handicaps, (turns, overtime) => [
      sizedRow(
        'Each roll',
        perSide((side) => (overtime ? perQuarter(game) : rollsIn(turns[side]))),
      ),
    ]),
  };
}

export const COLLEGE_FOOTBALL_WORDS = footballWords(COLLEGE_FOOTBALL, {
  example: '31-24',
  order: ({ visitor }) => `Every quarter starts with ${visitor}.`,
  fieldGoalIsHouseRule: false,
  exampleRolls: [[2, 5], [4, 4], [3], [1, 6], [6, 5], [2], [3, 1]],
  levelTakeaways: 0,
});

export const PRO_FOOTBALL_WORDS = footballWords(PRO_FOOTBALL, {
  example: '20-17',
  order: ({ home, visitor }) =>
    `The 1st and 3rd quarters start with ${home}, and the others with ${visitor}.`,
  fieldGoalIsHouseRule: true,
  exampleRolls: [[4, 4], [1, 3], [2, 5], [6, 4], [4]],
  // Among 12 rolls, one more is too big a step, so level sides have 16.
  levelTakeaways: 4,
});
