import { onDestroy } from 'svelte';
import { namedTablesIn, teamIdsIn } from '../../../src-shared/records/statistics/tables';
import type { Team } from '../../../src-shared/teams/team';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { findScope, scopeOptions, type RecordScope } from '../../parts/statistics/scope';
import { matching } from '../../parts/teams/roster';
import { library } from '../../state/library.svelte';
import { router } from '../../state/router.svelte';
import { toasts } from '../../state/toasts.svelte';

/** As it was left for a team's page, to be taken up again on the way back. */
let left: Pick<TeamFilter, 'query' | 'scope' | 'table'> | null = null;

/** Finds teams by name, and by season, tournament or table. It uses `$effect`. */
export class TeamFilter {
  query = $state('');
  scope = $state.raw<RecordScope>({});
  /** The id of a table, or empty for all of them. */
  table = $state('');

  #opened = $state.raw<readonly Tournament[]>([]);

  readonly options = $derived(scopeOptions(library.seasons, library.tournaments));
  readonly within = $derived(findScope(this.options, this.scope));
  readonly tables = $derived(namedTablesIn(this.#opened));
  /** Null where nothing is narrowed. */
  readonly #teamIds = $derived.by((): ReadonlySet<string> | null => {
    if (this.#opened.length === 0) return null;
    const table = this.tables.find(({ id }) => id === this.table);
    return table?.teamIds ?? teamIdsIn(this.#opened);
  });

  constructor() {
    Object.assign(this, left);
    onDestroy(() => {
      const { query, scope, table } = this;
      left = router.route.screen === 'team' ? { query, scope, table } : null;
    });
    $effect(() => {
      const ids = this.within?.tournaments ?? [];
      let wanted = true;
      void Promise.all(ids.map((id) => library.open(id))).then((all) => {
        if (!wanted) return;
        const failed = all.find((opened) => !opened.ok);
        if (failed) toasts.fail(failed.reason);
        this.#opened = all.flatMap((opened) => (opened.ok ? (opened.value ?? []) : []));
      });
      return () => (wanted = false);
    });
  }

  among(teams: readonly Team[]): readonly Team[] {
    return matching(
      teams.filter(({ id }) => this.#teamIds?.has(id) ?? true),
      this.query,
    );
  }

  clear(): void {
    [this.query, this.#opened] = ['', []];
    this.choose({});
  }

  choose(scope: RecordScope): void {
    [this.scope, this.table] = [scope, ''];
  }
}
