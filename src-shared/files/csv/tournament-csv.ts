import { SIDES } from '../../base/side';
import { dashed, type Results } from '../../base/words';
import type { Sport } from '../../sports/core/sport';
import { makeRating, type Rating } from '../../teams/rating';
import { isTyped, scoreOf, totalsIn } from '../../tournament/play/result';
import { TIE_BREAKS } from '../../tournament/setup/format';
import type { Tournament } from '../../tournament/tournament';
import { fixturesIn, roundsOf } from '../../tournament/view/fixture';
import { winningEntrant, type Meeting } from '../../tournament/view/meeting';
import { placingsOf } from '../../tournament/view/placings';
import { entrantNotes } from '../../tournament/view/round-notes';
import { tablesOf } from '../../tournament/view/table';
import { allowsDraws } from '../../tournament/view/table-columns';
import { makeColumnsCsv, type CsvCell, type CsvColumn } from './csv';
import type { CsvStyle } from './csv-style';

/** Every meeting that has a result, in the order of the schedule. */
export function makeResultsCsv(tournament: Tournament, style?: CsvStyle): string {
  const meetings = roundsOf(tournament)
    .flatMap((round) => fixturesIn(tournament, round))
    .flatMap(({ number, meetings }) => meetings.map((meeting) => ({ ...meeting, match: number })))
    .filter(({ result }) => result);
  return makeColumnsCsv(
    meetings,
    [
      ['Stage', ({ stage }) => stage.name],
      ['Section', ({ section }) => section.name],
      ['Round', ({ round }) => round.name],
      ['Date', ({ date }) => date],
      ['Match', ({ match }) => match],
      ['Game', ({ round, number }) => (round.bestOf > 1 ? number : null)],
      ['Home', ({ teams }) => teams.home.name],
      ['Visitors', ({ teams }) => teams.visitor.name],
      ...SIDES.map((side): CsvColumn<Meeting> => [
        side === 'home' ? 'Home score' : 'Visitors score',
        ({ result }) => totalsIn(result)?.[side],
      ]),
      // With a hyphen, a spreadsheet would take 6-4 for the sixth of April.
      ['Scoreline', ({ result }) => dashed(scoreOf(result)?.scoreline ?? '')],
      ['Winner', (meeting) => winningEntrant(meeting)?.name],
      ['Overtimes', ({ result }) => scoreOf(result)?.overtimes || null],
      ['Note', (meeting) => noteOn(meeting, tournament.sport)],
      ['Ground', ({ neutral }) => (neutral ? 'Neutral' : null)],
      ['Winner chance', ({ winnerChance }) => winnerChance && Number(winnerChance.toPrecision(4))],
    ],
    style,
  );
}

function noteOn({ result, upset }: Meeting, { scoresOnly }: Sport): string {
  if (result?.kind === 'forfeit') return 'Forfeit';
  if (result?.kind === 'double-forfeit') return 'Double forfeit';
  return [
    result?.kind === 'draw' && 'Drawn',
    upset && 'Upset',
    isTyped(result) && !scoresOnly && 'No dice',
  ]
    .filter(Boolean)
    .join(', ');
}

function ratingCell(rating: Rating | undefined): CsvCell | undefined {
  return typeof rating === 'object' ? makeRating(rating) : rating;
}

/** Everyone's placing and record, with their line of the table where there is one. */
export function makeStandingsCsv(tournament: Tournament, style?: CsvStyle): string {
  const lines = new Map(
    tablesOf(tournament).flatMap(({ section, rows }) =>
      rows.map((row) => [row.entrant.key, { ...row, group: section.name }] as const),
    ),
  );
  const placings = placingsOf(tournament).map((placing) => ({
    ...placing,
    line: lines.get(placing.entrant.key),
  }));
  const { byShare } = tournament.journal.plan.scoring;
  type Line = (typeof placings)[number];
  const resultColumns = (
    name: string,
    resultsOf: (placing: Line) => Results | null | undefined,
  ): CsvColumn<Line>[] =>
    (['wins', 'draws', 'losses'] as const)
      .filter((result) => result !== 'draws' || allowsDraws(tournament))
      .map((result) => [`${name} ${result}`, (placing) => resultsOf(placing)?.[result]]);
  return makeColumnsCsv(
    placings,
    [
      ['Place', ({ place }) => place],
      ['Team', ({ entrant }) => entrant.name],
      ['Seed', ({ entrant }) => entrant.seed],
      ['Region', ({ entrant }) => entrant.region],
      ['Wins', ({ wins }) => wins],
      ['Draws', ({ draws }) => (allowsDraws(tournament) ? draws : null)],
      ['Losses', ({ losses }) => losses],
      ['Reached', ({ reached }) => reached?.name],
      ['Group', ({ line }) => line?.group],
      ['Table place', ({ line }) => line?.place],
      ['Table points', ({ line }) => tournament.format.points && line?.points],
      [
        'Table share',
        ({ line }) => (byShare ? line?.share && Number(line.share.toFixed(4)) : null),
      ],
      ...resultColumns('Group', ({ line }) => line?.placedBy && line.inGroup),
      ...resultColumns('Overall', ({ line }) => line?.placedBy && line.overall),
      ['Table for', ({ line }) => line?.scored],
      ['Table against', ({ line }) => line?.conceded],
      ['Table difference', ({ line }) => line?.difference],
      ['Buchholz', ({ line }) => line?.buchholz],
      ['Tie-break', ({ line }) => line?.decidedBy && TIE_BREAKS[line.decidedBy].label],
      [
        'Note',
        ({ entrant, withdrawn, line }) =>
          [
            ...entrantNotes(tournament, entrant),
            line?.wildcard && 'Wildcard',
            withdrawn && 'Withdrew',
            line?.struck && 'Results struck',
          ]
            .filter(Boolean)
            .join(', '),
      ],
      ['Rating', ({ entrant }) => ratingCell(entrant.ratings?.[tournament.sport.id])],
    ],
    style,
  );
}
