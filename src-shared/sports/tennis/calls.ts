import { leader, other, perSide, SIDES, type PerSide, type Side } from '../../base/side';
import { afterPoint, prizeOf, serverOf, type TennisScore } from './scoreboard';
import type { TennisTerms } from './terms';

const POINT_NAMES = ['0', '15', '30', '40'];

/** A game's points as a scoreboard shows them: 15, 30, 40 and AD, or plain numbers. */
export function pointLabels({ game, points }: TennisScore): PerSide<string> {
  return perSide((side) => {
    if (game.kind !== 'game') return String(points[side]);
    return POINT_NAMES[points[side]] ?? (leader(points) === side ? 'AD' : '40');
  });
}

/** A game's score as the umpire calls it, the server's first. */
export function umpireCall(score: TennisScore, names: PerSide<string>): string {
  const { game, points } = score;
  const ahead = leader(points);
  if (game.kind !== 'game') {
    if (!ahead) return `${points.home}–all`;
    return `${points[ahead]}–${points[other(ahead)]} to ${names[ahead]}`;
  }
  if (Math.min(points.home, points.visitor) >= game.target - 1) {
    return ahead ? `Advantage ${names[ahead]}` : 'Deuce';
  }
  const labels = pointLabels(score);
  const spoken = (side: Side): string => (points[side] === 0 ? 'love' : labels[side]);
  const server = serverOf(score);
  const call = `${spoken(server)}–${ahead ? spoken(other(server)) : 'all'}`;
  return call.replace(/^love/, 'Love');
}

const STAKES = ['match', 'set', 'break', 'game'] as const;

/** What a side would win with the next point. */
interface Stake {
  readonly side: Side;
  /** "Break point", "2 set points" */
  readonly label: string;
}

/** What the next point could win, greatest first. At a no-ad deuce, both sides have a stake. */
export function stakesOf(terms: TennisTerms, score: TennisScore): Stake[] {
  if (score.winner) return [];
  const prizes = perSide((side) => {
    const prize = prizeOf(score, afterPoint(terms, score, side));
    return prize === 'game' && side !== serverOf(score) ? 'break' : prize;
  });
  return STAKES.flatMap((stake) =>
    SIDES.filter((side) => prizes[side] === stake).map((side) => {
      const lead = score.points[side] - score.points[other(side)];
      const chances = score.game.suddenAt === null ? lead : lead + 1;
      const single = `${stake.charAt(0).toUpperCase()}${stake.slice(1)} point`;
      return {
        side,
        label: chances > 1 && stake !== 'game' ? `${chances} ${stake} points` : single,
      };
    }),
  );
}
