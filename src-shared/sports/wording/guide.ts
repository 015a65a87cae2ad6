import { at } from '../../base/arrays';
import { formatChance, listed, some } from '../../base/words';
import type { GuideSection, RollLine } from '../core/paper';
import type { Settings } from '../core/settings';
import { lengthsIn, varyingAmounts } from '../definition/amounts';
import type { GameDefinition, RollRule, TurnPart } from '../definition/game-definition';
import { headStartRule } from '../periods/handicap';
import { capitalised } from '../periods/narration';
import { planTurn } from '../turn/plan';
import { amountName, amountNoun, fixedValue, sidesInProse, type Telling } from './amount-words';
import {
  colouredRule,
  handicapRules,
  lengthRule,
  levelRule,
  orderRule,
  stoppingRule,
} from './match-rules';
import { pointNoun } from './phrases';
import {
  counterRules,
  isHandicapOnly,
  needsHandicap,
  effectText,
  partRules,
  repeatRule,
  rollRules,
  whenText,
} from './roll-rules';
import { tableOdds } from './table-odds';
import { sampleTurns } from './sample-turns';
import { turnWordsOf } from './turn-words';

/** An example shows at most this many rolls. */
const MOST_SHOWN = 8;

const asRules = (...texts: readonly (string | null | false)[]): GuideSection['rules'] =>
  texts.flatMap((text) => (text ? [{ text }] : []));

/** A game's rules card. The handicaps of a ready-made game are house rules; an author's are not. */
export function guideOf(game: GameDefinition, rules: Settings, readyMade: boolean): GuideSection[] {
  const telling = { game, rules, sides: sidesInProse(game), readyMade };
  const handicaps = asRules(...handicapRules(telling), colouredRule(telling));
  return [
    ...turnSections(telling, game.turn, []),
    exampleOf(telling),
    {
      title: 'The game',
      rules: asRules(
        lengthRule(telling),
        orderRule(telling),
        stoppingRule(telling),
        levelRule(telling, 'Those turns have rules of their own, which follow.'),
        lengthsRule(game),
      ),
    },
    ...(game.extraTurn
      ? turnSections(
          { ...telling, extra: true },
          game.extraTurn,
          partRules(telling, game.turn).told,
        )
      : []),
    {
      title: 'Handicaps',
      rules: [
        ...handicaps.map((rule) => ({ ...rule, houseRule: readyMade })),
        headStartRule(pointNoun(game), game.wins === 'low', game.mostHeadStart),
      ],
    },
  ];
}

/** A section for the turn, which takes in its roll if it has only one, and one for each other. */
function turnSections(
  telling: Telling,
  parts: readonly TurnPart[],
  toldAlready: readonly RollRule[],
): GuideSection[] {
  const { game, extra } = telling;
  const title = extra ? `A turn in ${game.words.extra ?? 'overtime'}` : 'A turn';
  const counters = extra ? [] : counterRules(telling);
  const { rules, told } = partRules(telling, parts);
  const fresh = told.filter((roll) => !toldAlready.includes(roll));
  const [part] = parts;
  const own = parts.length === 1 && fresh.find(({ name }) => name === part?.roll);
  const others = fresh.filter((roll) => roll !== own).map((roll) => rollSection(telling, roll));
  if (!own || !part) return [{ title, rules: asRules(...rules, ...counters) }, ...others];
  const inside = rollSection(telling, own);
  return [
    {
      ...inside,
      title,
      rules: [...inside.rules, ...asRules(repeatRule(telling, part), ...counters)],
    },
    ...others,
  ];
}

function rollSection(telling: Telling, roll: RollRule): GuideSection {
  const title = capitalised(roll.name);
  const rules = rollRules(telling, roll, 'find the result in the table');
  if (roll.read.kind !== 'table') return { title, rules: asRules(...rules) };

  const rows = roll.read.rows.filter((row) => !needsHandicap(telling, row));
  const { chances, overlap, unmatched } = tableOdds(telling, roll);
  const index = telling.game.rolls.indexOf(roll);
  // One column of chances cannot hold for a table that changes with the period or a counter.
  const steady =
    rows.every((row) => !row.if || isHandicapOnly(telling, row.if.counter)) &&
    varyingAmounts(telling.game).every(
      ({ amount, path }) =>
        path[0] !== 'rolls' ||
        path[1] !== index ||
        path.includes('score') ||
        fixedValue(telling, amount) !== null,
    );
  const cells = (chance: number, ...words: string[]): string[] =>
    steady ? [...words, formatChance(chance, 1)] : words;
  const all = roll.read.rows;
  return {
    title,
    rules: asRules(...rules, overlap && 'If two rows fit, the first counts.'),
    table: {
      head: ['Dice', 'Result', 'What it does', ...(steady ? ['Chance'] : [])],
      rows: [
        ...rows.map((row) =>
          cells(
            at(chances, all.indexOf(row)),
            whenText(telling, roll, row),
            row.name,
            capitalised(effectText(telling, row)) || 'Nothing',
          ),
        ),
        ...(unmatched > 0 ? [cells(unmatched, 'Anything else', 'No score', 'Nothing')] : []),
      ],
    },
  };
}

/** A short turn that shows as much as one can, played by the engine. */
function exampleOf({ game, rules }: Telling): GuideSection {
  const plan = planTurn(game, { side: 'home', rules, handicap: {} }, 0);
  const { line } = turnWordsOf(game);
  const samples = sampleTurns(plan, 40).map((rolls) => {
    const shown = rolls.slice(0, MOST_SHOWN);
    const { points, wanted } = at(shown, shown.length - 1).after;
    const kinds = new Set(shown.map(({ after }) => `${after.row?.name} ${after.rerolling}`));
    const lines: RollLine[] = shown.map(line);
    return { lines, points, whole: wanted === 0, interest: kinds.size + Math.sign(points) };
  });
  const { lines, points, whole } = samples.reduce((best, next) =>
    next.interest > best.interest ? next : best,
  );
  const scored = some(points, pointNoun(game));
  const text = whole
    ? `This turn scores ${scored}.`
    : `A turn that starts like this has ${scored} so far.`;
  return { title: 'An example', rules: [{ text }], example: lines };
}

function lengthsRule(game: GameDefinition): string | null {
  const lengths = lengthsIn(game);
  const placed = varyingAmounts(game).find(({ amount }) => amount.lengths);
  if (!lengths || !placed) return null;
  const all = [lengths.usual, ...lengths.choices].toSorted((a, b) => a - b);
  const what = amountNoun(game, placed.path)?.many ?? `as ${amountName(game, placed.path)}`;
  return `You may agree to play with ${listed(all, 'or')} ${what}.`;
}
