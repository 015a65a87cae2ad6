import { inProse, ordinal } from '../../../../src-shared/base/words';
import type { TitleOdds } from '../../../../src-shared/odds/title';
import type { Entrant } from '../../../../src-shared/tournament/setup/entrant';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import type { Round } from '../../../../src-shared/tournament/view/fixture';
import { placingsOf } from '../../../../src-shared/tournament/view/placings';
import { championOf } from '../../../../src-shared/tournament/view/progress';
import { describeAccuracy, formatTitleChance } from '../../../parts/title-odds/title-odds-words';

interface OutcomeRow {
  readonly entrant: Entrant;
  /** Its chance of the title before the first match. */
  readonly title: number;
  readonly champion: boolean;
  /** "Champion", "=3rd · Semi-finals" */
  readonly happened: string;
  /** Its chance then of winning the title, or of reaching the round it did, if that was in doubt. */
  readonly soFar: number | null;
}

/** Exact chances that differ by less than this differ only by rounding error. */
const LEVEL = 1e-12;

/** The likeliest champion first. Teams that are level go by how far they should get, then by seed. */
export function byChance({ teams }: TitleOdds): TitleOdds['teams'] {
  const lead = (difference: number): number => (Math.abs(difference) < LEVEL ? 0 : difference);
  return teams.toSorted(
    (a, b) =>
      lead(b.title - a.title) ||
      lead(b.reach.reduce((sum, chance, n) => sum + chance - (a.reach[n] ?? 0), 0)),
  );
}

/** The rounds whose places are not all settled, the last first, with their index in `reach`. */
export function openRounds({ rounds, teams }: TitleOdds): { round: Round; column: number }[] {
  return rounds
    .map((round, column) => ({ round, column }))
    .filter(({ column }) => teams.some(({ reach }) => (reach[column] ?? 0) % 1 > 0))
    .toReversed();
}

/** The note above the odds of a tournament that is not over. */
export function describeOdds(odds: TitleOdds, before: TitleOdds | null, rolled: boolean): string {
  const what = `${openRounds(odds).length > 0 ? 'to reach each round and ' : ''}to win the title`;
  if (!odds.exact) return `Chances ${what}, ${describeAccuracy(odds)}.`;
  const now = `Exact chances ${what}, from the results ${rolled ? 'and rolls ' : ''}so far.`;
  return before && !before.exact
    ? `${now} Those at the start are ${describeAccuracy(before)}.`
    : now;
}

/** The teams of a finished tournament as they were fancied before its first match. */
export function outcomeRows(tournament: Tournament, before: TitleOdds): OutcomeRow[] {
  const placings = new Map(placingsOf(tournament).map((each) => [each.entrant.key, each]));
  const sharing = new Map<number, number>();
  for (const { place } of placings.values()) sharing.set(place, (sharing.get(place) ?? 0) + 1);
  const winner = championOf(tournament);
  return byChance(before).flatMap(({ entrant: { key }, title, reach }) => {
    const placing = placings.get(key);
    if (!placing) return [];
    const { entrant, place, reached, withdrawn } = placing;
    const champion = key === winner?.key;
    // A third-place match and a reset have no odds of their own: the round before stands for them.
    const column = before.rounds.findLastIndex(({ order }) => reached && order <= reached.order);
    const soFar = champion ? title : (reach[column] ?? 1);
    const happened = champion
      ? 'Champion'
      : [
          `${sharing.get(place) === 1 ? '' : '='}${ordinal(place)}`,
          withdrawn ? 'Withdrew' : reached?.name,
        ]
          .filter(Boolean)
          .join(' · ');
    return { entrant, title, champion, happened, soFar: soFar < 1 ? soFar : null };
  });
}

/** The note above the odds of a finished tournament. It names the favourite, if there was one. */
export function describeOutcome(tournament: Tournament, before: TitleOdds): string {
  const champion = championOf(tournament);
  const [first, second] = byChance(before);
  const own = before.teams.find(({ entrant }) => entrant.key === champion?.key);
  const clear = first && second && first.title - second.title > Math.max(before.margin, LEVEL);
  const named = ({ entrant, title }: TitleOdds['teams'][number]): string =>
    `${inProse(entrant.name)}, at ${formatTitleChance(before, title)}`;
  return [
    own && `The title went to ${clear && own === first ? 'the favourite, ' : ''}${named(own)}.`,
    clear && own !== first && `The favourite was ${named(first)}.`,
    `These odds, from before the first match, are ${describeAccuracy(before)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
