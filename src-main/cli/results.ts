import { formatDay } from '../../src-shared/base/dates';
import type { Side } from '../../src-shared/base/side';
import { counted, dashed, formatChance, ordinal } from '../../src-shared/base/words';
import { describePolicy } from '../../src-shared/handicap/policy';
import { aligned } from '../../src-shared/share/text/aligned';
import type { Sport } from '../../src-shared/sports/core/sport';
import { scoreOf, winnerOf } from '../../src-shared/tournament/play/result';
import { describeFormat, TIE_BREAKS } from '../../src-shared/tournament/setup/format';
import type { Tournament } from '../../src-shared/tournament/tournament';
import {
  fixturesIn,
  stagesOf,
  type Fixture,
  type Stage,
} from '../../src-shared/tournament/view/fixture';
import type { Meeting } from '../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../src-shared/tournament/view/progress';
import { rematchNotice } from '../../src-shared/tournament/view/round-notes';
import { tablesOf, type GroupTable } from '../../src-shared/tournament/view/table';
import {
  allowsDraws,
  figureColumnsOf,
  scoringNotes,
} from '../../src-shared/tournament/view/table-columns';
import { venueBadge, venueNote } from '../../src-shared/tournament/view/venue-note';
import { blocks, faint, indented, strong, table } from './text';

const PLACINGS_SHOWN = 8;

export function tournamentHeadline(tournament: Tournament): string[] {
  const { sport } = tournament;
  const facts = [
    sport.name,
    sport.rules.describe(tournament.rules),
    describeFormat(tournament.format),
    counted(progressOf(tournament).teams, 'team'),
  ];
  return [
    strong(tournament.name),
    facts.filter(Boolean).join(' · '),
    describePolicy(sport, tournament.policy),
  ];
}

/** A finished tournament: every round, the tables and the champion. */
export function resultsText(tournament: Tournament): string {
  const stages = stagesOf(tournament);
  const champion = championOf(tournament);
  return blocks([
    tournamentHeadline(tournament),
    [`${venueNote(tournament)} * marks the winner.`, ...scoringNotes(tournament)].map(faint),
    ...stages.flatMap((stage) => [
      stages.length > 1 ? [strong(stage.name.toUpperCase())] : [],
      ...roundsText(tournament, stage),
      ...(stage.kind === 'tables'
        ? tablesOf(tournament)
            .filter((each) => each.stage === stage)
            .map((each) => tableText(tournament, each))
        : []),
    ]),
    stages.at(-1)?.kind === 'bracket' ? placingsText(tournament) : [],
    [strong(`Champion: ${champion?.name ?? 'none'}`), faint(`Seed ${tournament.seed}`)],
  ]);
}

/** The rounds of a stage share their columns, so that the scores run down the page. */
function roundsText(tournament: Tournament, stage: Stage): string[][] {
  const { sport } = tournament;
  const rounds = stage.rounds.map((round) => ({
    round,
    rows: fixturesIn(tournament, round).flatMap((fixture) => fixtureRows(fixture, sport)),
  }));
  const lines = indented(
    aligned(
      rounds.flatMap(({ rows }) => rows),
      'rrclll',
    ),
  );
  return rounds.map(({ round, rows }) => {
    if (rows.length === 0) return [];
    const title = round.bestOf > 1 ? `${round.name}, best of ${round.bestOf}` : round.name;
    const notice = rematchNotice(tournament, round);
    return [strong(title), ...lines.splice(0, rows.length), ...(notice ? [notice] : [])];
  });
}

function fixtureRows(fixture: Fixture, sport: Sport): string[][] {
  const { section, round, meetings, winner, seats, status } = fixture;
  const place = section.kind === 'group' || section.kind === 'region' ? section.name : '';
  const teams = seats.flatMap((seat) => (seat.kind === 'team' ? seat : []));
  const seeded = (name: string): string => `(${teams.find(({ label }) => label === name)?.seed})`;
  if (meetings.length === 0) {
    if (status !== 'bye' || !winner) return [];
    return [[`${seeded(winner.name)} ${winner.name}`, '', faint('bye'), '', '', '', faint(place)]];
  }
  const rows = meetings.map((meeting) => {
    const won = (side: Side): boolean => winnerOf(meeting.result) === side;
    const name = (side: Side): string => (won(side) ? strong : String)(meeting.teams[side].name);
    return [
      `${seeded(meeting.teams.home.name)} ${name('home')}`,
      won('home') ? '*' : '',
      dashed(scoreOf(meeting.result)?.scoreline ?? ''),
      won('visitor') ? '*' : '',
      `${name('visitor')} ${seeded(meeting.teams.visitor.name)}`,
      badgesOf(meeting, sport),
      faint(
        [place, meeting.date && !round.date && formatDay(meeting.date)].filter(Boolean).join(' · '),
      ),
    ];
  });
  if (round.bestOf === 1) return rows;
  const wins = teams.map(({ score }) => score ?? 0).sort((a, b) => b - a);
  return [
    ...rows,
    [faint(`Series to ${winner?.name}`), '', faint(wins.join('–')), '', '', upsetBadge(fixture)],
  ];
}

function badgesOf(meeting: Meeting, sport: Sport): string {
  const { result, round, stage, neutral } = meeting;
  const badges = [
    result?.kind === 'draw' && 'drawn',
    scoreOf(result)?.overtimes && sport.overtimeBadge,
    venueBadge(stage, neutral).toLowerCase(),
    round.bestOf === 1 && upsetBadge(meeting),
  ];
  return badges.filter(Boolean).join(', ');
}

function upsetBadge({ upset, winnerChance }: Meeting | Fixture): string {
  return upset ? `upset (${formatChance(winnerChance ?? 0)})` : '';
}

function tableText(tournament: Tournament, { section, rows }: GroupTable): string[] {
  const figures = figureColumnsOf(tournament, rows);
  const split = rows.some(({ decidedBy }) => decidedBy);
  const heads = figures.map(({ short }) => (short === '+/−' ? 'Diff' : short));
  const lines = rows.map((row) => [
    String(row.place),
    row.entrant.name,
    ...figures.map(({ text }) => text(row).replace('−', '-')),
    row.decidedBy ? TIE_BREAKS[row.decidedBy].label : '',
    row.wildcard ? 'wildcard' : row.qualifies ? 'goes on' : '',
  ]);
  return table(
    [['', strong(section.name || 'Table'), ...heads, split ? 'Tie-break' : '', ''], ...lines],
    `rl${'r'.repeat(figures.length)}l`,
  );
}

function placingsText(tournament: Tournament): string[] {
  const drawable = allowsDraws(tournament);
  const rows = placingsOf(tournament)
    .slice(0, 2 * PLACINGS_SHOWN)
    .filter(({ place }) => place <= PLACINGS_SHOWN)
    .map(({ place, entrant, wins, draws, losses }) => [
      ordinal(place),
      entrant.name,
      `${wins}`,
      drawable ? `${draws}` : '',
      `${losses}`,
    ]);
  return table([['', strong('Placings'), 'W', drawable ? 'D' : '', 'L'], ...rows], 'rlr');
}
