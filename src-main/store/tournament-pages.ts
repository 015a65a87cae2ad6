import { unwrap } from '../../src-shared/base/result';
import {
  DOES_NOT_FOLLOW,
  extended,
  type Addition,
  type JournalEnd,
} from '../../src-shared/library/codec/addition';
import { withAddition } from '../../src-shared/library/codec/decode-addition';
import type { Tournament } from '../../src-shared/tournament/tournament';
import type { Database } from './database';
import { addChecksum, type StoredRow } from './protocol';
import { recordIn, rowOf, sumOf } from './rows';
import { StoredSports } from './stored-sports';

/** A page is written again with each addition, until its JSON is this long. */
const FULL_PAGE = 8000;

/** A tournament as the database has it. */
interface PagedTournament {
  readonly tournament: Tournament;
  /** Of all its rows, as its summary has it. */
  readonly sum: number;
  readonly pages: readonly StoredRow[];
}

/** What one addition comes to. */
export interface PageWrite {
  readonly page: StoredRow;
  readonly tournament: Tournament;
  readonly sum: number;
  readonly before: JournalEnd;
}

/**
 * Puts additions on a tournament's last page. Each must be checked against all that went before,
 * so the tournament that was written last is kept open. It is trusted only while the database has
 * its checksum, so no failure, undo or recovery needs to tell it anything.
 */
export class TournamentPages {
  #last: PagedTournament | null = null;

  constructor(private readonly database: Database) {}

  /** For a tournament that is being written whole, and so will have no pages. */
  keep(tournament: Tournament, sum: number): void {
    this.#last = { tournament, sum, pages: [] };
  }

  /** Throws unless it follows on from what is stored. */
  async add(addition: Addition): Promise<PageWrite> {
    const found = await this.open(addition.id);
    if (!found) throw new Error(DOES_NOT_FOLLOW);
    const { journal, updatedAt, stations, id, name } = found.tournament;
    const tournament = unwrap(withAddition(found.tournament, addition));

    const open = found.pages.slice(-1).find(({ json }) => json.length < FULL_PAGE);
    const full = open ? found.pages.slice(0, -1) : found.pages;
    const content = open ? extended<Addition>(JSON.parse(open.json), [addition]) : addition;
    const pageId = `${id}/${String(full.length).padStart(6, '0')}`;
    const page = { ...rowOf(pageId, name, content), tournament: id };
    const sum = addChecksum(found.sum, page.sum - (open?.sum ?? 0));
    this.#last = { tournament, sum, pages: [...full, page] };
    return { page, tournament, sum, before: { length: journal.length, updatedAt, stations } };
  }

  /** Null if there is none with that id. */
  async open(id: string): Promise<PagedTournament | null> {
    const { database } = this;
    if (this.#last?.tournament.id === id) {
      const [summary] = await database.read({ kind: 'ids', table: 'summaries', ids: [id] });
      if (summary?.tournamentSum === this.#last.sum) return this.#last;
    }
    const [row] = await database.read({ kind: 'ids', table: 'tournaments', ids: [id] });
    if (!row) return null;
    const tournament = await new StoredSports(database).open(recordIn(row));
    return (this.#last = { tournament, sum: sumOf(row), pages: row.pages ?? [] });
  }
}
