import type { Shortcut, Sport } from '../core/sport';
import { tablesFault } from './appraisal';
import { blankSheet } from './blank-sheet';
import { boxScore, matchCounts } from './box-score';
import { commentary, situation } from './commentary';
import { endings } from './endings';
import { guide } from './guide';
import { HANDICAP, type TennisHandicap } from './handicap';
import { readyLengths, TOURNAMENT_RULES } from './lengths';
import { figures, win } from './odds';
import { offer } from './offer';
import { apply, prompt, start, type TennisState } from './rally';
import { rollFor } from './roll-for';
import { gamesIn, setsOf } from './scoreboard';
import { exampleFinal, parseScoreline, scoreOf } from './scoreline';
import { spread } from './spread';
import { STYLES } from './styles';
import { choose } from './tactics';
import { hasGames, RULES, type TennisRules } from './terms';

const POINT: Shortcut = { kind: 'point' };

export const tennis: Sport<TennisRules, TennisHandicap, TennisState> = {
  id: 'tennis',
  name: 'Dice Tennis',
  shortName: 'Tennis',
  tagline: 'Hard or soft? Serve, return and rally, a few dice at a time.',
  board: 'tennis',
  rules: {
    ...RULES,
    check: tablesFault,
    lengths: readyLengths(),
    forTournaments: TOURNAMENT_RULES,
  },
  handicap: HANDICAP,
  opening: 'toss',
  // Tie-breaks are the rule rather than the exception, and the scoreline already shows them.
  overtimeBadge: '',
  lowWins: false,
  canDraw: () => false,
  tallyUnit: (rules) => (rules.firstTo > 0 ? 'point' : 'game'),

  start,
  prompt,
  shortcut: (state) => (state.score.winner ? null : POINT),
  apply,
  choices: { styles: STYLES, choose, offer },
  score: scoreOf,

  stretches({ terms: { rules }, score }) {
    const games = gamesIn(setsOf(score));
    const point = { label: 'point', completed: score.won.home + score.won.visitor };
    const game = { label: 'game', completed: games.home + games.visitor };
    const set = { label: 'set', completed: score.finishedSets.length };
    if (!hasGames(rules)) return [point];
    return rules.sets === 1 ? [point, game] : [point, game, set];
  },
  situation,
  rollFor,
  commentary,
  boxScore,
  counts: matchCounts,
  blankSheet,
  guide,

  parseFinal: parseScoreline,
  exampleFinal,

  odds: { win, draw: () => 0, figures, spread, endings },
  feats: [
    {
      key: 'longestRally',
      label: 'Longest rally',
      unit: 'shot',
      measure: (state) => state.longestRally,
    },
  ],
};
