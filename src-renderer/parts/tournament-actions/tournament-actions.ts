import { freeName, nameKey } from '../../../src-shared/base/name';
import { refuse, type Result } from '../../../src-shared/base/result';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import type { Team } from '../../../src-shared/teams/team';
import { duplicate, nextSeason } from '../../../src-shared/tournament/edit/copies';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { createWithResults } from '../../../src-shared/tournament/edit/listed-results';
import { renameTournament } from '../../../src-shared/tournament/edit/settings';
import type { Setup } from '../../../src-shared/tournament/setup/setup';
import { SAMPLE } from '../../../src-shared/tournament/setup/templates';
import { newOrigin } from '../../state/ids';
import { library } from '../../state/library.svelte';
import { tournamentPlace } from '../../state/places';
import { router } from '../../state/router.svelte';
import { sports } from '../../state/sports';
import { toasts } from '../../state/toasts.svelte';
import { startInSeason } from './season-actions';

/** Making, copying and removing whole tournaments. */

export function namesInUse(): Set<string> {
  return new Set(library.tournaments.map(({ name }) => nameKey(name)));
}

let starting = false;

/**
 * Stores a new tournament, with any `teams` that are new too, and opens it. Given the id of a
 * `season`, it joins that season or begins it, and the season is opened.
 */
export async function start(
  setup: Setup,
  teams: readonly Team[] = [],
  season?: string,
): Promise<boolean> {
  // A double click starts one tournament, not two.
  if (starting) return false;
  const made = createWithResults(setup, newOrigin());
  if (!made.ok) {
    toasts.fail(made.reason);
    return false;
  }
  starting = true;
  const edit = made.value;
  const saved = await (season ? startInSeason(season, edit, teams) : startAlone(edit, teams));
  starting = false;
  return saved;
}

async function startAlone(edit: Edit, teams: readonly Team[]): Promise<boolean> {
  const { id, name } = edit.tournament;
  const options = { teams, quiet: true, place: tournamentPlace(id) };
  const saved = await library.edit(edit, `Created ${name}`, options);
  if (saved) router.go({ screen: 'tournament', id });
  return saved;
}

export async function startTemplate(template = SAMPLE): Promise<void> {
  const setup = template.setup(sports);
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
    void library.edit(edit.value, `Renamed to ${edit.value.tournament.name}`);
  }
  return edit;
}

export async function copy(id: string, results: boolean): Promise<void> {
  const tournament = await library.hold(id);
  if (!tournament) return;
  const name = freeName(tournament.name, namesInUse());
  const made = encodeTournament(duplicate(tournament, name, newOrigin(), results));
  const copyMatches = results ? { from: id, to: made.id } : undefined;
  await library.change({ put: { tournaments: [made] }, copyMatches }, `Made a copy called ${name}`);
}

export async function remove(id: string): Promise<void> {
  const name = library.tournaments.find((summary) => summary.id === id)?.name;
  if (router.route.screen === 'tournament') router.replace({ screen: 'tournaments' });
  await library.change({ remove: { tournaments: [id] } }, `Deleted ${name}`);
}
