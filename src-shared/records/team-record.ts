import type { Badge } from '../library/team';
import { other, SIDES, type PerSide, type Side } from '../side';
import { SPORTS } from '../sports/list';
import type { Sport } from '../sports/sport';
import { chanceFor, latestFirst, type Played } from './played';

export interface WonLost {
  readonly wins: number;
  readonly losses: number;
  /** The sum of the team's chances before each match. Luck is `wins` less this. */
  readonly expected: number;
}

export interface Split extends WonLost {
  readonly venues: PerSide<WonLost>;
}

export interface TeamRecord {
  /** Latest first. */
  readonly matches: readonly Played[];
  /** As the team last appeared, for one that has since been deleted. */
  readonly badge: Badge | null;
  readonly overall: Split;
  readonly bySport: readonly (Split & { readonly sport: Sport })[];
  /** Most often met first. */
  readonly headToHead: readonly (WonLost & { readonly opponent: Badge })[];
}

interface Outing {
  readonly match: Played;
  readonly side: Side;
}

function wonLost(outings: readonly Outing[]): WonLost {
  const wins = outings.filter(({ match, side }) => match.outcome.winner === side).length;
  const expected = outings.reduce((total, { match, side }) => total + chanceFor(match, side), 0);
  return { wins, losses: outings.length - wins, expected };
}

function split(outings: readonly Outing[]): Split {
  const at = (venue: Side): WonLost => wonLost(outings.filter(({ side }) => side === venue));
  return { ...wonLost(outings), venues: { home: at('home'), visitor: at('visitor') } };
}

function headToHead(outings: readonly Outing[]): TeamRecord['headToHead'] {
  const rivals = new Map<string, { opponent: Badge; met: Outing[] }>();
  for (const outing of outings) {
    const opponent = outing.match.teams[other(outing.side)];
    const rival = rivals.get(opponent.id) ?? { opponent, met: [] };
    rival.met.push(outing);
    rivals.set(opponent.id, rival);
  }
  return [...rivals.values()]
    .sort((a, b) => b.met.length - a.met.length)
    .map(({ opponent, met }) => ({ opponent, ...wonLost(met) }));
}

export function teamRecord(teamId: string, played: readonly Played[]): TeamRecord {
  const sideIn = (match: Played): Side[] => SIDES.filter((side) => match.teams[side].id === teamId);
  const matches = latestFirst(played.filter((match) => sideIn(match).length > 0));
  const outings = matches.flatMap((match) => sideIn(match).map((side) => ({ match, side })));
  const [latest] = outings;
  return {
    matches,
    badge: latest ? latest.match.teams[latest.side] : null,
    overall: split(outings),
    bySport: SPORTS.map((sport) => ({
      sport,
      ...split(outings.filter(({ match }) => match.sport === sport.id)),
    })).filter(({ wins, losses }) => wins + losses > 0),
    headToHead: headToHead(outings),
  };
}

/** Wins above or below what the odds expected: "+1.5", "−0.3". */
export function formatLuck({ wins, expected }: WonLost): string {
  const tenths = Math.round((wins - expected) * 10);
  const sign = tenths === 0 ? '' : tenths > 0 ? '+' : '−';
  return sign + (Math.abs(tenths) / 10).toFixed(1);
}
