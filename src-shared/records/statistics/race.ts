import { at, sum } from '../../base/arrays';
import { badgeOf, type Badge } from '../../teams/team';
import type { FixtureKey, Round } from '../../tournament/layout/plan';
import { playedBy, standingsOf, type Standing } from '../../tournament/play/standings';
import type { TournamentState } from '../../tournament/play/state';
import { entrantOf } from '../../tournament/tournament';
import type { NamedTable } from './tables';

export interface RaceLine {
  readonly team: Badge;
  /** After each of the race's rounds, from 1. */
  readonly places: readonly number[];
  /** After each round: its points or, in a table with none, its wins less its losses. */
  readonly levels: readonly number[];
}

/** A table as it stood after each round. */
export interface TableRace {
  readonly byPoints: boolean;
  /** Those that changed the table. The last is the table as it stands. */
  readonly rounds: readonly Round[];
  /** In the order of the table as it stands. */
  readonly lines: readonly RaceLine[];
}

/** Each round costs a whole table, so one of very many matches is looked at less often. */
const MOST_FIXTURES_READ = 400_000;

export function raceOf({ tournament, group }: NamedTable): TableRace {
  const { state } = tournament.journal;
  const byPoints = tournament.format.points !== undefined;
  const now = standingsOf(state, group);
  const members = new Set(group.entrants);
  const played = group.stage.rounds.filter(({ fixtures }) =>
    fixtures.some(
      (fixture) =>
        state.seriesOf(fixture)[0] && state.occupantsOf(fixture).some((key) => members.has(key)),
    ),
  );
  const every = Math.ceil((played.length * gamesIn(now)) / 2 / MOST_FIXTURES_READ) || 1;
  const steps = played
    .filter((_, index) => (played.length - 1 - index) % every === 0)
    .map((round) => ({
      round,
      table: round === played.at(-1) ? now : standingsOf(stateAfter(state, round), group),
    }))
    .filter(({ table }, index, all) => gamesIn(table) > gamesIn(all[index - 1]?.table ?? []));

  const indexes = steps.map(
    ({ table }) => new Map(table.map(({ entrant }, index) => [entrant, index])),
  );
  const lines = now.map(({ entrant }) => {
    const own = indexes.map((byEntrant) => byEntrant.get(entrant) ?? 0);
    return {
      team: badgeOf(entrantOf(tournament, entrant)),
      places: own.map((index) => index + 1),
      levels: steps.map(({ table }, step) => {
        const { points, wins, losses } = at(table, at(own, step));
        return byPoints ? points : wins - losses;
      }),
    };
  });
  return { byPoints, rounds: steps.map(({ round }) => round), lines };
}

function gamesIn(table: readonly Standing[]): number {
  return sum(table.map(playedBy));
}

/** The state with every later round unplayed, and nobody yet sent to the foot for withdrawing. */
function stateAfter(state: TournamentState, { order }: Round): TournamentState {
  const earlier: Pick<TournamentState, 'isOver' | 'withdrawn'> = {
    isOver: (fixture: FixtureKey) =>
      at(state.plan.places, fixture).round.order <= order && state.isOver(fixture),
    withdrawn: new Map(),
  };
  return Object.assign(Object.create(state) as TournamentState, earlier);
}
