import { FACES } from '../../dice/distribution';
import type { PerSide } from '../../side';
import { counted, formatChance, ordinal } from '../../words';
import type { BlankSheet, GuideSection } from '../paper';
import { exampleTurn } from '../periods/example';
import { headStartRule } from '../periods/handicap';
import { footballGame, kickChances, phaseAfter, POINTS, QUARTERS } from './game';
import type { Code, FootballHandicap, Phase } from './game';

export const MOST_EXTRA_ROLLS = 10;

/** A code, with what the guide needs to say about it. */
export interface DescribedCode extends Code {
  readonly order: string;
  readonly fieldGoalIsHouseRule: boolean;
  readonly exampleRolls: readonly (readonly number[])[];
}

function extraPointRule({ extraPointDice }: Code): string {
  const miss = extraPointDice > 1 ? 'double 1' : 'a 1';
  return `${counted(extraPointDice, 'die', 'dice')} for the extra point, missed only on ${miss}`;
}

export function guide(code: DescribedCode): GuideSection[] {
  const phases = FACES.flatMap((a) => FACES.map((b) => phaseAfter(a, b)));
  const share = (phase: Phase): string => `${phases.filter((one) => one === phase).length} in 36`;
  const good = kickChances(code);
  return [
    {
      title: 'A roll',
      rules: [
        {
          text: `Roll 2 dice. Doubles are a touchdown, worth ${POINTS.touchdown}. Then roll ${extraPointRule(code)}.`,
        },
        { text: 'A 6 with a 4 or a 5 is a field-goal try. Anything else scores nothing.' },
        {
          text: `For a field goal roll one die: it is good on 1 to ${code.fieldGoalUpTo}, and worth ${POINTS.fieldGoal}.`,
          houseRule: code.fieldGoalIsHouseRule,
        },
      ],
      table: {
        head: ['Dice', 'Result', 'Chance', 'Kick is good'],
        rows: [
          ['Doubles', 'Touchdown', share('extraPoint'), formatChance(good.extraPoint)],
          ['6 and 4, 6 and 5', 'Field-goal try', share('fieldGoal'), formatChance(good.fieldGoal)],
          ['Anything else', 'No score', share('scrimmage'), '–'],
        ],
      },
    },
    {
      title: 'The game',
      rules: [
        {
          text: `There are four quarters. In each, one side takes ${code.rollsPerQuarter} rolls and then the other does. Kicks are not counted as rolls. The higher total wins.`,
        },
        { text: code.order },
        {
          text: 'A level game goes to overtime: one roll each, Visitors first. Repeat until one side leads.',
          houseRule: true,
        },
      ],
      example: exampleTurn(footballGame(code), { extraRolls: 0, start: 0 }, code.exampleRolls),
    },
    {
      title: 'Handicaps',
      rules: [
        {
          text: `A side may have up to ${MOST_EXTRA_ROLLS} extra rolls in the last quarter.`,
          houseRule: true,
        },
        headStartRule('point'),
      ],
    },
  ];
}

export function blankSheet(
  code: DescribedCode,
  { home, visitor }: PerSide<FootballHandicap>,
): BlankSheet {
  const block = (label: string, cells: number): BlankSheet['blocks'][number] => ({
    label,
    rows: [{ label: 'Each roll', cells }],
    total: 'Points',
  });
  const quarters = Array.from({ length: QUARTERS }, (_, index) => {
    const extra = index === QUARTERS - 1 ? Math.max(home.extraRolls, visitor.extraRolls) : 0;
    return block(`${ordinal(index + 1)} quarter`, code.rollsPerQuarter + extra);
  });
  const house = code.fieldGoalIsHouseRule ? ' (house rule)' : '';
  return {
    reminder: [
      `${code.order} Write what each roll of 2 dice scores.`,
      `Doubles: touchdown (${POINTS.touchdown}), then ${extraPointRule(code)}.`,
      `A 6 with a 4 or 5: one die for a field goal (${POINTS.fieldGoal}), good on 1–${code.fieldGoalUpTo}${house}.`,
      'Overtime (house rule): one roll each until one side leads.',
    ],
    blocks: [...quarters, block('Overtime', code.rollsPerQuarter)],
  };
}
