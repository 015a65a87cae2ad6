import { at } from '../../result';
import type { Offer } from '../sport';
import { SPENDS, type TennisState } from './rally';
import { bestSpend, landingOf, POWER_LABELS, POWERS, rangeOf, TABLE } from './tables';
import { decisionAt, spendChance } from './tactics';

/** A return bonus can raise the bonus past the digits: T is ten and E is eleven. */
const SPEND_KEYS = '0123456789TE';
const STAKE = 'the point';
const QUESTIONS = {
  'first-serve': 'Serve hard or soft?',
  'second-serve': 'Second serve: hard or soft?',
  shot: 'Hit hard or soft?',
};

export function offer(state: TennisState): Offer {
  return state.phase === 'spend' ? spendOffer(state) : powerOffer(state);
}

function powerOffer(state: TennisState): Offer {
  const { stroke } = state;
  const decision = decisionAt(state);
  const options = POWERS.map((power) => {
    const ace = rangeOf(stroke, power, 'ace');
    const lands = `in on ${rangeOf(stroke, power, 'in')}${ace && `, ace on ${ace}`}`;
    const label = POWER_LABELS[power];
    const hint = `${TABLE[power].dice} dice: ${lands}`;
    return { id: power, label, hint, key: label.charAt(0), chance: decision[power] };
  });
  const preselected = decision.hard >= decision.soft ? 'hard' : 'soft';
  return { question: QUESTIONS[stroke], options, preselected, stake: STAKE };
}

function spendOffer(state: TennisState): Offer {
  const { power, ball, bonus } = state;
  const options = SPENDS.slice(0, bonus + 1).map((id, spent) => ({
    id,
    label: id,
    hint: `${ball + spent}, ${landingOf('shot', power, ball + spent)}`,
    key: SPEND_KEYS.charAt(spent),
    chance: spendChance(state, spent),
  }));
  const best = bestSpend(power, ball, bonus);
  const shot = `${POWER_LABELS[power]} ${ball}`;
  const question =
    landingOf('shot', power, ball + best) === 'in'
      ? `${shot}: add how much of the bonus?`
      : `${shot}: the bonus cannot save it.`;
  return { question, options, preselected: at(SPENDS, best), stake: STAKE };
}
