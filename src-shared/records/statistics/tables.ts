import { at, groupBy } from '../../base/arrays';
import type { Results } from '../../base/words';
import type { Group } from '../../tournament/layout/plan';
import { entrantOf, type Tournament } from '../../tournament/tournament';
import { tablesFor, type TableRow } from '../../tournament/view/table';

/** One table among several tournaments: a conference, a division, a whole league. */
export interface NamedTable {
  /** It stays the same as results come in. */
  readonly id: string;
  readonly name: string;
  readonly tournament: Tournament;
  readonly group: Group;
  readonly teamIds: ReadonlySet<string>;
}

/** Where a team stands in a table, by the results that count there. */
export interface TableStanding {
  readonly table: NamedTable;
  readonly results: Results;
  /** One of these two is null: a table with points measures the gap in them. */
  readonly gamesBehind: number | null;
  readonly pointsBehind: number | null;
}

/** A group goes by its own name, unless it has none or another tournament uses it too. */
export function namedTablesIn(tournaments: readonly Tournament[]): NamedTable[] {
  const all = tournaments.flatMap((tournament) =>
    tournament.journal.plan.groups.map((group, index) => ({ tournament, group, index })),
  );
  const uses = groupBy(all, ({ group }) => group.section.name);
  return all.map(({ tournament, group, index }) => {
    const { name } = group.section;
    const isShared = uses.get(name)?.length !== 1;
    return {
      id: `${tournament.id} ${index}`,
      name: !name ? tournament.name : isShared ? `${tournament.name}: ${name}` : name,
      tournament,
      group,
      teamIds: new Set(group.entrants.map((key) => entrantOf(tournament, key).id)),
    };
  });
}

export function teamIdsIn(tournaments: readonly Tournament[]): Set<string> {
  return new Set(tournaments.flatMap(({ entrants }) => entrants.map(({ id }) => id)));
}

/** By team id. A team that is in several of the tables stands in the first. */
export function standingsIn(tables: readonly NamedTable[]): Map<string, TableStanding> {
  const standings = new Map<string, TableStanding>();
  for (const [tournament, own] of groupBy(tables, (table) => table.tournament)) {
    const groupTables = tablesFor(
      tournament,
      own.map(({ group }) => group),
    );
    const byPoints = tournament.format.points !== undefined;
    for (const [index, table] of own.entries()) {
      const { rows } = at(groupTables, index);
      const level = ({ points, wins, losses }: TableRow): number =>
        byPoints ? points : (wins - losses) / 2;
      const best = Math.max(...rows.filter(({ withdrawn }) => !withdrawn).map(level));
      for (const row of rows) {
        if (standings.has(row.entrant.id)) continue;
        const { wins, draws, losses } = row;
        const behind = row.withdrawn ? null : best - level(row);
        standings.set(row.entrant.id, {
          table,
          results: { wins, draws, losses },
          gamesBehind: byPoints ? null : behind,
          pointsBehind: byPoints ? behind : null,
        });
      }
    }
  }
  return standings;
}
