import { at, groupBy, sum } from '../../base/arrays';
import { memo } from '../../base/memo';
import { other, SIDES, type PerSide, type Side } from '../../base/side';
import { DrawTable } from '../../dice/draw-table';
import type { Luck } from '../../dice/luck';
import type { Ending, Endings } from '../core/sport';
import { termsKey } from './odds';
import { finishesOf, raceChance, type RaceFinish } from './race';
import { gameRace, setRace } from './race-odds';
import type { TennisState } from './rally';
import {
  afterPoint,
  gamesIn,
  LOVE,
  oneMore,
  raceWinner,
  setFormat,
  setsToWin,
  type TennisScore,
} from './scoreboard';
import { pointChance } from './tactics';
import { cachedByTerms } from './terms';

/** One way for a set, or a match of simple scoring, to end: what it adds to each side's tally. */
interface SetEnd extends RaceFinish {
  /** Null if that ends the match. */
  readonly next: SetEndings | null;
  /** 1 if Home won it, and otherwise -1. */
  readonly lead: number;
}

/** Draws the rest of a match a set at a time. */
class SetEndings implements Endings {
  private readonly table: DrawTable;
  /** For each end: both tallies and the lead. A rated field has thousands, so they are kept small. */
  private readonly figures: Int32Array;
  private readonly next: (SetEndings | null)[];

  constructor(all: readonly SetEnd[]) {
    const ends = [...groupBy(all, ({ next }) => next).values()].flatMap((part) => [
      ...groupBy(part, ({ home, visitor, lead }) => `${home} ${visitor} ${lead}`).values(),
    ]);
    const chances = Float64Array.from(ends, (alike) => sum(alike.map(({ chance }) => chance)));
    const firsts = ends.map((alike) => at(alike, 0));
    this.table = new DrawTable({ least: 0, chances });
    this.figures = Int32Array.from(
      firsts.flatMap(({ home, visitor, lead }) => [home, visitor, lead]),
    );
    this.next = firsts.map(({ next }) => next);
  }

  draw(luck: Luck, ending: Ending): void {
    ending.home = ending.visitor = 0;
    for (let set = this.drawSet(luck, ending); set;) set = set.drawSet(luck, ending);
  }

  private drawSet(luck: Luck, ending: Ending): SetEndings | null {
    const { figures } = this;
    const end = this.table.draw(luck);
    ending.home += figures[3 * end] ?? 0;
    ending.visitor += figures[3 * end + 1] ?? 0;
    ending.lead = figures[3 * end + 2] ?? 0;
    return this.next[end] ?? null;
  }
}

function setEnd({ home, visitor, chance }: RaceFinish, next: SetEndings | null): SetEnd {
  return { home, visitor, chance, next, lead: home > visitor ? 1 : -1 };
}

/** The same ends, after something with that `chance` which left these tallies. */
function following(ends: SetEnd[], chance: number, tally = LOVE): SetEnd[] {
  return ends.map((end) => ({
    home: tally.home + end.home,
    visitor: tally.visitor + end.visitor,
    chance: chance * end.chance,
    next: end.next,
    lead: end.lead,
  }));
}

/** The ends of the set in play, at some score between two points. Who opened the match is of no account. */
const endsUnder = cachedByTerms(termsKey, (terms): ((score: TennisScore) => SetEnd[]) => {
  const { rules } = terms;

  const fromSets: (sets: PerSide<number>, server: Side) => SetEndings = memo(
    (sets, server) => `${sets.home} ${sets.visitor} ${server}`,
    (sets, server) => new SetEndings(fromGames(sets, LOVE, server)),
  );

  function fromGames(sets: PerSide<number>, games: PerSide<number>, server: Side): SetEnd[] {
    const format = setFormat(rules, sets);
    const finishes = raceWinner(format, games.home, games.visitor)
      ? [{ ...games, chance: 1 }]
      : finishesOf(setRace(terms, format, server), games);
    return finishes.map((finish) => {
      const winner = finish.home > finish.visitor ? 'home' : 'visitor';
      const after = oneMore(sets, winner);
      const played = finish.home + finish.visitor - games.home - games.visitor;
      const nextServer = played % 2 === 0 ? server : other(server);
      return setEnd(finish, after[winner] < setsToWin(rules) ? fromSets(after, nextServer) : null);
    });
  }

  function fromScore(score: TennisScore): SetEnd[] {
    const { winner, sets, games, game, points, played, opener } = score;
    const tally = game.kind === 'simple' ? points : gamesIn(score.finishedSets);
    if (winner) return [{ ...tally, chance: 1, next: null, lead: winner === 'home' ? 1 : -1 }];
    const race = gameRace(terms, game, opener);
    if (game.kind === 'simple') {
      const next = (more: number): number => race.next(played + more);
      return finishesOf({ ...race, next, sudden: next }, points).map((end) => setEnd(end, null));
    }
    const home = raceChance(race)(points.home, points.visitor, played);
    return SIDES.flatMap((side) =>
      following(
        fromGames(sets, oneMore(games, side), other(opener)),
        side === 'home' ? home : 1 - home,
        tally,
      ),
    );
  }

  return fromScore;
});

export function endings(state: TennisState): Endings {
  const { terms } = state;
  const fromScore = endsUnder(terms);
  if (state.score.winner) return new SetEndings(fromScore(state.score));
  const point = pointChance(state);
  return new SetEndings(
    SIDES.flatMap((side) =>
      following(
        fromScore(afterPoint(terms, state.score, side)),
        side === state.side ? point : 1 - point,
      ),
    ),
  );
}
