import { SIDES } from '../side';
import { TIE_BREAKS } from '../tournament/format';
import type { Tournament } from '../tournament/tournament';
import { fixturesIn, stagesOf } from '../tournament/view/fixture';
import type { Game } from '../tournament/view/game';
import { placingsOf } from '../tournament/view/placings';
import { tablesOf } from '../tournament/view/table';
import { dashed } from '../words';
import { makeColumnsCsv, type CsvColumn } from './csv';

/** Every game that has a result, in the order of the schedule. */
export function makeResultsCsv(tournament: Tournament): string {
  const games = stagesOf(tournament)
    .flatMap((stage) => stage.rounds)
    .flatMap((round) => fixturesIn(tournament, round))
    .flatMap(({ number, games }) => games.map((game) => ({ ...game, match: number })))
    .filter(({ result }) => result);
  return makeColumnsCsv(games, [
    ['Stage', ({ stage }) => stage.name],
    ['Section', ({ section }) => section.name],
    ['Round', ({ round }) => round.name],
    ['Match', ({ match }) => match],
    ['Game', ({ round, number }) => (round.bestOf > 1 ? number : null)],
    ['Home', ({ teams }) => teams.home.name],
    ['Visitors', ({ teams }) => teams.visitor.name],
    ...SIDES.map((side): CsvColumn<Game> => [
      side === 'home' ? 'Home score' : 'Visitors score',
      ({ result }) => result?.outcome?.totals[side],
    ]),
    // With a hyphen, a spreadsheet would take 6-4 for the sixth of April.
    ['Scoreline', ({ result }) => result?.outcome && dashed(result.outcome.scoreline)],
    ['Winner', ({ teams, result }) => result?.winner && teams[result.winner].name],
    ['Overtimes', ({ result }) => result?.outcome?.overtimes || null],
    ['Note', noteOn],
  ]);
}

function noteOn({ result, upset }: Game): string {
  if (result?.kind === 'forfeit') return result.winner ? 'Forfeit' : 'Double forfeit';
  return [upset && 'Upset', result?.kind === 'typed' && 'No dice'].filter(Boolean).join(', ');
}

/** Everyone's placing and record, with their line of the table where there is one. */
export function makeStandingsCsv(tournament: Tournament): string {
  const lines = new Map(
    tablesOf(tournament).flatMap(({ section, rows }) =>
      rows.map((row) => [row.entrant.seed, { ...row, group: section.name }] as const),
    ),
  );
  const placings = placingsOf(tournament).map((placing) => ({
    ...placing,
    line: lines.get(placing.entrant.seed),
  }));
  return makeColumnsCsv(placings, [
    ['Place', ({ place }) => place],
    ['Team', ({ entrant }) => entrant.name],
    ['Seed', ({ entrant }) => entrant.seed],
    ['Region', ({ entrant }) => entrant.region],
    ['Wins', ({ wins }) => wins],
    ['Losses', ({ losses }) => losses],
    ['Reached', ({ reached }) => reached?.name],
    ['Group', ({ line }) => line?.group],
    ['Table place', ({ line }) => line?.place],
    ['Table for', ({ line }) => line?.scored],
    ['Table against', ({ line }) => line?.conceded],
    ['Table difference', ({ line }) => line?.difference],
    ['Buchholz', ({ line }) => line?.buchholz],
    ['Tie-break', ({ line }) => line?.decidedBy && TIE_BREAKS[line.decidedBy].label],
    ['Note', ({ withdrawn }) => (withdrawn ? 'Withdrew' : null)],
  ]);
}
