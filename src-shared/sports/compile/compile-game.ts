import type { PerSide } from '../../base/side';
import { seededDice } from '../../dice/seeded';
import type { Settings } from '../core/settings';
import type { Sport, Terms } from '../core/sport';
import type { GameDefinition } from '../definition/game-definition';
import { handicapsOf } from '../game-handicaps/game-handicaps';
import type { OwnWords } from '../own-words/own-words';
import type { GameHandicap } from '../periods/game';
import { gameRules } from '../periods/game-rules';
import { periodSport } from '../periods/sport';
import { sideLabelsIn } from '../wording/amount-words';
import { openerReason, periodWordsOf, wordingOf } from '../wording/wording';
import { boardOf } from './board-of';
import { handicapCheck } from './handicap-trials';
import { rulebookOf } from './rulebook';

const definitions = new WeakMap<Sport, GameDefinition>();

/** The definition that a sport was compiled from. Null for a sport that is code. */
export function definitionOf(sport: Sport): GameDefinition | null {
  return definitions.get(sport) ?? null;
}

/**
 * Makes a sport of a definition that `checkGame` has passed. Its odds wait until they are wanted.
 * Only a ready-made game has words of its `own`.
 */
export function compileGame(game: GameDefinition, id: string, own?: OwnWords): Sport {
  const readyMade = own !== undefined;
  const { guide, blankSheet, feats, ...turnWords } = { ...wordingOf(game, readyMade), ...own };
  const rules = rulebookOf(game);
  // Every handicap of a ready-made game is known to work, and trying one takes time.
  const check = readyMade ? undefined : handicapCheck(game);
  const handicaps = handicapsOf(game, readyMade, {
    expectation(chosen, pair) {
      if (check?.(pair.home) ?? check?.(pair.visitor)) return NaN;
      const state = sport.start(termsOf(chosen, pair));
      return sport.odds.win(state) + sport.odds.draw(state) / 2;
    },
    spread: (pair) => sport.odds.spread(termsOf(rules.defaults, pair)),
  });
  function stepUp(handicap: GameHandicap): GameHandicap {
    const next = handicaps.stepUp(handicap);
    return check?.(next) ? handicap : next;
  }
  const level = { home: handicaps.defaults, visitor: handicaps.defaults };
  const sport: Sport = periodSport(
    {
      ...gameRules(game),
      ...turnWords,
      words: periodWordsOf(game),
      openerReason: (period, totals) => openerReason(game, period, totals),
    },
    {
      id,
      name: game.name,
      shortName: game.shortName ?? game.name,
      tagline: game.tagline ?? '',
      sides: sideLabelsIn(game),
      board: boardOf(game),
      opening: game.starts.first === 'agreed' ? 'agreed' : 'fixed',
      rules,
      handicap: { ...handicaps, ...own?.handicap, check, stepUp },
      example: (chosen) => own?.example ?? playedFinal(sport, termsOf(chosen, level)),
      guide: (chosen = rules.defaults) => guide(chosen),
      blankSheet,
      feats,
    },
  );
  definitions.set(sport, game);
  return sport;
}

function termsOf(rules: Settings, handicaps: PerSide<GameHandicap>): Terms {
  return { rules, handicaps, styles: { home: '', visitor: '' }, first: 'home' };
}

const MOST_TRIES = 20;

/** A final score that really happened: if one can be found, a win with no extra play. */
function playedFinal(sport: Sport, terms: Terms): string {
  for (let seed = 1; ; seed++) {
    let state = sport.start(terms);
    for (
      let place = 0, prompt = sport.prompt(state);
      prompt?.kind === 'dice';
      prompt = sport.prompt(state)
    ) {
      state = sport.apply(state, { kind: 'dice', dice: seededDice(seed, place++, prompt.count) });
    }
    const { scoreline, winner, overtimes } = sport.score(state);
    if (winner && overtimes === 0) return scoreline;
    if (seed === MOST_TRIES) return overtimes > 0 ? `${scoreline} ${overtimes}OT` : scoreline;
  }
}
