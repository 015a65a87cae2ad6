import { at } from '../../base/arrays';
import { nameKey, parseName } from '../../base/name';
import { ok, refuse, type Result } from '../../base/result';
import { checkPolicy, type Policy } from '../../handicap/policy';
import type { Match } from '../../match/match';
import { ratingSchema, type Rating } from '../../teams/rating';
import { shortNameOf, withDistinctShortNames } from '../../teams/short-name';
import { badgeSchema, withRating, type Badge } from '../../teams/team';
import { planOf } from '../layout/amend';
import type { Entrant } from '../setup/entrant';
import type { Format } from '../setup/format';
import type { Setup } from '../setup/setup';
import type { Tournament } from '../tournament';
import { withCurrentNames } from '../view/match';
import { readyMeetings } from '../view/meeting';
import { progressOf } from '../view/progress';
import { setupFault } from './create';
import { editOf, lapsedIn, revised, type Edit } from './edit';
import { withPastKept } from './keep-past';
import { createWithResults } from './listed-results';

export function renameTournament(tournament: Tournament, text: string, now: number): Result<Edit> {
  const name = parseName(text, 'tournament');
  return name.ok ? ok(editOf({ ...tournament, name: name.value, updatedAt: now })) : name;
}

/** At any time. `withRenamedMatches` takes the new name into its stored matches. */
export function renameEntrant(
  tournament: Tournament,
  teamId: string,
  badge: Pick<Badge, 'name'> & Partial<Pick<Badge, 'short' | 'colour'>>,
  now: number,
): Result<Edit> {
  const { entrants } = tournament;
  const entrant = entrants.find(({ id }) => id === teamId);
  if (!entrant) return refuse('That team is not in this tournament.');
  const taken = new Set(
    entrants.filter((each) => each !== entrant).map(({ name }) => nameKey(name)),
  );
  const name = parseName(badge.name, 'team', taken);
  if (!name.ok) return name;
  const { short = shortNameAfter(entrant, name.value, entrants), colour = entrant.colour } = badge;
  const renamed = { ...entrant, name: name.value, short, colour };
  if (!badgeSchema.safeParse(renamed).success) {
    return refuse('A team needs a short name, and a colour such as #23477e.');
  }
  const changed = entrants.with(entrants.indexOf(entrant), renamed);
  return ok(editOf({ ...tournament, entrants: changed, updatedAt: now }));
}

/** A short name that was made from the old name is made again, and differs from the others'. */
function shortNameAfter(entrant: Entrant, name: string, entrants: readonly Entrant[]): string {
  const made = (name: string): Pick<Badge, 'name' | 'short'> => ({
    name,
    short: shortNameOf(name),
  });
  const inField = withDistinctShortNames(entrants.map((each) => made(each.name)));
  const automatic = [shortNameOf(entrant.name), at(inField, entrants.indexOf(entrant)).short];
  if (name === entrant.name || !automatic.includes(entrant.short)) return entrant.short;
  // With no name to make one from, the others' short names count as chosen, and so stay.
  const others = entrants.flatMap((each) => (each === entrant ? [] : { ...each, name: '' }));
  return at(withDistinctShortNames([made(name), ...others]), 0).short;
}

/** The records read a match without its tournament, so the match must carry the name itself. */
export function withRenamedMatches(edit: Edit, stored: readonly Match[]): Edit {
  return { ...edit, matches: stored.map((match) => withCurrentNames(edit.tournament, match)) };
}

/**
 * Changes the field, seeds, format or anything else while no result stands; start from
 * `setupOf`. Matches that were begun start again, and a schedule's scores come in as results. Give a new `seed` for a new random draw.
 */
export function reviseSetup(
  tournament: Tournament,
  setup: Setup,
  now: number,
  seed = tournament.seed,
): Result<Edit> {
  if (progressOf(tournament).started) {
    return refuse('The teams, seeds and format cannot be changed once a match has a result.');
  }
  const made = createWithResults(setup, { id: tournament.id, seed, now });
  if (!made.ok) return made;
  const { matches } = made.value;
  const kept = new Set(matches.map(({ id }) => id));
  const discarded = readyMeetings(tournament)
    .map(({ matchId }) => matchId)
    .filter((id) => !kept.has(id));
  const lapsed = lapsedIn(tournament, new Set());
  return ok(
    editOf(
      { ...made.value.tournament, createdAt: tournament.createdAt },
      { matches, discarded, lapsed },
    ),
  );
}

/** At any time. Matches already played or begun keep the handicaps they have. */
export function changePolicy(tournament: Tournament, policy: Policy, now: number): Result<Edit> {
  const checked = checkPolicy(tournament.sport, policy);
  if (!checked.ok) return checked;
  return ok(editOf({ ...withPastKept(tournament), policy, updatedAt: now }));
}

/**
 * At any time. `ratings` goes by team id, and undefined takes one away. Matches already played or
 * begun keep the handicaps they have.
 */
export function changeRatings(
  tournament: Tournament,
  ratings: ReadonlyMap<string, Rating | undefined>,
  now: number,
): Result<Edit> {
  const ids = new Set(tournament.entrants.map(({ id }) => id));
  for (const [id, rating] of ratings) {
    if (!ids.has(id)) return refuse('That team is not in this tournament.');
    if (!ratingSchema.optional().safeParse(rating).success) {
      return refuse('A rating is a number or 1 to 5 stars.');
    }
  }
  const entrants = tournament.entrants.map((entrant) =>
    ratings.has(entrant.id)
      ? withRating(entrant, tournament.sport.id, ratings.get(entrant.id))
      : entrant,
  );
  return ok(editOf({ ...withPastKept(tournament), entrants, updatedAt: now }));
}

/** At any time. If other teams then qualify, the play-off results they displace are cleared. */
export function changeRanking(
  tournament: Tournament,
  ranking: Partial<Pick<Format, 'tieBreaks' | 'points' | 'rankBy' | 'allCount'>>,
  now: number,
): Result<Edit> {
  const format = { ...tournament.format, ...ranking };
  const fault = setupFault({ ...tournament, format });
  if (fault) return refuse(fault);
  const { journal } = tournament;
  const rewritten = journal.rewritten(journal.events, planOf({ ...tournament, format }));
  return ok(revised(tournament, { ...tournament, format, journal: rewritten, updatedAt: now }));
}
