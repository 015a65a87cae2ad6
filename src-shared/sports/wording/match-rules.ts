import { listed, some } from '../../base/words';
import { handicapsIn, varyingAmounts, type PlacedHandicap } from '../definition/amounts';
import type { NumberHandicap } from '../definition/game-definition';
import { capitalised, sentences } from '../periods/narration';
import { amountName, amountNoun, amountText, type Telling } from './amount-words';
import { closed, counterNoun, periodNoun, pointNoun } from './phrases';
import { conditionText, isHandicapOnly, needsHandicap, resultText, whenText } from './roll-rules';

// The rules of a whole match, and of its handicaps.

export function lengthRule({ game }: Telling): string {
  const { periods, words } = game;
  const length =
    periods === 1
      ? `Each side has one ${words.turn ?? 'turn'}.`
      : `There are ${some(periods, periodNoun(game))}, and each side has one turn in each.`;
  const most = game.wins === 'low' ? 'fewer' : 'more';
  return `${length} The side with ${most} ${pointNoun(game).many} wins.`;
}

export function orderRule({ game, sides }: Telling): string {
  const { first, later } = game.starts;
  const { period } = game.words;
  const opener = first === 'agreed' ? 'whichever side you agree on' : sides[first];
  if (game.periods === 1) return `Play starts with ${opener}.`;
  if (later === 'same') return `Every ${period} starts with ${opener}.`;
  const opening = `The 1st ${period} starts with ${opener}`;
  return later === 'alternate'
    ? `${opening}, and after that the sides take turns to start.`
    : `${opening}. After that the side behind starts; if the scores are level, start with ${sides.visitor}.`;
}

export function stoppingRule({ game }: Telling): string | null {
  if (!game.stopsOnceWon || game.wins === 'low') return null;
  const when = game.periods > 1 ? `In the last ${game.words.period} or later, the` : 'The';
  return `${when} side that goes second stops as soon as it leads.`;
}

/** What follows level scores. `ownTurn` introduces the turn of an extra period, if it has one. */
export function levelRule(telling: Telling, ownTurn: string): string {
  const { game, sides } = telling;
  const extra = game.words.extra ?? 'overtime';
  const lead =
    game.level === 'draw'
      ? `Level scores are a draw. In a knockout, go on to ${extra}`
      : `If the scores are level, go on to ${extra}`;
  const opener = game.starts.extra ? `, starting with ${sides[game.starts.extra]}` : '';
  const changes = varyingAmounts(game).flatMap(({ amount, path }) => {
    if (amountText({ ...telling, extra: true }, amount) === amountText(telling, amount)) return [];
    const noun = amountNoun(game, path);
    const then = amountText({ ...telling, extra: true }, amount, noun ?? undefined);
    return [noun ? then : `${then} as ${amountName(game, path)}`];
  });
  const turn = changes.length > 0 ? `Play those turns with ${listed(changes)}.` : null;
  return sentences(
    `${lead}: one more turn each${opener}, until one side leads.`,
    game.extraTurn ? ownTurn : turn,
  );
}

function reachText({ game }: Telling, { applies }: NumberHandicap): string {
  const { one, many } = periodNoun(game);
  const extra = game.words.extra ?? 'overtime';
  if (applies === 'always') return `, in ${extra} too`;
  if (game.periods === 1) return '';
  if (applies === 'shared') return `, for just one ${one}. Deal them round the ${many}`;
  return applies === 'each' ? ` in each ${one}` : ` in the ${applies} ${one}`;
}

/** What one handicap does, with any rows that only it brings into play. */
export function handicapRule(telling: Telling, handicap: PlacedHandicap): string {
  const name = capitalised(handicap.name);
  if (handicap.kind === 'faces') return `${name}: each side may have faces of its own to re-roll.`;
  return `${name}: a side may have up to ${handicap.most}. ${handicapEffect(telling, handicap)}`;
}

/** The same without its name and its limit, to stand beside its control. */
export function handicapEffect(telling: Telling, handicap: PlacedHandicap): string {
  if (handicap.kind === 'faces') return 'A die showing one of these is rolled once more.';
  const { game } = telling;
  const { subtracts, applies, path } = handicap;
  const counter = path[0] === 'counters' ? game.counters?.[Number(path[1])] : undefined;
  const hidden = counter && isHandicapOnly(telling, counter.name);
  if (hidden && telling.readyMade && handicap.hint) return handicap.hint;

  const starting = counter && path[2] === 'starts';
  const noun = starting ? counterNoun(counter) : amountNoun(game, path);
  const change = noun
    ? `is ${subtracts ? `one ${noun.one} fewer` : `one more ${noun.one}`}${starting ? ' to start with' : ''}`
    : `${subtracts ? 'takes 1 from' : 'adds 1 to'} ${amountName(game, path)}`;
  const dealt = applies === 'shared' && game.periods > 1;
  const from = dealt ? `, from the ${subtracts ? 'last' : 'first'}` : '';
  return sentences(
    `Each ${change}${reachText(telling, handicap)}${from}.`,
    ...(hidden ? rowsOpenedBy(telling, counter.name) : []),
  );
}

function rowsOpenedBy(telling: Telling, counter: string): string[] {
  return telling.game.rolls.flatMap((roll) =>
    (roll.read.kind === 'table' ? roll.read.rows : []).flatMap((row) => {
      if (row.if?.counter !== counter) return [];
      return needsHandicap(telling, row)
        ? closed(`${whenText(telling, roll, row)}: ${resultText(telling, row)}`)
        : `“${row.name}” counts only ${conditionText(telling.game, row.if)}.`;
    }),
  );
}

export function colouredRule({ game }: Telling): string | null {
  return game.rolls.some(({ reroll }) => reroll?.coloured)
    ? 'A coloured die also re-rolls the lowest face that is not a re-roll face. Write or type the coloured dice first.'
    : null;
}

export function handicapRules(telling: Telling): string[] {
  return handicapsIn(telling.game).map((handicap) => handicapRule(telling, handicap));
}
