import { headingKey } from '../table/column-ref';
import type { ScheduleField } from './options';

/**
 * What a heading can mean. `first` and `second` are teams whose heading does not say who is Home,
 * and `total` is one side's score under a heading that does not say whose.
 */
export type ScheduleHeading = ScheduleField | 'first' | 'second' | 'total';

const HOME = 'home, host, hosts, h, heim, local, domicile, casa, thuis, mandante, white';
const VISITOR = `visitor, visitors, away, visiting, guest, guests, road, vis, a, v, gast, auswarts,
  visitante, exterieur, ospite, trasferta, uit, black`;
const TOTAL = 'score, pts, points, goals, runs, g, r, tore, goles, final, total, result';

const listOf = (words: string): string[] => words.split(',').map(headingKey);

/** Each word of one list joined to each of another, both ways round. */
function joined(some: string, others: string): string {
  return listOf(some)
    .flatMap((one) => listOf(others).flatMap((other) => [one + other, other + one]))
    .join();
}

const teamHeadings = (side: string): string =>
  `${side}, ${joined(side, 'team, name, team name, neutral, side, club, player, school, mannschaft, equipo, equipe')}`;
const totalHeadings = (side: string): string =>
  joined(side, `${TOTAL}, team score, team goals, team points, ft`);

/** The headings that people use, the likeliest to be meant first. */
const HEADINGS: Readonly<Record<ScheduleHeading, string>> = {
  home: teamHeadings(HOME),
  visitor: teamHeadings(VISITOR),
  first:
    'team 1, team a, team one, player 1, player a, side 1, team, school, player, winner tie, winner, winner name, w team',
  second:
    'team 2, team b, team two, player 2, player b, side 2, opponent, opponents, opp, versus, vs, team, player, loser tie, loser, loser name, l team',
  'home-score': `fthg, ${totalHeadings(HOME)}, ${HOME}`,
  'visitor-score': `ftag, ${totalHeadings(VISITOR)}, ${VISITOR}`,
  total: `${TOTAL}, ${joined(TOTAL, '1, 2, w, l, team, opp, opponent, team 1, team 2, team a, team b, player 1, player 2, winner, loser, for, against')}, score a, score b, pf, pa, gf, ga, tm, opp, ra`,
  score:
    'scoreline, score, result, final score, ft, full time, ft score, final, scores, results, res, ergebnis, resultado, resultat, risultato, uitslag, placar',
  round: `wk, week, matchday, matchweek, gameweek, round, round number, round no, week number, week no, rd, rnd, gw, md, schedule week, spieltag,
    runde, jornada, journee, giornata, rodada, speelronde, ronde, session, day num, day, game day`,
  date: `date, match date, game date, date time, date and time, start date, schedule date, utc date, date utc, datum, fecha, data, game day, match day, day,
    kick off, when, played, start`,
  neutral: `neutral, neutral site, neutral venue, neutral ground, neutral court, neutral field, is neutral, stadium neutral, neutral location, n,
    location, site, venue, ground, loc, game location, w loc, home away, h a, h a n, where, at, vs, v`,
  match:
    'match, fixture, matchup, game, teams, pairing, fixtures, matches, games, begegnung, partido, subject',
  overtime: 'ot, overtime, overtimes, num ot, extra time',
  status: 'status, match status, game status, state, notes, note',
  winner: 'winner, winner tie, winner name, won by',
};

/** As in "Score (HT)", which is not the result. */
const PART_OF_MATCH =
  /[([]\s*(ht|half[ -]?time|(1st|2nd|first|second) half|half|[hq][1-4]|[1-4][hq])\s*[)\]]/i;

let meanings: Map<string, Map<ScheduleHeading, number>> | undefined;

/** All that a heading could mean, each with its rank among the headings that mean the same. */
export function meaningsOf(heading: string): ReadonlyMap<ScheduleHeading, number> {
  if (PART_OF_MATCH.test(heading)) return new Map();
  if (!meanings) {
    meanings = new Map();
    for (const [meaning, all] of Object.entries(HEADINGS) as [ScheduleHeading, string][]) {
      for (const [rank, key] of listOf(all).entries()) {
        const known = meanings.get(key) ?? new Map<ScheduleHeading, number>();
        meanings.set(key, known.has(meaning) ? known : known.set(meaning, rank));
      }
    }
  }
  // The note in brackets tells, in "Score (home)".
  const noted = meanings.get(headingKey(heading.slice(0, 80).replace(/[([]/, ' ')));
  const sided =
    noted?.has('home-score') ||
    noted?.has('visitor-score') ||
    noted?.has('home') ||
    noted?.has('visitor');
  return (sided ? noted : meanings.get(headingKey(heading))) ?? new Map();
}
