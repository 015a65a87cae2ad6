import { at } from '../../base/arrays';
import { SIDES } from '../../base/side';
import { isolated } from '../../base/text-direction';
import { TIE_BREAKS } from '../../tournament/setup/format';
import { NO_DATE } from '../../tournament/setup/schedule';
import type { Tournament } from '../../tournament/tournament';
import { fixtureAt, fixturesIn, type Round } from '../../tournament/view/fixture';
import { dayOf } from '../../tournament/view/meeting-words';
import {
  crossTableOf,
  mostMeetingsIn,
  tablesOf,
  type GroupTable,
} from '../../tournament/view/table';
import { allowsDraws, scoringNotes, wildcardNote } from '../../tournament/view/table-columns';
import type { Booklet, Orientation } from '../draw/booklet';
import { PENS, STYLES } from '../draw/ink';
import { heightOfAll, Sketch } from '../draw/sketch';
import type { PrintedCell } from '../draw/table';
import { flowTeamGrid, type TeamGrid } from './team-grid';

/** The tables of a tournament that has not begun, with room to write in every result. */

/** A larger group takes a landscape page, and leaves its list of matches to the pairings sheet. */
const MOST_UPRIGHT = 11;
const LINE = 20;
const ROUND_GAP = 12;
/** What a grid takes besides its rows: its title, head and note, and the gap above. */
const GRID_TRIM = 78;

/** The columns for draws and points leave room for fewer teams. */
function mostUpright({ format }: Tournament): number {
  return format.points ? MOST_UPRIGHT - 3 : MOST_UPRIGHT;
}

export function wallChartOrientation(tournament: Tournament): Orientation {
  const large = tablesOf(tournament).some(({ rows }) => rows.length > mostUpright(tournament));
  return large && tournament.format.kind !== 'swiss' ? 'landscape' : 'portrait';
}

export function flowWallChart(booklet: Booklet, tournament: Tournament): void {
  const tables = tablesOf(tournament);
  const swiss = tournament.format.kind === 'swiss';
  const { room } = booklet;
  const tallies = [
    ...(allowsDraws(tournament) ? ['Won', 'Drawn', 'Lost'] : ['Won', 'Lost']),
    ...(tournament.format.points ? ['For', 'Against', 'Points'] : ['For', 'Against']),
    ...(tournament.journal.plan.scoring.byShare ? ['Share'] : []),
    'Place',
  ];
  for (const table of tables) {
    const listsMatches = !swiss && table.rows.length <= mostUpright(tournament);
    const schedule = listsMatches ? scheduleBlocks(booklet.sketch(), tournament, table) : [];
    const least = Math.max(21, 17 * mostMeetingsIn(tournament.journal.plan, table.section));
    // As many groups as fit share a page, and their rows grow to fill it.
    const fixed = GRID_TRIM + heightOfAll(schedule);
    const sharing = Math.min(tables.length, Math.floor(room / (fixed + table.rows.length * least)));
    const spare = sharing > 0 ? (room / sharing - fixed) / table.rows.length : least;
    const rowHeight = Math.min(spare, Math.max(60, least));
    booklet.makeRoom(fixed + table.rows.length * rowHeight - 1);
    const grid = (swiss ? roundsGrid : meetingsGrid)(tournament, table);
    const note = `${grid.note} ${rankingNote(tournament)}`;
    flowTeamGrid(booklet, table, { ...grid, name: 'Results', tallies, note, rowHeight });
    for (const block of schedule) booklet.flow([block]);
  }
}

function rankingNote(tournament: Tournament): string {
  const { format } = tournament;
  const tieBreaks = format.tieBreaks.map((tieBreak) => TIE_BREAKS[tieBreak].label);
  const going = format.advance;
  const onward = going === 0 ? '' : going === 1 ? 'The winner goes on.' : `The top ${going} go on.`;
  const order = `Tie-breaks: ${[...tieBreaks, TIE_BREAKS.seed.label].join(', ')}.`;
  return [...scoringNotes(tournament), order, onward, wildcardNote(tournament)]
    .filter(Boolean)
    .join(' ');
}

function meetingsGrid(tournament: Tournament, table: GroupTable): Omit<TeamGrid, 'name'> {
  const meetings = crossTableOf(tournament, table);
  const cellAt = (row: number, column: number): PrintedCell => {
    if (meetings(row, column).length === 0) return { text: '', shaded: true };
    const { key } = at(table.rows, row).entrant;
    const corners = meetings(row, column).map(({ fixture, meeting }) => {
      const home = meeting && !meeting.neutral && meeting.teams.home.key === key;
      return `${tournament.journal.plan.numbers[fixture]}${home ? ' H' : ''}`;
    });
    return { text: '', corners };
  };
  const home = table.section.rounds.every(({ neutral }) => neutral) ? '' : ', with H for Home';
  const note = `Write the row’s own score first. A corner has the match number${home}.`;
  return { square: true, heads: [], cellAt, note };
}

function roundsGrid(tournament: Tournament, table: GroupTable): Omit<TeamGrid, 'name'> {
  const { rounds } = table.section;
  const opponents = new Map<number, string>();
  for (const { seats } of fixturesIn(tournament, at(rounds, 0))) {
    seats.forEach((seat, i) => {
      const rival = at(seats, 1 - i);
      if (seat.kind !== 'team') return;
      opponents.set(seat.entrant.key, rival.kind === 'team' ? `v ${isolated(rival.label)}` : 'Bye');
    });
  }
  const cellAt = (row: number, column: number): PrintedCell => {
    const opponent = column === 0 && opponents.get(at(table.rows, row).entrant.key);
    return { text: '', corners: opponent ? [opponent] : [] };
  };
  const note = 'Write each round’s opponent and score.';
  return { square: false, heads: rounds.map(({ name }) => name), cellAt, note };
}

/** The rounds side by side, with a box for each score. Each block is one row of rounds. */
function scheduleBlocks(like: Sketch, tournament: Tournament, table: GroupTable): Sketch[] {
  const { rounds } = table.section;
  const across = rounds.length === 3 || rounds.length > 6 ? 3 : 2;
  const width = (like.width - ROUND_GAP * (across - 1)) / across;
  const blocks: Sketch[] = [];
  for (let from = 0; from < rounds.length; from += across) {
    const block = new Sketch(like.type, like.width);
    rounds.slice(from, from + across).forEach((round, i) => {
      const list = roundSketch(new Sketch(like.type, width), tournament, round);
      block.place(list, i * (width + ROUND_GAP), ROUND_GAP);
      block.height = Math.max(block.height, ROUND_GAP + list.height);
    });
    blocks.push(block);
  }
  return blocks;
}

function roundSketch(list: Sketch, tournament: Tournament, round: Round): Sketch {
  const [number, box] = [13, 21];
  const middle = (list.width + number) / 2;
  const names = middle - number - box - 4;
  list.fit(round.name, { x: 0, y: 0, width: list.width, height: 12 }, STYLES.subheading);
  list.rule(13, PENS.fine);
  list.height = 15;
  let lastDay = '';
  for (const key of round.fixtures) {
    const fixture = fixtureAt(tournament, key);
    const teams = fixture.meeting?.teams;
    if (!teams) continue;
    const day = dayOf(fixture);
    if (day !== lastDay) {
      const line = { x: 0, y: list.height + 1, width: list.width, height: 10 };
      list.fit(day || NO_DATE, line, STYLES.label);
      list.height += 11;
      lastDay = day;
    }
    const [y, height] = [list.height + 1.5, LINE - 3];
    list.fit(String(fixture.number), { x: 0, y, width: number - 2, height }, STYLES.label);
    for (const side of SIDES) {
      const left = side === 'home';
      const place = { x: left ? number : middle + box + 4, y, width: names, height };
      list.fit(teams[side].name, place, { ...STYLES.body, align: left ? 'right' : 'left' });
      list.box(
        { x: left ? middle - box - 1 : middle + 1, y, width: box, height },
        { pen: PENS.fine },
        2,
      );
    }
    list.height += LINE;
  }
  return list;
}
