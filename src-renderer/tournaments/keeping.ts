import { freeName, nameKey } from '../../src-shared/library/name';
import type { Team } from '../../src-shared/library/team';
import { ok, refuse, type Result } from '../../src-shared/result';
import { duplicate, nextSeason } from '../../src-shared/tournament/edit/copies';
import { changeOf } from '../../src-shared/tournament/edit/edit';
import { renameTournament } from '../../src-shared/tournament/edit/settings';
import { createTournament, type Origin, type Setup } from '../../src-shared/tournament/setup';
import { SAMPLE } from '../../src-shared/tournament/templates';
import { newId, newSeed } from '../app/ids';
import { library } from '../app/library.svelte';
import { router } from '../app/router.svelte';
import { toasts } from '../app/toasts.svelte';

/** Making, copying and removing whole tournaments. */

const newOrigin = (): Origin => ({ id: newId(), seed: newSeed(), now: Date.now() });

export function namesInUse(): Set<string> {
  return new Set(library.tournaments.map(({ name }) => nameKey(name)));
}

let starting = false;

/** Stores a new tournament, with any `teams` that are new too, and opens it. */
export async function start(setup: Setup, teams: readonly Team[] = []): Promise<boolean> {
  // A double click starts one tournament, not two.
  if (starting) return false;
  const made = createTournament(setup, newOrigin());
  if (!made.ok) {
    toasts.fail(made.reason);
    return false;
  }
  const { id, name } = made.value;
  const change = { put: { tournaments: [made.value], teams } };
  starting = true;
  const saved = await library.change(change, `Created ${name}`, { quiet: true });
  starting = false;
  if (saved) router.go({ screen: 'tournament', id });
  return saved;
}

export async function startTemplate(template = SAMPLE): Promise<void> {
  const setup = template.setup();
  await start({ ...setup, name: freeName(setup.name, namesInUse()) });
}

export async function startNextSeason(id: string): Promise<void> {
  const tournament = await library.hold(id);
  if (!tournament) return;
  const setup = nextSeason(tournament, namesInUse());
  if (!setup.ok) toasts.fail(setup.reason);
  else if (await start(setup.value)) toasts.show('Seeded by last season’s placings.');
}

export async function rename(id: string, text: string): Promise<Result<unknown>> {
  const tournament = await library.hold(id);
  if (!tournament) return refuse('That tournament is no longer in the library.');
  const edit = renameTournament(tournament, text, Date.now());
  if (edit.ok && edit.value.tournament.name !== tournament.name) {
    void library.change(changeOf(edit.value), `Renamed to ${edit.value.tournament.name}`);
  }
  return edit;
}

export async function copy(id: string, results: boolean): Promise<void> {
  const tournament = await library.hold(id);
  if (!tournament) return;
  const matches = results
    ? await library.read('match:list', { tournament: id, unfinishedOnly: false })
    : ok(null);
  if (!matches.ok) return toasts.fail(matches.reason);
  const name = freeName(tournament.name, namesInUse());
  const edit = duplicate(tournament, name, newOrigin(), matches.value);
  await library.change(changeOf(edit), `Made a copy called ${name}`);
}

export async function remove(id: string): Promise<void> {
  const name = library.tournaments.find((summary) => summary.id === id)?.name;
  if (router.route.screen === 'tournament') router.replace({ screen: 'tournaments' });
  await library.change({ remove: { tournaments: [id] } }, `Deleted ${name}`);
}
