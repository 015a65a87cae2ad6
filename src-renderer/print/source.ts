import type { Subject } from '../../src-shared/print/request';
import { ok, refuse, type Result } from '../../src-shared/result';
import { library } from '../app/library.svelte';

/** A match or a tournament in the library. */
export interface Source {
  readonly kind: 'match' | 'tournament';
  readonly id: string;
}

export async function readSource({ kind, id }: Source): Promise<Result<Subject>> {
  return kind === 'match' ? readMatch(id) : readTournament(id);
}

async function readMatch(id: string): Promise<Result<Subject>> {
  const found = await library.read('match:get', [id]);
  if (!found.ok) return found;
  const [match] = found.value;
  if (!match) return refuse('That match is no longer in the library.');
  if (!match.tournament) return ok({ kind: 'match', match });
  const tournament = await library.read('tournament:get', match.tournament.id);
  if (!tournament.ok) return tournament;
  return ok({ kind: 'match', match, tournament: tournament.value ?? undefined });
}

async function readTournament(id: string): Promise<Result<Subject>> {
  const tournament = await library.read('tournament:get', id);
  if (!tournament.ok) return tournament;
  if (!tournament.value) return refuse('That tournament is no longer in the library.');
  const matches = await library.read('match:list', { tournament: id, unfinishedOnly: false });
  if (!matches.ok) return matches;
  return ok({ kind: 'tournament', tournament: tournament.value, matches: matches.value });
}
