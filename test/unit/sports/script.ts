import { unwrap } from '../../../src-shared/base/result';
import type { Side } from '../../../src-shared/base/side';
import { checkTerms, standardTerms } from '../../../src-shared/match/terms';
import { replay } from '../../../src-shared/match/timeline';
import { parseLog } from '../../../src-shared/sports/core/log';
import type { Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { GameDefinition } from '../../../src-shared/sports/definition/game-definition';
import { gameRules } from '../../../src-shared/sports/periods/game-rules';

export const NAMES = { home: 'Owls', visitor: 'Bears' };

export interface Setup {
  home?: Settings;
  visitor?: Settings;
  first?: Side;
}

export function termsOf(sport: Sport, { home = {}, visitor = {}, first = 'home' }: Setup = {}) {
  return unwrap(checkTerms(sport, standardTerms(sport, { handicaps: { home, visitor }, first })));
}

/** What Home scores in its first turn. */
export function turnScores(game: GameDefinition, handicap: Settings = {}) {
  const rules = gameRules(game);
  return rules.prospects(rules.begin({ ...handicap, start: 0 }, 0, 'home', {}));
}

/** Plays a log such as `43165612 2445 =41`, and gives all that the sport then says. */
export function scripted(sport: Sport, log: string, setup: Setup = {}) {
  const entries = unwrap(parseLog(log.trim().replace(/\s+/g, ' ')));
  const timeline = unwrap(replay(sport, termsOf(sport, setup), entries));
  const { state, steps } = timeline;
  const box = sport.boxScore(timeline);
  return {
    timeline,
    state,
    box,
    score: sport.score(state),
    prompt: sport.prompt(state),
    shortcut: sport.shortcut(state),
    situation: sport.situation(state, NAMES),
    rollFor: sport.rollFor(state, NAMES),
    calls: steps.map((step) => sport.commentary(step, NAMES)),
    line: box.line.map(({ label, values }) => `${label} ${values.home}-${values.visitor}`),
    periods: box.sections.flatMap((section) => (section.kind === 'periods' ? section.periods : [])),
    stats: box.sections
      .flatMap((section) => (section.kind === 'stats' ? section.rows : []))
      .map(({ label, values }) => `${label} ${values.home}-${values.visitor}`),
    win: sport.odds.win(state),
    overtime: sport.odds.figures(state).find(({ key }) => key === 'overtime')?.value,
    feats: Object.fromEntries(sport.feats.map((feat) => [feat.key, feat.measure(state)])),
  };
}
