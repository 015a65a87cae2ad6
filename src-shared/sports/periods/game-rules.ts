import { at } from '../../base/arrays';
import { memo } from '../../base/memo';
import { leader, other, type PerSide, type Side } from '../../base/side';
import type { Settings } from '../core/settings';
import { handicapsIn, lengthsIn, type SideTerms } from '../definition/amounts';
import type { GameDefinition } from '../definition/game-definition';
import { positionKey } from '../turn/graph';
import { planTurn, type TurnPlan } from '../turn/plan';
import { solveTurn } from '../turn/solved-turn';
import { beginTurn, type GameTurn } from '../turn/turn';
import type { GameHandicap, PeriodRules } from './game';

/** How one side begins each period, and last of all any extra one. */
interface Openings {
  /** Equal for sides whose turns are alike. */
  readonly key: string;
  readonly turns: readonly GameTurn[];
}

const known = new WeakMap<GameDefinition, PeriodRules>();

/** The order of play and the turns of a definition. Nothing is worked out until it is wanted. */
export function gameRules(game: GameDefinition): PeriodRules {
  const rules = known.get(game) ?? makeRules(game);
  known.set(game, rules);
  return rules;
}

function makeRules(game: GameDefinition): PeriodRules {
  const { periods } = game;
  const lowWins = game.wins === 'low';

  // Periods and sides with the same numbers share one plan, and so are solved once.
  let plansMade = 0;
  const planIds = new WeakMap<TurnPlan, number>();
  const begun = memo(
    (plan: TurnPlan) => JSON.stringify(plan),
    (plan) => {
      planIds.set(plan, plansMade++);
      return beginTurn(plan);
    },
  );
  const keys = handicapsIn(game).map(({ key }) => key);
  const lengthKey = lengthsIn(game)?.key ?? '';
  const openingsFor = memo(
    ({ side, rules, handicap }: SideTerms) =>
      JSON.stringify([side, rules[lengthKey], keys.map((key) => handicap[key])]),
    (terms): Openings => {
      const turns = Array.from({ length: periods + 1 }, (_, period) =>
        begun(planTurn(game, terms, period)),
      );
      return { key: turns.map(({ plan }) => planIds.get(plan)).join(), turns };
    },
    2048,
  );

  // A match asks at every turn with the very same objects, which need no key to be recognised.
  const latest: Record<Side, (SideTerms & { openings: Openings }) | null> = {
    home: null,
    visitor: null,
  };
  function openings(handicap: GameHandicap, side: Side, rules: Settings): Openings {
    const last = side === 'home' ? latest.home : latest.visitor;
    if (last?.handicap === handicap && last.rules === rules) return last.openings;
    const found = openingsFor({ side, rules, handicap });
    latest[side] = { side, rules, handicap, openings: found };
    return found;
  }

  return {
    regulation: periods,
    lowWins,
    draws: game.level === 'draw',
    opener: (period, totals, agreed) => opener(game, period, totals, agreed),
    begin(handicap, period, side, rules) {
      const { turns } = openings(handicap, side, rules);
      return turns[period] ?? at(turns, periods);
    },
    handicapKey: (handicap, side, rules) => openings(handicap, side, rules).key,
    turnKey: (turn) => `${planIds.get(turn.plan)} ${positionKey(turn)}`,
    prospects: (turn) => solveTurn(turn.plan).prospects(turn),
    // Where low wins, a side has not won until its turn is over.
    walkOff:
      game.stopsOnceWon && !lowWins
        ? (turn, needed) => solveTurn(turn.plan).stoppingAt(turn, needed)
        : undefined,
  };
}

function opener(
  { starts, periods, wins }: GameDefinition,
  period: number,
  totals: PerSide<number>,
  agreed: Side,
): Side {
  if (period >= periods && starts.extra) return starts.extra;
  const first = starts.first === 'agreed' ? agreed : starts.first;
  if (period === 0 || starts.later === 'same') return first;
  if (starts.later === 'alternate') return period % 2 === 0 ? first : other(first);
  const higher = leader(totals);
  if (!higher) return 'visitor';
  return wins === 'low' ? higher : other(higher);
}
