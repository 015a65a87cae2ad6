import { ok, refuse, type Result } from '../../base/result';
import { pairEntrants } from '../play/swiss';
import type { Amendment } from '../setup/amendment';
import type { EntrantKey } from '../setup/entrant';
import { entrantOf, type Tournament } from '../tournament';
import { groupOf } from '../view/progress';
import { swissRoundOf } from '../view/swiss-round';
import { amended, brokenWishes, keepingResults, namesOf } from './amended';
import type { Edit } from './edit';
import { withRoundMended } from './pairings';
import { partedInBracket, partedInGroups } from './parting';

/** The sets of teams that are kept apart, by id. */
export function apartOf(tournament: Tournament): string[][] {
  return setsOf(tournament).map((set) => set.map((key) => entrantOf(tournament, key).id));
}

/**
 * Says which sets of teams, by id, are not to meet. A Swiss then avoids pairing them, a league has
 * them in different groups, and a bracket draws them as far apart as it can. No played match moves.
 */
export function keepApart(
  tournament: Tournament,
  sets: readonly (readonly string[])[],
  now: number,
): Result<Edit> {
  const after = withApart(tournament, sets);
  return after.ok ? keepingResults(tournament, after.value, now) : after;
}

export function withApart(
  tournament: Tournament,
  ids: readonly (readonly string[])[],
): Result<Tournament> {
  const old = setsOf(tournament);
  if (old.length + ids.length === 0) return ok(tournament);
  const keys = new Map(tournament.entrants.map(({ id, key }) => [id, key]));
  const sets = ids
    .map((set) => [...new Set(set.flatMap((id) => keys.get(id) ?? []))].sort((a, b) => a - b))
    .filter((set) => set.length > 1);
  const wishes = sets.map((entrants): Amendment => ({ kind: 'apart', entrants }));
  const wished = amended(tournament, wishes, ({ kind }) => kind === 'apart');
  const known = new Set(old.map((set) => set.join()));
  const added = sets.filter((set) => !known.has(set.join()));
  const [first] = added;
  if (!first) return ok(wished);

  const names = namesOf(wished, added.length === 1 ? first : [...new Set(added.flat())]);
  const outcome = parted(wished, added);
  return outcome.ok ? outcome : refuse(`${names} cannot be kept apart: ${outcome.reason}`);
}

function setsOf({ amendments = [] }: Tournament): EntrantKey[][] {
  return amendments.flatMap((each) => (each.kind === 'apart' ? [each.entrants] : []));
}

/** Changes the draw to meet the wishes. A refusal gives the end of a sentence. */
function parted(tournament: Tournament, added: readonly EntrantKey[][]): Result<Tournament> {
  const { state, plan } = tournament.journal;
  const open = state.firstOpen();
  if (open === null) return refuse('the tournament is over.');
  const swiss = swissRoundOf(tournament);
  if (swiss) {
    const everyone = swiss.group.entrants.filter((key) => !state.withdrawn.has(key));
    if (pairEntrants(state, swiss, everyone).some(([a, b]) => plan.apart.get(a)?.has(b))) {
      return refuse('there are too few others for them to play.');
    }
    if (brokenWishes(tournament).length === 0) return ok(tournament);
    const mended = withRoundMended(tournament, swiss);
    if (brokenWishes(mended).length === 0) return ok(mended);
    return refuse(`every pairing of ${swiss.round.name} breaks a wish.`);
  }
  if (plan.places[open]?.round.inBracket) {
    const swaps = partedInBracket(tournament);
    const after = swaps && amended(tournament, swaps);
    if (after && brokenWishes(after).length === 0) return ok(after);
    return refuse('every draw that is left breaks a wish.');
  }
  if (tournament.schedule)
    return refuse('this league has its own schedule. Drop their fixtures instead.');
  if (plan.groups.length === 1) return refuse('in a league, everyone plays everyone.');
  if (added.some((set) => set.length > plan.groups.length)) {
    return refuse(`there are only ${plan.groups.length} groups.`);
  }
  const shared = added
    .flatMap((set) =>
      set.map((key) => groupOf(tournament, key)).filter((g, i, all) => all.indexOf(g) < i),
    )
    .at(0);
  if (shared && tournament.entrants.some(({ group }) => group)) {
    return refuse(`the groups were chosen by hand, and they meet in ${shared.section.name}.`);
  }
  const exchanges = partedInGroups(tournament);
  if (exchanges) return ok(amended(tournament, exchanges));
  return refuse('no way of moving the teams that have not played meets every wish.');
}
