import { makeResultsCsv, makeStandingsCsv } from '../../src-shared/files/tournament-csv';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { playedGames } from '../../src-shared/tournament/view/game';
import { placingsOf } from '../../src-shared/tournament/view/placings';
import { championOf, entrantsOf } from '../../src-shared/tournament/view/progress';
import { tournamentOf } from './event';
import type { FlagGroup, Flags } from './flags';
import { checkDistinct, pdfOrderOf, writeOutput, writePdf, type Report } from './output';
import { resultsText } from './results';

export const CSV_FLAGS: FlagGroup['flags'] = [
  ['--csv <FILE>', 'also write the results as CSV'],
  ['--standings-csv <FILE>', 'also write the final standings as CSV'],
];

export async function runVerb(path: string, flags: Flags): Promise<Report> {
  const warnings: string[] = [];
  const pdf = pdfOrderOf(flags, 'tournament');
  checkDistinct(flags, path, ['--pdf', '--csv', '--standings-csv']);
  const fresh = await tournamentOf(path, flags, warnings);
  const { tournament, matches } = simulateAll(fresh, { kind: 'rest' }, [], fresh.createdAt);

  // Score sheets are for matches that are still to be played.
  const ahead = pdf?.sheet === 'score-sheet';
  const printed = ahead ? { tournament: fresh, matches: [] } : { tournament, matches };
  warnings.push(...(await writePdf(pdf, { kind: 'tournament', ...printed })));
  const [results, standings] = [flags.text('--csv'), flags.text('--standings-csv')];
  if (results !== undefined) await writeOutput(results, makeResultsCsv(tournament));
  if (standings !== undefined) await writeOutput(standings, makeStandingsCsv(tournament));
  return { warnings, json: () => resultsJson(tournament), text: () => resultsText(tournament) };
}

function resultsJson(tournament: Tournament): object {
  return {
    sport: tournament.sport,
    format: tournament.format.kind,
    seed: tournament.seed,
    champion: championOf(tournament)?.name ?? null,
    teams: entrantsOf(tournament).map(({ name, seed, region, line }) =>
      region === null ? { name, seed } : { name, seed, region, line },
    ),
    matches: playedGames(tournament).map(({ stage, section, round, teams, result, ...game }) => ({
      stage: stage.name,
      round: round.number,
      roundName: round.name,
      ...(section.name ? { section: section.name } : {}),
      ...(round.bestOf > 1 ? { game: game.number } : {}),
      home: teams.home.name,
      visitor: teams.visitor.name,
      winner: result?.winner && teams[result.winner].name,
      scoreline: result?.outcome?.scoreline,
      upset: game.upset,
    })),
    standings: placingsOf(tournament).map(({ place, entrant, wins, losses }) => ({
      place,
      name: entrant.name,
      wins,
      losses,
    })),
  };
}
