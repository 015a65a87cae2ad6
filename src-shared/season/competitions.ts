import { freeName, nameKey, parseName } from '../base/name';
import { ok, refuse, type Result } from '../base/result';
import { withoutSeasonMark } from '../base/season-name';
import { listed } from '../base/words';
import type { Tournament } from '../tournament/tournament';
import { competitionAt, competitionsBefore, tableNamesOf, type OpenSeason } from './open-season';
import { MOST_COMPETITIONS, type Competition, type FieldRule, type Season } from './season';
import { seasonEditOf, withCompetition, type SeasonEdit } from './season-edit';

const FULL = refuse(`A season holds at most ${MOST_COMPETITIONS} competitions.`);

export function emptySeason(id: string, name: string): Season {
  return { id, name, competitions: [], promoted: 0, honours: [] };
}

export function nextKey({ competitions }: Season): number {
  return Math.max(-1, ...competitions.map(({ key }) => key)) + 1;
}

export function competitionNames(season: Season, except?: number): Set<string> {
  return new Set(
    season.competitions.flatMap(({ key, name }) => (key === except ? [] : nameKey(name))),
  );
}

/** Adds a tournament that has teams of its own. It goes before those that take teams from others. */
export function withTournament(
  season: Season,
  tournament: Pick<Tournament, 'id' | 'name'>,
  name = withoutSeasonMark(tournament.name),
): Result<Season> {
  const { competitions } = season;
  if (competitions.length >= MOST_COMPETITIONS) return FULL;
  const added: Competition = {
    key: nextKey(season),
    name: freeName(name, competitionNames(season)),
    field: null,
    members: [{ id: tournament.id, group: '' }],
  };
  const place = competitions.findLastIndex(({ field }) => !field) + 1;
  return ok({ ...season, competitions: competitions.toSpliced(place, 0, added) });
}

/**
 * Adds a competition, or changes the one with its key. If its field is then to come from elsewhere,
 * the tournaments that it had are removed.
 */
export function saveCompetition(
  open: OpenSeason,
  { key, name: text, field }: Omit<Competition, 'members'>,
): Result<SeasonEdit> {
  const { season } = open;
  const old = competitionAt(season, key);
  if (!old && season.competitions.length >= MOST_COMPETITIONS) return FULL;
  const name = parseName(text, 'competition', competitionNames(season, key));
  if (!name.ok) return name;
  const kept = old && JSON.stringify(old.field) === JSON.stringify(field);
  const changed = { key, name: name.value, field, members: kept ? old.members : [] };
  const fault = field && !kept ? fieldFault(open, changed, field) : null;
  if (fault) return refuse(fault);
  const removed = old && !kept ? madeIn(open, old) : [];
  return ok(seasonEditOf(withCompetition(season, changed), { removed }));
}

function fieldFault(open: OpenSeason, competition: Competition, field: FieldRule): string | null {
  const { sources, size, perGroup } = field;
  const earlier = competitionsBefore(open.season, competition);
  if (sources.length === 0 && size < 2) {
    return 'Say where its teams come from, or fill it with at least 2 at-large picks.';
  }
  for (const source of sources) {
    const from = earlier.find(({ key }) => key === source.from);
    if (!from) return 'Its teams must come from a competition before it.';
    if (source.kind === 'places' && source.first > source.last) {
      return `The places from ${from.name} run from ${source.first} to ${source.last}; put the higher place first.`;
    }
  }
  return perGroup && !canBePerGroup(open, field)
    ? 'A tournament for each table takes its teams from the places in those tables alone.'
    : null;
}

/** Whether a field has one source, which is one tournament with several tables. */
export function canBePerGroup(open: OpenSeason, { sources }: Pick<FieldRule, 'sources'>): boolean {
  const [source, second] = sources;
  if (!source || second || source.kind === 'champions') return false;
  return tableNamesOf(open, competitionAt(open.season, source.from)).length > 0;
}

/** Removes a competition and its tournaments, unless another takes teams from it. */
export function removeCompetition(open: OpenSeason, competition: Competition): Result<SeasonEdit> {
  const others = open.season.competitions.filter(({ key }) => key !== competition.key);
  const fed = others.filter(({ field }) =>
    field?.sources.some(({ from }) => from === competition.key),
  );
  if (fed.length > 0) {
    const names = listed(fed.map(({ name }) => name));
    return refuse(`${competition.name} gives its teams to ${names}. Change or remove that first.`);
  }
  if (!others.some(({ field }) => !field)) {
    return refuse(
      'A season needs one tournament with teams of its own. Delete the season instead.',
    );
  }
  const season = { ...open.season, competitions: others };
  return ok(seasonEditOf(season, { removed: madeIn(open, competition) }));
}

function madeIn({ tournaments }: OpenSeason, { members }: Competition): string[] {
  return members.map(({ id }) => id).filter((id) => tournaments.has(id));
}
