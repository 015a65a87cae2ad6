import { describePolicy } from '../../src-shared/handicap/policy';
import type { Side } from '../../src-shared/side';
import { sportById } from '../../src-shared/sports/list';
import type { Sport } from '../../src-shared/sports/sport';
import { describeFormat, TIE_BREAKS } from '../../src-shared/tournament/format';
import type { Tournament } from '../../src-shared/tournament/tournament';
import {
  fixturesIn,
  stagesOf,
  type Fixture,
  type Stage,
} from '../../src-shared/tournament/view/fixture';
import type { Game } from '../../src-shared/tournament/view/game';
import { placingsOf } from '../../src-shared/tournament/view/placings';
import { championOf, progressOf } from '../../src-shared/tournament/view/progress';
import { rematchNotice, tablesOf, type Table } from '../../src-shared/tournament/view/table';
import { counted, dashed, ordinal } from '../../src-shared/words';
import { aligned, blocks, faint, indented, strong, table } from './text';

const PLACINGS_SHOWN = 8;

export function tournamentHeadline(tournament: Tournament): string[] {
  const sport = sportById(tournament.sport);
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
    [faint('Home is on the left, and * marks the winner.')],
    ...stages.flatMap((stage) => [
      stages.length > 1 ? [strong(stage.name.toUpperCase())] : [],
      ...roundsText(tournament, stage),
      ...(stage.kind === 'tables' ? tablesOf(tournament).map(tableText) : []),
    ]),
    stages.at(-1)?.kind === 'bracket' ? placingsText(tournament) : [],
    [strong(`Champion: ${champion?.name ?? 'none'}`), faint(`Seed ${tournament.seed}`)],
  ]);
}

/** The rounds of a stage share their columns, so that the scores run down the page. */
function roundsText(tournament: Tournament, stage: Stage): string[][] {
  const sport = sportById(tournament.sport);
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
  const { section, round, games, winner, slots, status } = fixture;
  const place = section.kind === 'group' || section.kind === 'region' ? section.name : '';
  const teams = slots.flatMap((slot) => (slot.kind === 'team' ? slot : []));
  const seeded = (name: string): string => `(${teams.find(({ label }) => label === name)?.seed})`;
  if (games.length === 0) {
    if (status !== 'bye' || !winner) return [];
    return [[`${seeded(winner.name)} ${winner.name}`, '', faint('bye'), '', '', '', faint(place)]];
  }
  const rows = games.map((game) => {
    const won = (side: Side): boolean => game.result?.winner === side;
    const name = (side: Side): string => (won(side) ? strong : String)(game.teams[side].name);
    return [
      `${seeded(game.teams.home.name)} ${name('home')}`,
      won('home') ? '*' : '',
      dashed(game.result?.outcome?.scoreline ?? ''),
      won('visitor') ? '*' : '',
      `${name('visitor')} ${seeded(game.teams.visitor.name)}`,
      badgesOf(game, fixture, sport),
      faint(place),
    ];
  });
  if (round.bestOf === 1) return rows;
  const wins = teams.map(({ score }) => score ?? 0).sort((a, b) => b - a);
  return [
    ...rows,
    [
      faint(`Series to ${winner?.name}`),
      '',
      faint(wins.join('–')),
      '',
      '',
      fixture.upset ? 'upset' : '',
    ],
  ];
}

function badgesOf({ result, upset }: Game, { round }: Fixture, sport: Sport): string {
  const extra = result?.outcome?.overtimes ? sport.overtimeBadge : '';
  return [extra, upset && round.bestOf === 1 ? 'upset' : ''].filter(Boolean).join(', ');
}

function tableText({ section, rows }: Table): string[] {
  const swiss = rows.some(({ buchholz }) => buchholz !== null);
  const split = rows.some(({ decidedBy }) => decidedBy);
  const head = ['', strong(section.name || 'Table'), 'P', 'W', 'L', 'For', 'Against', 'Diff'];
  const lines = rows.map((row) => [
    String(row.place),
    row.entrant.name,
    ...[row.played, row.wins, row.losses, row.scored, row.conceded].map(String),
    `${row.difference > 0 ? '+' : ''}${row.difference}`,
    String(row.buchholz ?? ''),
    row.decidedBy ? TIE_BREAKS[row.decidedBy].label : '',
    row.qualifies ? 'goes on' : '',
  ]);
  return table(
    [[...head, swiss ? 'Buchholz' : '', split ? 'Tie-break' : '', ''], ...lines],
    'rlrrrrrrrl',
  );
}

function placingsText(tournament: Tournament): string[] {
  const rows = placingsOf(tournament)
    .slice(0, 2 * PLACINGS_SHOWN)
    .filter(({ place }) => place <= PLACINGS_SHOWN)
    .map(({ place, entrant, wins, losses }) => [
      ordinal(place),
      entrant.name,
      `${wins}`,
      `${losses}`,
    ]);
  return table([['', strong('Placings'), 'W', 'L'], ...rows], 'rlr');
}
