import { makeResultsCsv, makeStandingsCsv } from '../../src-shared/files/csv/tournament-csv';
import { simulateAll } from '../../src-shared/tournament/edit/simulate';
import { isTyped, scoreOf } from '../../src-shared/tournament/play/result';
import { BY_WINS, USUAL_POINTS } from '../../src-shared/tournament/setup/table-points';
import type { Tournament } from '../../src-shared/tournament/tournament';
import {
  lowerSeedWon,
  playedMeetings,
  winningEntrant,
} from '../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../src-shared/tournament/view/placings';
import { championOf } from '../../src-shared/tournament/view/progress';
import { tablesOf, type TableFigures, type TableRow } from '../../src-shared/tournament/view/table';
import type { FlagGroup, Flags } from './flags';
import { checkDistinct, pdfOptionsOf, writeOutput, writePdf, type VerbReport } from './output';
import { resultsText } from './results';
import { tournamentOf } from './tournament-flags';

export const FILE_FLAGS: FlagGroup['flags'] = [
  ['--csv <FILE>', 'also write the results as CSV'],
  ['--standings-csv <FILE>', 'also write the final standings as CSV'],
  ['--html <FILE>', 'also write the tournament as one web page'],
];

export async function runVerb(path: string, flags: Flags): Promise<VerbReport> {
  const warnings: string[] = [];
  const pdf = pdfOptionsOf(flags, 'tournament');
  checkDistinct(flags, path, ['--pdf', '--csv', '--standings-csv', '--html']);
  const fresh = await tournamentOf(path, flags, warnings);
  // Score sheets are for matches that are still to be played.
  const ahead = pdf?.sheet === 'score-sheet';
  if (ahead) warnings.push(...(await writePdf(pdf, { kind: 'tournament', ...fresh })));
  const played = simulateAll(fresh.tournament, { kind: 'rest' }, [], fresh.tournament.createdAt);
  const { tournament } = played;
  const matches = [...fresh.matches, ...played.matches];

  if (!ahead) warnings.push(...(await writePdf(pdf, { kind: 'tournament', tournament, matches })));
  const [results, standings] = [flags.text('--csv'), flags.text('--standings-csv')];
  if (results !== undefined) await writeOutput(results, makeResultsCsv(tournament));
  if (standings !== undefined) await writeOutput(standings, makeStandingsCsv(tournament));
  const html = flags.text('--html');
  if (html !== undefined) {
    // The page holds its fonts, so other commands never load it.
    const { pageOf } = await import('../../src-shared/share/page/page');
    await writeOutput(html, pageOf({ name: tournament.name, tournaments: [tournament], matches }));
  }
  return { warnings, json: () => resultsJson(tournament), text: () => resultsText(tournament) };
}

/** A team's line of its table. Its two records are given only where they can differ. */
function tableJson(row: TableRow | undefined): object {
  if (!row) return {};
  const recordOf = ({ wins, draws, losses, points, share }: TableFigures): object => ({
    wins,
    draws,
    losses,
    points,
    share,
  });
  const both = row.placedBy && {
    inGroup: row.inGroup && recordOf(row.inGroup),
    overall: recordOf(row.overall),
  };
  return { tablePlace: row.place, share: row.share, ...both };
}

function resultsJson(tournament: Tournament): object {
  const lines = new Map(
    tablesOf(tournament).flatMap(({ rows }) => rows.map((row) => [row.entrant.key, row] as const)),
  );
  // A knockout has no table, so there its wins are valued as a table would value them.
  const forWin = (tournament.sport.canDraw(tournament.rules) ? USUAL_POINTS : BY_WINS).win;
  return {
    sport: tournament.sport.id,
    format: tournament.format.kind,
    seed: tournament.seed,
    champion: championOf(tournament)?.name ?? null,
    teams: tournament.entrants.map(({ name, seed, region, line, group, ratings }) => ({
      name,
      seed,
      ...(region !== null && { region, line }),
      group,
      rating: ratings?.[tournament.sport.id],
    })),
    matches: playedMeetings(tournament).map((meeting) => {
      const { stage, section, round, teams, result, neutral, winnerChance } = meeting;
      return {
        stage: stage.name,
        round: round.number,
        roundName: round.name,
        ...(section.name ? { section: section.name } : {}),
        ...(round.bestOf > 1 ? { game: meeting.number } : {}),
        ...(meeting.date ? { date: meeting.date } : {}),
        home: teams.home.name,
        visitor: teams.visitor.name,
        winner: winningEntrant(meeting)?.name ?? null,
        drawn: result?.kind === 'draw',
        scoreline: scoreOf(result)?.scoreline,
        // Everywhere else an upset goes by the odds, but this field was released with this meaning.
        upset: lowerSeedWon(tournament, meeting),
        neutral,
        winnerChance,
        ...(isTyped(result) && { given: true }),
      };
    }),
    standings: placingsOf(tournament).map(({ place, entrant, wins, draws, losses }) => ({
      place,
      name: entrant.name,
      wins,
      draws,
      losses,
      points: lines.get(entrant.key)?.points ?? wins * forWin,
      ...tableJson(lines.get(entrant.key)),
    })),
  };
}
