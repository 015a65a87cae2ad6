import { ok, type Result } from '../../../src-shared/base/result';
import type { OpenSeason } from '../../../src-shared/season/open-season';
import { tournamentIdsOf, type Season } from '../../../src-shared/season/season';
import { summariesById } from '../../../src-shared/season/summary';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { library } from '../../state/library.svelte';
import { saves } from '../../state/saves.svelte';

type TournamentRead = Promise<Result<Tournament | null>>;

// The tournaments of the season that was read last. Each gets a new summary whenever it is saved,
// so one that is found here is never stale.
let opened = new Map<TournamentSummary, TournamentRead>();

/** Opens every tournament of a season, once all that has been changed so far is saved. */
export async function readSeason(season: Season): Promise<Result<OpenSeason>> {
  await saves.settled();
  const byId = summariesById(library.tournaments);
  const summaries = tournamentIdsOf(season).flatMap((id) => byId.get(id) ?? []);
  opened = new Map(summaries.map((summary) => [summary, opened.get(summary) ?? open(summary)]));
  const tournaments = new Map<string, Tournament>();
  for (const read of await Promise.all(opened.values())) {
    if (!read.ok) {
      opened.clear();
      return read;
    }
    if (read.value) tournaments.set(read.value.id, read.value);
  }
  return ok({ season, tournaments });
}

function open({ id }: TournamentSummary): TournamentRead {
  // While a change is being saved, the held tournament is newer than its summary.
  const isCurrent = library.held?.id === id && saves.pending === 0;
  return isCurrent ? Promise.resolve(ok(library.held)) : library.open(id);
}
