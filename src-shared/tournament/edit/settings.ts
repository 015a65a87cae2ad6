import { checkPolicy, type Policy } from '../../handicap/policy';
import { nameKey, parseName } from '../../library/name';
import { badgeSchema, type Badge } from '../../library/team';
import type { Match } from '../../match/match';
import { ok, refuse, type Result } from '../../result';
import { sportById } from '../../sports/list';
import { makeTeams } from '../entrant';
import { checkSetup } from '../faults';
import type { TieBreak } from '../format';
import type { Row } from '../journal';
import { gameKey } from '../play/ledger';
import { ledgerOf } from '../play/open';
import { createTournament, setupOf, type Setup } from '../setup';
import type { Tournament } from '../tournament';
import { readyGames } from '../view/game';
import { termsAt, withCurrentNames } from '../view/match';
import { entrantsOf, progressOf } from '../view/progress';
import { editOf, revised, type Edit } from './edit';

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
  const entrants = entrantsOf(tournament);
  const entrant = entrants.find(({ id }) => id === teamId);
  if (!entrant) return refuse('That team is not in this tournament.');
  const taken = new Set(
    entrants.filter((each) => each !== entrant).map(({ name }) => nameKey(name)),
  );
  const name = parseName(badge.name, 'team', taken);
  if (!name.ok) return name;
  const { short = entrant.short, colour = entrant.colour } = badge;
  const renamed = { ...entrant, name: name.value, short, colour };
  if (!badgeSchema.safeParse(renamed).success) {
    return refuse('A team needs a short name, and a colour such as #23477e.');
  }
  const teams = makeTeams(entrants.with(entrant.seed - 1, renamed));
  return ok(editOf({ ...tournament, teams, updatedAt: now }));
}

/** The records read a match without its tournament, so the match must carry the name itself. */
export function withRenamedMatches(edit: Edit, stored: readonly Match[]): Edit {
  return { ...edit, matches: stored.map((match) => withCurrentNames(edit.tournament, match)) };
}

/**
 * Changes the field, seeds, format or anything else while no result stands; start from
 * `setupOf`. Matches that were begun start again. Give a new `seed` for a new random draw.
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
  const made = createTournament(setup, { id: tournament.id, seed, now });
  if (!made.ok) return made;
  const discarded = readyGames(tournament).map(({ matchId }) => matchId);
  return ok(editOf({ ...made.value, createdAt: tournament.createdAt }, { discarded }));
}

/** At any time. Matches already played or begun keep the handicaps they have. */
export function changePolicy(tournament: Tournament, policy: Policy, now: number): Result<Edit> {
  const checked = checkPolicy(sportById(tournament.sport), policy);
  if (!checked.ok) return checked;
  // Played games are pinned to their handicaps, or their odds would change after the event.
  const ledger = ledgerOf(tournament);
  const rows = ledger.rows.flatMap((row): Row[] => {
    if (row[0] !== 'played' && row[0] !== 'typed') return [row];
    if (ledger.handicaps.get(gameKey(row[1], row[2]))?.[5]) return [row];
    const game = ledger.meeting(row[1], row[2]);
    const { home, visitor } = termsAt(tournament, game).handicaps;
    return [['handicaps', ...game, [home, visitor]], row];
  });
  return ok(revised(tournament, { ...tournament, policy, updatedAt: now }, rows));
}

/** At any time. If other teams then qualify, the play-off results they displace are cleared. */
export function changeTieBreaks(
  tournament: Tournament,
  tieBreaks: readonly TieBreak[],
  now: number,
): Result<Edit> {
  const format = { ...tournament.format, tieBreaks };
  const [fault] = checkSetup({ ...setupOf(tournament), format }).faults;
  if (fault) return refuse(fault.reason);
  const { rows } = ledgerOf(tournament);
  return ok(revised(tournament, { ...tournament, format, updatedAt: now }, rows));
}
