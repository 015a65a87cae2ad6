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

export interface TeamLine extends WonLost {
  readonly team: Badge;
}

export interface TeamRecord {
  /** Latest first. */
  readonly matches: readonly Played[];
  /** As the team last appeared, for one that has since been deleted. */
  readonly badge: Badge | null;
  readonly overall: Split;
  readonly bySport: readonly (Split & { readonly sport: Sport })[];
  /** This team's results against each opponent, most often met first. */
  readonly headToHead: readonly TeamLine[];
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

/** The outings' record for each team that `teamOf` picks out, most outings first. */
function byTeam(outings: readonly Outing[], teamOf: (outing: Outing) => Badge): TeamLine[] {
  const lines = new Map<string, { team: Badge; own: Outing[] }>();
  for (const outing of outings) {
    const team = teamOf(outing);
    const line = lines.get(team.id) ?? { team, own: [] };
    line.own.push(outing);
    lines.set(team.id, line);
  }
  return [...lines.values()]
    .sort((a, b) => b.own.length - a.own.length)
    .map(({ team, own }) => ({ team, ...wonLost(own) }));
}

/** Every team that has played, deleted or never stored, with the most wins first. */
export function allTimeTable(played: readonly Played[]): TeamLine[] {
  const outings = latestFirst(played).flatMap((match) => SIDES.map((side) => ({ match, side })));
  return byTeam(outings, ({ match, side }) => match.teams[side]).sort(
    (a, b) => b.wins - a.wins || a.losses - b.losses,
  );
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
    headToHead: byTeam(outings, ({ match, side }) => match.teams[other(side)]),
  };
}

/** Wins above or below what the odds expected: "+1.5", "−0.3". */
export function formatLuck({ wins, expected }: WonLost): string {
  const tenths = Math.round((wins - expected) * 10);
  const sign = tenths === 0 ? '' : tenths > 0 ? '+' : '−';
  return sign + (Math.abs(tenths) / 10).toFixed(1);
}
