import { sum } from '../../base/arrays';
import { perSide, type PerSide } from '../../base/side';
import { counted } from '../../base/words';
import { mean, toPairs } from '../../dice/distribution';
import type { SettingField, Settings } from '../core/settings';
import type { Handicaps, Spread } from '../core/sport';
import { facesSetting, handicapsIn, type PlacedHandicap } from '../definition/amounts';
import type { GameDefinition } from '../definition/game-definition';
import type { GameHandicap } from '../periods/game';
import { gameRules } from '../periods/game-rules';
import { describeHandicap, headStartField } from '../periods/handicap';
import { capitalised } from '../periods/narration';
import { solveTurn } from '../turn/solved-turn';
import { sidesInProse } from '../wording/amount-words';
import { handicapEffect } from '../wording/match-rules';
import { pointNoun } from '../wording/phrases';
import { strengthOf } from './strength';

/** The odds before a match, by which handicaps are weighed. */
export interface HandicapOdds {
  /** Home's chance of winning, with a draw as half a win. NaN if the game cannot be played so. */
  expectation(rules: Settings, handicaps: PerSide<GameHandicap>): number;
  spread(handicaps: PerSide<GameHandicap>): Spread;
}

/** A game's marked numbers and its head start. Nothing is solved until ratings or a step need it. */
export function handicapsOf(
  game: GameDefinition,
  readyMade: boolean,
  odds: HandicapOdds,
): Handicaps<GameHandicap> {
  const marked = handicapsIn(game);
  const settingsOf = (
    pick: (one: PlacedHandicap) => string | number,
    start: number,
  ): GameHandicap => ({
    ...Object.fromEntries(marked.map((one) => [one.key, pick(one)])),
    start,
  });
  const defaults = settingsOf((one) => (one.kind === 'faces' ? facesSetting(one.usual) : 0), 0);
  const homeAdvantage = perSide((side) =>
    settingsOf(
      (one) =>
        one.kind === 'faces'
          ? facesSetting(one[side] ?? one.usual)
          : side === 'home'
            ? (one.home ?? 0)
            : 0,
      side === 'home' ? (game.homeStart ?? 0) : 0,
    ),
  );
  const telling = { game, rules: {}, sides: sidesInProse(game), readyMade };
  const fields = [
    ...marked.map((one) => fieldOf(one, one.hint ?? handicapEffect(telling, one))),
    headStartField(pointNoun(game), game.wins === 'low', game.mostHeadStart),
  ];
  let spread = game.ratingSpread;
  return {
    fields,
    defaults,
    homeAdvantage,
    defaultPolicy: game.usesHomeAdvantage ? 'home' : 'even',
    ratings: {
      scale: readyMade ? 'points' : 'elo',
      get spread() {
        return (spread ??= deviationOf(odds.spread({ home: defaults, visitor: defaults })));
      },
    },
    ...strengthOf(fields, defaults, odds.expectation, (rules) => isQuick(game, rules, defaults)),
    describe: (handicap) =>
      describeHandicap(
        marked.map((one) => describeOne(one, handicap[one.key] ?? defaults[one.key])),
        handicap,
      ),
  };
}

/** In `Effort`'s units. Finding the steps solves a game about a hundred times. */
const QUICK_EFFORT = 2_000_000;

function isQuick(game: GameDefinition, rules: Settings, handicap: GameHandicap): boolean {
  const played = gameRules(game);
  const turns = Array.from({ length: game.periods }, (_, period) =>
    solveTurn(played.begin(handicap, period, 'home', rules).plan),
  );
  const scores = sum(turns.map(({ points }) => points.chances.length));
  const adding = game.periods > 1 ? scores ** 2 / 2 : 0;
  return sum([...new Set(turns)].map(({ effort }) => effort)) + adding <= QUICK_EFFORT;
}

function fieldOf(handicap: PlacedHandicap, hint: string): SettingField {
  const named = { key: handicap.key, label: capitalised(handicap.name), hint };
  if (handicap.kind === 'faces') return { ...named, kind: 'faces' };
  const { most, fine, hurts } = handicap;
  return {
    ...named,
    kind: 'number',
    least: 0,
    most,
    houseRule: true,
    ...(fine && { fine }),
    ...(hurts && { hurts }),
  };
}

function describeOne(handicap: PlacedHandicap, value: unknown): string | false {
  if (handicap.kind === 'faces') {
    return value ? `re-rolls ${[...String(value)].join(', ')}` : 'no re-rolls';
  }
  // A form's label starts with a capital, which a phrase does not keep unless more follow it.
  const { name } = handicap;
  const many = /^.\P{Lu}*$/u.test(name) ? name.toLowerCase() : name;
  const one = handicap.one ?? many.replace(/\bdice$/, 'die').replace(/(?<!s)s$/, '');
  return Number(value) > 0 && counted(Number(value), one, many);
}

/** How far the margin strays in a match between equals, to two figures. */
function deviationOf({ margin }: Spread): number {
  const centre = mean(margin);
  const variance = toPairs(margin).reduce(
    (all, [value, chance]) => all + chance * (value - centre) ** 2,
    0,
  );
  return Number(Math.sqrt(variance).toPrecision(2)) || 1;
}
