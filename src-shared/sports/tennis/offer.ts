import { at } from '../../base/arrays';
import type { ChoiceOffer } from '../core/sport';
import { SPENDS, type TennisState } from './rally';
import { goodRolls, landingOf, POWER_LABELS, POWERS, STROKE_DICE, type Landing } from './tables';
import { bestSpendAt, decisionAt, spendChance } from './tactics';

/** The key for spending each amount. T is ten and E is eleven; a larger amount has no key. */
const SPEND_KEYS = '0123456789TE';
const STAKE = 'the point';
const QUESTIONS = {
  'first-serve': 'Serve hard or soft?',
  'second-serve': 'Second serve: hard or soft?',
  shot: 'Hit hard or soft?',
};

export function offer(state: TennisState): ChoiceOffer {
  return state.phase === 'spend' ? spendOffer(state) : powerOffer(state);
}

function powerOffer(state: TennisState): ChoiceOffer {
  const { tables, stroke } = state;
  const decision = decisionAt(state);
  const options = POWERS.map((power) => {
    const label = POWER_LABELS[power];
    const hint = `${STROKE_DICE[power]} dice: ${goodRolls(tables, stroke, power)}`;
    return { id: power, label, hint, key: label.charAt(0), chance: decision[power] };
  });
  const preselected = decision.hard >= decision.soft ? 'hard' : 'soft';
  return { question: QUESTIONS[stroke], options, preselected, stake: STAKE };
}

function spendOffer(state: TennisState): ChoiceOffer {
  const { tables, power, ball, bonus } = state;
  const landing = (spent: number): Landing => landingOf(tables[power], 'shot', ball + spent);
  // A large bonus would not fit on the screen, so past the keys only balls that land in are offered.
  const amounts = [...SPENDS.keys()].filter(
    (spent) => spent <= bonus && (spent < SPEND_KEYS.length || landing(spent) === 'in'),
  );
  const options = amounts.map((spent) => ({
    id: at(SPENDS, spent),
    label: at(SPENDS, spent),
    hint: `${ball + spent}, ${landing(spent)}`,
    key: SPEND_KEYS.charAt(spent),
    chance: spendChance(state, spent),
  }));
  const best = bestSpendAt(state);
  const shot = `${POWER_LABELS[power]} ${ball}`;
  const question =
    landing(best) === 'in'
      ? `${shot}: add how much of the bonus?`
      : `${shot}: the bonus cannot save it.`;
  return { question, options, preselected: at(SPENDS, best), stake: STAKE };
}
