import { SIDE_LABELS, SIDES } from '../../side';
import { sportById } from '../../sports/list';
import type { Tournament } from '../../tournament/tournament';
import { fixturesIn, type Fixture, type Round } from '../../tournament/view/fixture';
import type { Game } from '../../tournament/view/game';
import { termsOf } from '../../tournament/view/match';
import { rematchNotice } from '../../tournament/view/table';
import { dashed } from '../../words';
import type { Booklet } from '../draw/booklet';
import { flowTable, type Cell, type Column, type Row } from '../draw/table';

const COLUMNS: readonly Column[] = [
  { head: 'Match', width: 62, style: { voice: 'figures', size: 11 } },
  { head: SIDE_LABELS.home },
  { head: SIDE_LABELS.visitor },
  { head: 'Result', width: 104, style: { align: 'right', size: 10.5 } },
];

/** A table for each round. A result still to come is left open for the pencil. */
export function flowPairings(
  booklet: Booklet,
  tournament: Tournament,
  rounds: readonly Round[],
): void {
  for (const round of rounds) {
    const fixtures = fixturesIn(tournament, round).filter(({ status }) => status !== 'unneeded');
    const known = fixtures.some(({ slots }) => slots.some(({ kind }) => kind === 'team'));
    if (!known && rounds.length > 1) continue;
    const rows = fixtures.flatMap((fixture) => rowsOf(tournament, fixture));
    const title = round.bestOf > 1 ? `${round.name} · best of ${round.bestOf}` : round.name;
    flowTable(booklet, title, { columns: COLUMNS, rows }, rematchNotice(tournament, round) ?? '');
  }
}

function rowsOf(tournament: Tournament, fixture: Fixture): Row[] {
  const games = fixture.games.map((game) => gameRow(tournament, fixture, game));
  if (games.length > 0 && fixture.status !== 'walkover') return games;
  const slots = fixture.slots.map((slot): Cell => {
    if (slot.kind !== 'team') return { text: slot.label, soft: true };
    const note = slot.withdrawn ? 'Withdrawn' : undefined;
    return { text: slot.label, colour: slot.entrant.colour, strong: slot.won, note };
  });
  const result = fixture.status === 'walkover' ? 'Walkover' : '';
  return [...games, { cells: [numberCell(fixture, ''), ...slots, result] }];
}

function gameRow(tournament: Tournament, fixture: Fixture, game: Game): Row {
  const sport = sportById(tournament.sport);
  const { handicaps } = termsOf(tournament, game);
  const { result } = game;
  const teams = SIDES.map((side): Cell => {
    const { name, colour } = game.teams[side];
    const note = sport.handicap.describe(handicaps[side]);
    return { text: name, colour, strong: result?.winner === side, note };
  });
  const remarks = [game.upset && 'Upset', result?.outcome?.overtimes && sport.overtimeBadge];
  const forfeit = result?.winner ? 'Forfeit' : 'Both forfeited';
  const text = result ? (result.outcome ? dashed(result.outcome.scoreline) : forfeit) : '';
  const score = { text, strong: true, note: remarks.filter(Boolean).join(' · ') };
  const series = fixture.round.bestOf > 1 ? `, game ${game.number}` : '';
  return { cells: [numberCell(fixture, series), ...teams, score] };
}

function numberCell({ number, section }: Fixture, suffix: string): Cell {
  const named = section.kind === 'region' || section.kind === 'group';
  return { text: `${number ?? '–'}${suffix}`, note: named ? section.name : '' };
}
