import type { Tournament } from '../../tournament/tournament';
import { entrantNotes } from '../../tournament/view/round-notes';
import { tablesOf, type GroupTable, type TableRow } from '../../tournament/view/table';
import {
  figureColumnsOf,
  scoringNotes,
  tieBreakNote,
  wildcardNote,
} from '../../tournament/view/table-columns';
import { classes, markup, type Markup } from './markup';
import { heading, scroller, teamName } from './pieces';

/** Each group's standings, with the columns that the screen shows. */
export function tablesMarkup(tournament: Tournament, level: number): Markup {
  const tables = tablesOf(tournament);
  const notes = [
    tables.some(({ rows }) => rows.some(goesOn)) && 'Teams whose place is ringed go on.',
    wildcardNote(tournament),
    ...scoringNotes(tournament),
  ].filter(Boolean);
  return markup`
    <div${classes('tables', tables.length > 1 && 'several')}>
      ${tables.map((table) => tableMarkup(tournament, table, level))}
    </div>
    ${notes.length > 0 && markup`<p class="soft">${notes.join(' ')}</p>`}`;
}

function goesOn({ qualifies, played }: TableRow): boolean {
  return qualifies && played > 0;
}

function tableMarkup(tournament: Tournament, { section, rows }: GroupTable, level: number): Markup {
  const figures = figureColumnsOf(tournament, rows);
  const head = figures.map(
    ({ label, short, role }) =>
      markup`<th scope="col"${classes(role)}><abbr title="${label}">${short}</abbr></th>`,
  );
  const body = rows.map((row) => {
    const remarks = [
      ...(row.withdrawn ? ['Withdrew'] : []),
      ...(row.wildcard ? ['Wildcard'] : []),
      ...entrantNotes(tournament, row.entrant),
    ];
    return markup`
      <tr>
        <td class="place"><span${classes(goesOn(row) && 'on')}>${row.place}</span></td>
        <th scope="row">
          ${teamName(row.entrant)}
          ${remarks.length > 0 && markup`<small>${remarks.join(' · ')}</small>`}
        </th>
        ${figures.map(({ role, text }) => markup`<td${classes(role)}>${text(row)}</td>`)}
      </tr>`;
  });
  const table = markup`
    <table class="standings">
      <thead>
        <tr><th scope="col" class="place">#</th><th scope="col" class="name">Team</th>${head}</tr>
      </thead>
      <tbody>${body}</tbody>
    </table>`;
  const tieBreaks = tieBreakNote(rows);
  return markup`
    <div class="card">
      ${section.name && heading(level, section.name)}
      ${scroller(section.name || 'Table', table)}
      ${tieBreaks && markup`<p class="soft">${tieBreaks}</p>`}
    </div>`;
}
