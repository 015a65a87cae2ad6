import { parseLog } from '../../../src-shared/match/log';
import { checkTerms, standardTerms } from '../../../src-shared/match/terms';
import { replay } from '../../../src-shared/match/timeline';
import { unwrap } from '../../../src-shared/result';
import type { Side } from '../../../src-shared/side';
import type { Settings } from '../../../src-shared/sports/settings';
import type { Sport } from '../../../src-shared/sports/sport';

export const NAMES = { home: 'Owls', visitor: 'Bears' };

export interface Setup {
  home?: Settings;
  visitor?: Settings;
  first?: Side;
}

export function termsOf(sport: Sport, { home = {}, visitor = {}, first = 'home' }: Setup = {}) {
  return unwrap(checkTerms(sport, standardTerms(sport, { handicaps: { home, visitor }, first })));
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
