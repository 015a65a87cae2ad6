import { freeName, nameKey } from '../../library/name';
import { matchIdOf, type Match } from '../../match/match';
import { ok, refuse, type Result } from '../../result';
import type { Applicant } from '../entrant';
import { appended } from '../play/open';
import { setupOf, type Origin, type Setup } from '../setup';
import type { Tournament } from '../tournament';
import { placingsOf } from '../view/placings';
import { progressOf } from '../view/progress';
import { editOf, type Edit } from './edit';

/**
 * A copy under a name that `parseName` or `freeName` has passed. Given the original's stored
 * matches it keeps the results, and the seed they came from; given null it starts afresh.
 */
export function duplicate(
  tournament: Tournament,
  name: string,
  { id, seed, now }: Origin,
  matches: readonly Match[] | null,
): Edit {
  const copy = { ...tournament, id, name, createdAt: now, updatedAt: now };
  if (!matches) return editOf(appended({ ...copy, seed, journal: '' }, [], now));
  const copies = matches.flatMap((match) => {
    if (match.tournament?.id !== tournament.id) return [];
    const { game } = match.tournament;
    return { ...match, id: matchIdOf(id, game), tournament: { id, game } };
  });
  return editOf(copy, { matches: copies });
}

/**
 * The same tournament again, seeded by this one's placings, for `createTournament` or a form.
 * Teams keep their regions, and play-ins their seed lines.
 * `taken` holds the `nameKey`s of other tournaments.
 */
export function nextSeason(
  tournament: Tournament,
  taken: { has(key: string): boolean } = new Set(),
): Result<Setup> {
  if (!progressOf(tournament).finished) return refuse('This season is not over yet.');
  const setup = setupOf(tournament);
  const lines = new Map<Applicant['region'], Applicant['seed'][]>();
  for (const { region, seed } of setup.teams.toReversed()) {
    if (!lines.get(region)?.push(seed)) lines.set(region, [seed]);
  }
  const teams = placingsOf(tournament).map(({ entrant }) => ({
    ...entrant,
    seed: lines.get(entrant.region)?.pop(),
  }));
  const inUse = { has: (key: string) => key === nameKey(tournament.name) || taken.has(key) };
  return ok({ ...setup, name: freeName(following(tournament.name), inUse), teams });
}

/** "Cup 2031" is followed by "Cup 2032", and "Cup" by "Cup, season 2". */
function following(name: string): string {
  const [, stem, number] = /^(.*\s)(\d{1,4})$/.exec(name) ?? [];
  return number ? `${stem}${Number(number) + 1}` : `${name}, season 2`;
}
