import type { Overview, Replies } from '../../src-shared/ipc';
import type { Change, Shelf } from '../../src-shared/library/change';
import { json, jsonList, jsonObject, parseJson, type Json } from '../json';
import { isIntact } from './checksum';
import { QUICK, type Ask, type Row } from './protocol';

type Reply<C extends keyof Replies> = Promise<Json<Replies[C]>>;

const textOf = (rows: readonly Row[]): string => jsonList(rows.map((row) => row.json));

/** Main's way into the library. Records come out as the JSON text that was stored. */
export class LibraryStore {
  constructor(private readonly ask: Ask) {}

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
    const [{ makeRows }, { inverseOf }] = await Promise.all([
      import('./rows'),
      import('./inverse'),
    ]);
    const put = makeRows(change.put ?? {});
    const { before } = await this.ask('write', { remove: change.remove ?? {}, put }, undoable);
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

  /** The sound rows. The others are set aside. */
  private async sift(shelf: Shelf, rows: readonly Row[]): Promise<readonly Row[]> {
    const damaged = rows.filter((row) => !isIntact(row));
    if (damaged.length === 0) return rows;
    await this.ask('setAside', shelf, damaged);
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
