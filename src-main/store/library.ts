import type { Overview, Replies } from '../../src-shared/ipc';
import type { Change, Library } from '../../src-shared/library/change';
import type { SetAside } from '../../src-shared/library/safety';
import { perShelf, SHELVES, type PerShelf, type Shelf } from '../../src-shared/library/shelf';
import { json, jsonList, jsonObject, parseJson, type Json } from '../json';
import { isIntact } from './checksum';
import { inverseOf } from './inverse';
import { QUICK, type Ask, type Row, type Seal, type Write } from './protocol';

type Reply<C extends keyof Replies> = Promise<Json<Replies[C]>>;

const textOf = (rows: readonly Row[]): string => jsonList(rows.map((row) => row.json));

/** Small enough that a roll never waits long behind one. */
const PAGE_SIZES: PerShelf<number> = { teams: 500, presets: 500, tournaments: 4, matches: 250 };

export interface Watcher {
  /** Called before each change. It may throw to refuse it. */
  changing(): Promise<void>;
  damaged(setAside: readonly SetAside[]): Promise<void>;
}

/** Main's way into the library. Records come out as the JSON text that was stored. */
export class LibraryStore {
  /** For each snapshot being taken, the writes made since it began. */
  readonly #journals = new Set<Promise<Write | null>[]>();

  constructor(
    private readonly ask: Ask,
    private readonly watcher: Watcher,
  ) {}

  async overview(): Reply<'library:overview'> {
    const rows = await this.ask('overview');
    const [resume] = await this.sift('matches', rows.resume);
    return jsonObject<Overview>({
      teams: textOf(await this.sift('teams', rows.teams)),
      presets: textOf(await this.sift('presets', rows.presets)),
      tournaments: textOf(await this.mended(rows.summaries)),
      resume: resume?.json ?? json(null),
    });
  }

  async commit(change: Change, undoable: boolean): Reply<'library:commit'> {
    await this.watcher.changing();
    const { makeRows } = await import('./rows');
    const put = makeRows(change.put ?? {});
    const written = this.ask('write', { remove: change.remove ?? {}, put }, undoable);
    for (const journal of this.#journals) {
      journal.push(written.then(({ removed }) => ({ remove: removed, put })).catch(() => null));
    }
    const { before } = await written;
    return jsonObject<Replies['library:commit']>({
      undo: undoable ? inverseOf(put, before) : json(null),
      summaries: textOf(put.summaries ?? []),
    });
  }

  async tournament(id: string): Reply<'tournament:get'> {
    const [row] = await this.sift('tournaments', await this.ask('get', 'tournaments', [id]));
    return row?.json ?? json(null);
  }

  async matches(ids: readonly string[]): Reply<'match:get'> {
    return textOf(await this.sift('matches', await this.ask('get', 'matches', ids)));
  }

  async matchesOf(tournament: string | null, unfinishedOnly: boolean): Reply<'match:list'> {
    const rows = await this.ask('matchesOf', tournament ?? QUICK, unfinishedOnly);
    return textOf(await this.sift('matches', rows));
  }

  async matchPage(after: string | null, limit: number): Reply<'match:page'> {
    const rows = await this.ask('page', 'matches', after, limit);
    return jsonObject<Replies['match:page']>({
      matches: textOf(await this.sift('matches', rows)),
      last: json(rows[limit - 1]?.id ?? null),
    });
  }

  async replaceAll(library: Library, seal: Seal): Promise<void> {
    const { makeRows } = await import('./rows');
    await this.ask('replaceAll', makeRows(library), seal);
  }

  /**
   * Every record's text, as the library stood at one moment. One long transaction would hold up
   * play, so it reads a page at a time, then applies whatever was written meanwhile.
   */
  async snapshot(): Promise<PerShelf<string[]>> {
    const found = perShelf(() => new Map<string, Row>());
    const journal: Promise<Write | null>[] = [];
    this.#journals.add(journal);
    try {
      for (const shelf of SHELVES) {
        for (const row of await this.everyRow(shelf)) found[shelf].set(row.id, row);
      }
    } finally {
      this.#journals.delete(journal);
    }
    for (const write of await Promise.all(journal)) {
      for (const shelf of SHELVES) {
        for (const id of write?.remove[shelf] ?? []) found[shelf].delete(id);
        for (const row of write?.put[shelf] ?? []) found[shelf].set(row.id, row);
      }
    }
    // The matches of a tournament that was set aside wait for it, but cannot travel without it.
    const placed = ({ tournament }: Row): boolean =>
      !tournament || found.tournaments.has(tournament);
    return perShelf((shelf) => [...found[shelf].values()].filter(placed).map((row) => row.json));
  }

  async has(shelf: Shelf, id: string): Promise<boolean> {
    return (await this.ask('get', shelf, [id])).some(isIntact);
  }

  async all<S extends Shelf>(shelf: S): Promise<Library[S]> {
    return parseJson(textOf(await this.everyRow(shelf)));
  }

  private async everyRow(shelf: Shelf): Promise<Row[]> {
    const limit = PAGE_SIZES[shelf];
    const rows: Row[] = [];
    let after: string | undefined;
    do {
      const page = await this.ask('page', shelf, after ?? null, limit);
      rows.push(...(await this.sift(shelf, page)));
      after = page[limit - 1]?.id;
    } while (after !== undefined);
    return rows;
  }

  /** The sound rows. The others are set aside. */
  private async sift(shelf: Shelf, rows: readonly Row[]): Promise<readonly Row[]> {
    const damaged = rows.filter((row) => !isIntact(row));
    if (damaged.length === 0) return rows;
    await this.watcher.damaged(await this.ask('setAside', shelf, damaged));
    return rows.filter(isIntact);
  }

  /** A damaged summary is no loss: it is made again from its tournament. */
  private async mended(summaries: readonly Row[]): Promise<readonly Row[]> {
    const damaged = summaries.filter((row) => !isIntact(row)).map(({ id }) => id);
    if (damaged.length === 0) return summaries;
    const rows = await this.sift('tournaments', await this.ask('get', 'tournaments', damaged));
    const { makeRows } = await import('./rows');
    const remade =
      makeRows({ tournaments: rows.map((row) => parseJson(row.json)) }).summaries ?? [];
    await this.ask('write', { remove: {}, put: { summaries: remade } }, false);
    return [...summaries.filter(isIntact), ...remade];
  }
}
