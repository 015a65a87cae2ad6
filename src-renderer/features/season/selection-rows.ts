import { formatResults } from '../../../src-shared/base/words';
import type { FieldSeeding } from '../../../src-shared/season/season';
import type { FieldCandidate, FieldSelection } from '../../../src-shared/season/selection';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { pathOf } from '../../../src-shared/tournament/view/fixture';
import { findEntrant } from '../../../src-shared/tournament/view/progress';

/** ".684" */
export function formatSeasonRating(rating: number): string {
  return rating.toFixed(3).replace(/^(-?)0/, '$1');
}

export function recordOf(candidate: FieldCandidate, { candidates }: FieldSelection): string {
  return formatResults(
    candidate,
    candidates.some(({ draws }) => draws > 0),
  );
}

/** In seed order. */
export function inField({ candidates, chosen }: FieldSelection): FieldCandidate[] {
  const byId = new Map(candidates.map((candidate) => [candidate.team.id, candidate]));
  return chosen.flatMap((id) => byId.get(id) ?? []);
}

/** Best rated first, but for any that was left out with an automatic place. */
export function outOfField({ candidates, chosen }: FieldSelection): FieldCandidate[] {
  const taken = new Set(chosen);
  return candidates
    .filter(({ team }) => !taken.has(team.id))
    .sort((a, b) => Number(b.earned !== null) - Number(a.earned !== null));
}

/** The field with one more team: where its rating puts it if seeds go by rating, and else last. */
export function withPick(
  { candidates, chosen }: FieldSelection,
  id: string,
  seeding: FieldSeeding | undefined,
): readonly string[] {
  const ranks = new Map(candidates.map(({ team }, rank) => [team.id, rank]));
  const isAbove = (other: string): boolean => (ranks.get(other) ?? 0) < (ranks.get(id) ?? 0);
  const place = seeding === 'rating' ? chosen.findLastIndex(isAbove) + 1 : chosen.length;
  return chosen.toSpliced(place, 0, id);
}

/** Where a seed puts a team in a bracket: "East 4, v Owls". Empty if the tournament has tables. */
export function firstMatchOf(preview: Tournament, id: string): string {
  const entrant = findEntrant(preview, id);
  if (!entrant || preview.journal.plan.groups.length > 0) return '';
  const first = pathOf(preview, entrant).find(({ number }) => number !== null);
  const other = first?.seats.find((seat) => seat.kind !== 'team' || seat.entrant !== entrant);
  const line = entrant.region ? `${entrant.region} ${entrant.line} · ` : '';
  if (!other || other.kind === 'bye') return `${line}Bye`;
  return `${line}v ${other.kind === 'team' ? other.label : other.label.toLowerCase()}`;
}
