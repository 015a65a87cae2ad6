import { ok, refuse, type Result } from '../../../src-shared/base/result';
import type { Match } from '../../../src-shared/match/match';
import type { PrintSubject } from '../../../src-shared/print/request/request';
import { findMatch } from '../../parts/tournament-actions/find-match';
import { library } from '../../state/library.svelte';

/** A match or a tournament in the library. */
export interface PrintSource {
  readonly kind: 'match' | 'tournament';
  readonly id: string;
}

export async function readSource({ kind, id }: PrintSource): Promise<Result<PrintSubject>> {
  return kind === 'match' ? readMatch(id) : readTournament(id);
}

async function readMatch(id: string): Promise<Result<PrintSubject>> {
  const found = await findMatch(id);
  if (!found.ok) return found;
  const { match, tournament } = found.value;
  return ok({ kind: 'match', match, tournament: tournament ?? undefined });
}

async function readTournament(id: string): Promise<Result<PrintSubject>> {
  const tournament = await library.open(id);
  if (!tournament.ok) return tournament;
  if (!tournament.value) return refuse('That tournament is no longer in the library.');
  const matches: Match[] = [];
  for await (const page of library.matchPages(id)) {
    if (!page.ok) return page;
    matches.push(...page.value);
  }
  return ok({ kind: 'tournament', tournament: tournament.value, matches });
}
