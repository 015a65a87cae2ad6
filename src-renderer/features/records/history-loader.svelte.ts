import { sum } from '../../../src-shared/base/arrays';
import { ok, type Result } from '../../../src-shared/base/result';
import { withoutCopies, type MatchHistory } from '../../../src-shared/records/copies';
import { latestFirst, playedAmong, type Played } from '../../../src-shared/records/played';
import { library } from '../../state/library.svelte';
import { sports } from '../../state/sports';

/** The ids of some tournaments, or undefined for all of them and the quick matches too. */
type TournamentIds = readonly string[] | undefined;

/** Kept until the library changes, so that moving between these screens reads nothing again. */
let remembered: { revision: number; within: TournamentIds; played: readonly Played[] } | null =
  null;

/** Loads finished matches and titles. It uses `$effect`, so create it in a component's script. */
export class HistoryLoader {
  matchHistory = $state.raw<MatchHistory | null>(null);
  progress = $state(0);
  failure = $state<string | null>(null);

  constructor(tournamentIds: () => TournamentIds) {
    $effect(() => {
      const [{ revision }, within] = [library, tournamentIds()];
      const known = remembered?.revision === revision ? remembered : null;
      const covers = (read: TournamentIds): boolean =>
        !read || Boolean(within?.every((id) => read.includes(id)));
      if (known && covers(known.within)) return this.#show(known.played, within);

      let wanted = true;
      void this.#read(within, () => wanted).then((played) => {
        if (!wanted) return;
        if (!played.ok) return void (this.failure = played.reason);
        remembered = { revision, within, played: played.value };
        this.#show(played.value, within);
      });
      return () => (wanted = false);
    });
  }

  /** Copies are looked for only after narrowing, so that a duplicate has all its own matches. */
  #show(played: readonly Played[], within: TournamentIds): void {
    const isWithin = among(within);
    this.matchHistory = withoutCopies(
      played.filter(({ tournament }) => isWithin(tournament)),
      library.tournaments.filter(({ id }) => isWithin(id)),
    );
  }

  async #read(within: TournamentIds, isWanted: () => boolean): Promise<Result<Played[]>> {
    const isWithin = among(within);
    const played: Played[] = [];
    for (const tournament of within ?? [undefined]) {
      for await (const page of library.matchPages(tournament)) {
        if (!isWanted()) return ok([]);
        if (!page.ok) return page;
        played.push(...playedAmong(page.value, sports));
        const expected = sum(
          library.tournaments.map((each) => (isWithin(each.id) ? each.played : 0)),
        );
        this.progress = played.length / Math.max(expected, played.length + 1);
      }
    }
    return ok(latestFirst(played));
  }
}

function among(within: TournamentIds): (id: string | null) => boolean {
  const ids = new Set<string | null>(within);
  return (id) => !within || ids.has(id);
}
