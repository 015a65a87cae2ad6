import { sum } from '../base/arrays';
import { other, SIDES, type Side } from '../base/side';
import type { Results } from '../base/words';
import { formatSigned } from '../odds/chance-words';
import type { SportCatalogue } from '../sports/core/catalogue';
import type { Sport } from '../sports/core/sport';
import type { Badge } from '../teams/team';
import { latestFirst, sportsAmong, type Played } from './played';

export interface WonLost extends Results {
  /**
   * The sum of the team's chances before each match. Luck is `wins` less this. A game with scores
   * only adds no luck, and this is null if the team has played nothing else.
   */
  readonly expected: number | null;
}

export interface VenueRecord extends WonLost {
  /** A match on neutral ground counts as neither home nor away. */
  readonly venues: Readonly<Record<Side | 'neutral', WonLost>>;
}

export interface TeamLine extends WonLost {
  readonly team: Badge;
}

export interface TeamRecord {
  /** Latest first. */
  readonly matches: readonly Played[];
  /** The team's name and colour in its latest match, to show if it has since been deleted. */
  readonly badge: Badge | null;
  readonly overall: VenueRecord;
  readonly bySport: readonly (VenueRecord & { readonly sport: Sport })[];
  /** This team's results against each opponent, most often met first. */
  readonly headToHead: readonly TeamLine[];
}

interface Appearance {
  readonly match: Played;
  readonly side: Side;
}

function wonLost(appearances: readonly Appearance[]): WonLost {
  const wins = appearances.filter(({ match, side }) => match.outcome.winner === side).length;
  const due = ({ match, side }: Appearance): number =>
    match.scoresOnly ? Number(match.outcome.winner === side) : match.chances[side];
  const noDice = appearances.length > 0 && appearances.every(({ match }) => match.scoresOnly);
  const expected = noDice ? null : sum(appearances.map(due));
  const draws = appearances.filter(({ match }) => match.outcome.winner === null).length;
  return { wins, draws, losses: appearances.length - wins - draws, expected };
}

function split(appearances: readonly Appearance[]): VenueRecord {
  const at = (venue: Side | 'neutral'): WonLost =>
    wonLost(appearances.filter(({ match, side }) => (match.neutral ? 'neutral' : side) === venue));
  const venues = { home: at('home'), visitor: at('visitor'), neutral: at('neutral') };
  return { ...wonLost(appearances), venues };
}

/** Wins and losses grouped by the team that `teamOf` gives, with the most matches first. */
function byTeam(
  appearances: readonly Appearance[],
  teamOf: (appearance: Appearance) => Badge,
): TeamLine[] {
  const lines = new Map<string, { team: Badge; own: Appearance[] }>();
  for (const appearance of appearances) {
    const team = teamOf(appearance);
    const line = lines.get(team.id) ?? { team, own: [] };
    line.own.push(appearance);
    lines.set(team.id, line);
  }
  return [...lines.values()]
    .sort((a, b) => b.own.length - a.own.length)
    .map(({ team, own }) => ({ team, ...wonLost(own) }));
}

/** Every team that has played, deleted or never stored, with the most wins first. */
export function allTimeTable(played: readonly Played[]): TeamLine[] {
  const appearances = latestFirst(played).flatMap((match) =>
    SIDES.map((side) => ({ match, side })),
  );
  return byTeam(appearances, ({ match, side }) => match.teams[side]).sort(
    (a, b) => b.wins - a.wins || a.losses - b.losses || b.draws - a.draws,
  );
}

export function teamRecord(
  teamId: string,
  played: readonly Played[],
  sports: SportCatalogue,
): TeamRecord {
  const sideIn = (match: Played): Side[] => SIDES.filter((side) => match.teams[side].id === teamId);
  const matches = latestFirst(played.filter((match) => sideIn(match).length > 0));
  const appearances = matches.flatMap((match) => sideIn(match).map((side) => ({ match, side })));
  const [latest] = appearances;
  return {
    matches,
    badge: latest ? latest.match.teams[latest.side] : null,
    overall: split(appearances),
    bySport: sportsAmong(matches, sports)
      .map((sport) => ({
        sport,
        ...split(appearances.filter(({ match }) => match.sport === sport.id)),
      }))
      .filter(({ wins, draws, losses }) => wins + draws + losses > 0),
    headToHead: byTeam(appearances, ({ match, side }) => match.teams[other(side)]),
  };
}

/** The heading for figures from `formatResults`. */
export function resultsHeading(withDraws: boolean): string {
  return withDraws ? 'Won–drawn–lost' : 'Won–lost';
}

/** Wins above or below what the odds expected: "+1.5", "−0.3". */
export function formatLuck({ wins, expected }: WonLost): string {
  return expected === null ? '–' : formatGain(wins - expected);
}

/** "+1.5", "−0.3", "0.0" */
export function formatGain(value: number, digits = 1): string {
  const text = formatSigned(value, digits);
  return Number(text) > 0 ? `+${text}` : text;
}
