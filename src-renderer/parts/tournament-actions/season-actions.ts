import { freeName, nameKey, parseName } from '../../../src-shared/base/name';
import { ok, refuse, type Result } from '../../../src-shared/base/result';
import { changeOfSeason, joined } from '../../../src-shared/library/change-of';
import { emptySeason, withTournament } from '../../../src-shared/season/competitions';
import { followFields } from '../../../src-shared/season/follow';
import { tournamentIdsOf, type Season } from '../../../src-shared/season/season';
import { seasonEditOf, type SeasonEdit } from '../../../src-shared/season/season-edit';
import { tournamentName } from '../../../src-shared/season/set-field';
import { seasonSummaryOf, summariesById } from '../../../src-shared/season/summary';
import type { SeasonTemplate } from '../../../src-shared/season/templates';
import type { Team } from '../../../src-shared/teams/team';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { confirmation } from '../../state/confirm.svelte';
import { newId, newOrigin } from '../../state/ids';
import { library } from '../../state/library.svelte';
import { tournamentPlace } from '../../state/places';
import { router } from '../../state/router.svelte';
import { sports } from '../../state/sports';
import { toasts } from '../../state/toasts.svelte';
import { effectsOf, withLaterEffects } from './later-effects';
import { readSeason } from './read-season';

/** Making, changing and removing whole seasons. */

export function findSeason(id: string): Season | undefined {
  return library.seasons.find((season) => season.id === id);
}

export function seasonNames(except?: string): Set<string> {
  return new Set(library.seasons.flatMap(({ id, name }) => (id === except ? [] : nameKey(name))));
}

/** Stores an edit as a step that is undone on the season's screen, or says why it was refused. */
export async function saveSeason(
  edit: Result<SeasonEdit>,
  label: string,
  { quiet = false, teams = [] }: { quiet?: boolean; teams?: readonly Team[] } = {},
): Promise<boolean> {
  if (!edit.ok) {
    toasts.fail(edit.reason);
    return false;
  }
  const change = joined(changeOfSeason(edit.value), { put: { teams } });
  return library.change(change, label, { quiet, place: tournamentPlace(edit.value.season.id) });
}

/** `saveSeason`, and then opens the season. */
export async function startSeason(
  edit: Result<SeasonEdit>,
  teams?: readonly Team[],
): Promise<boolean> {
  const label = edit.ok ? `Set up ${edit.value.season.name}` : '';
  const saved = await saveSeason(edit, label, { quiet: true, teams });
  if (saved && edit.ok) router.go({ screen: 'season', id: edit.value.season.id });
  return saved;
}

function editWith(season: Result<Season>, edits: readonly Edit[] = []): Result<SeasonEdit> {
  return season.ok ? ok(seasonEditOf(season.value, { edits })) : season;
}

/** What the first tournament of a season is called within it. */
function openingName({ journal }: Tournament): string {
  return journal.plan.groups.length > 0 ? 'Regular season' : 'Opening tournament';
}

/** Stores a new tournament in the season with this id or, if there is none, begins it. */
export function startInSeason(id: string, edit: Edit, teams: readonly Team[]): Promise<boolean> {
  const { tournament } = edit;
  const known = findSeason(id);
  if (known) {
    const [first] = seasonSummaryOf(known, summariesById(library.tournaments)).tournaments;
    const sport = first && sports.get(first.sport);
    const other = sport && sports.latestId(sport.id) !== sports.latestId(tournament.sport.id);
    const joining = other
      ? refuse(`A season is played in one sport, and this one’s is ${sport.name}.`)
      : withTournament(known, tournament);
    return startSeason(editWith(joining, [edit]), teams);
  }
  const season = emptySeason(id, freeName(tournament.name, seasonNames()));
  const name = openingName(tournament);
  const named = { ...edit, tournament: { ...tournament, name: tournamentName(season, name) } };
  return startSeason(editWith(withTournament(season, tournament, name), [named]), teams);
}

export async function buildSeasonOn(id: string): Promise<void> {
  const tournament = await library.hold(id);
  if (!tournament) return;
  const season = emptySeason(newId(), freeName(tournament.name, seasonNames()));
  await startSeason(editWith(withTournament(season, tournament, openingName(tournament))));
}

export async function startSeasonTemplate(template: SeasonTemplate): Promise<void> {
  const name = freeName(`${template.name} ${new Date().getFullYear()}`, seasonNames());
  await startSeason(template.make(sports, emptySeason(newId(), name), newOrigin));
}

export function renameSeason(id: string, text: string): Result<unknown> {
  const season = findSeason(id);
  if (!season) return refuse('That season is no longer in the library.');
  const name = parseName(text, 'season', seasonNames(id));
  if (name.ok && name.value !== season.name) {
    const seasons = [{ ...season, name: name.value }];
    void library.change({ put: { seasons } }, `Renamed to ${name.value}`);
  }
  return name;
}

export async function removeSeason(id: string): Promise<void> {
  const season = findSeason(id);
  if (!season) return;
  // An import can leave a tournament in two seasons. It then stays with the other.
  const shared = new Set(
    library.seasons.filter((each) => each !== season).flatMap(tournamentIdsOf),
  );
  const tournaments = tournamentIdsOf(season).filter((each) => !shared.has(each));
  if (router.route.screen === 'season') router.replace({ screen: 'tournaments' });
  await library.change({ remove: { seasons: [id], tournaments } }, `Deleted ${season.name}`);
}

/** Brings a season's fields into line with its results, first showing what that would clear. */
export async function bringUpToDate(season: Season): Promise<void> {
  const open = await readSeason(season);
  if (!open.ok) return toasts.fail(open.reason);
  const effects = await effectsOf(followFields(open.value, Date.now()));
  if (!effects?.change) return;
  const question = withLaterEffects(null, { cleared: [] }, effects);
  const text = 'Results have changed since these fields were set. You can undo this.';
  if (question && !(await confirmation.ask({ ...question, text }))) return;
  await library.change(effects.change, 'Brought the fields up to date');
}
