import { ok, refuse, type Refusal, type Result } from '../../base/result';
import { counted } from '../../base/words';
import { answer, wanted } from '../../match/answer';
import type { Entry } from '../../sports/core/log';
import type { Sport, Step, Timeline } from '../../sports/core/sport';
import { quoted } from '../text/remark';

/** Scripts: a match's dice and choices, or its point winners, written out by hand. */

/** Spends no bonus. A script may write it even where no bonus is held and no choice is asked for. */
const NOTHING_SPENT = '+0';

/** A timeline that can be added to. `add` returns the reason why an entry is refused, or null. */
function recorder(sport: Sport, from: Timeline): Timeline & { add(entry: Entry): string | null } {
  const steps: Step[] = [...from.steps];
  let { state } = from;
  return {
    steps,
    get state() {
      return state;
    },
    add(entry) {
      const after = answer(sport, state, entry);
      if (!after.ok) return after.reason;
      steps.push({ before: state, entry, after: after.value });
      state = after.value;
      return null;
    },
  };
}

function refusedAt(words: readonly string[], index: number, reason: string): Refusal {
  return refuse(`Position ${index + 1} (${quoted(words[index] ?? '')}): ${reason}`);
}

function leftOver(words: readonly string[], index: number): Refusal {
  const rest = counted(words.length - index, 'item is', 'items are');
  return refusedAt(words, index, `The match is over, and ${rest} left over.`);
}

/** Plays dice in the order rolled, with any choices between them: `hard 2 3 3  5 5  soft 1 2 +2`. */
export function playDice(sport: Sport, from: Timeline, script: string): Result<Timeline> {
  const words = script.match(/\+?[^\s,+]+|\+/g)?.map((word) => word.toLowerCase()) ?? [];
  const match = recorder(sport, from);
  const assume = (): void => {
    const prompt = sport.prompt(match.state);
    if (prompt?.kind === 'choice' && prompt.assumed)
      match.add({ kind: 'choice', option: prompt.assumed });
  };
  let dice: number[] = [];
  for (const [index, word] of words.entries()) {
    const spends = word.startsWith('+');
    const asked = sport.prompt(match.state);
    const offered = asked?.kind === 'choice' && asked.options.includes(word);
    if (!offered && !spends) assume();
    const prompt = sport.prompt(match.state);
    if (spends && !offered && sport.choices && dice.length === 0) {
      if (word === NOTHING_SPENT && /^\d$/.test(words[index - 1] ?? '')) continue;
      const held = prompt?.kind === 'choice' && prompt.assumed;
      const reason = held
        ? `That is more bonus than is held: ${wanted(prompt)}.`
        : 'There is no bonus to spend here.';
      return refusedAt(words, index, reason);
    }
    if (!prompt) return leftOver(words, index);
    let fault: string | null = null;
    if (!/^-?[\d.]+$/.test(word)) fault = match.add({ kind: 'choice', option: word });
    else if (!/^[1-6]$/.test(word)) {
      const together = /^[1-6]+$/.test(word) ? ' Put a space or a comma between dice.' : '';
      fault = `A die shows 1 to 6, not ${word}.${together}`;
    } else if (dice.push(Number(word)) === (prompt.kind === 'dice' ? prompt.count : 1)) {
      fault = match.add({ kind: 'dice', dice });
      dice = [];
    }
    if (fault) return refusedAt(words, index, fault);
  }
  const prompt = sport.prompt(match.state);
  if (prompt && dice.length > 0) {
    const reason = `${wanted(prompt)} from here, but the dice end after ${dice.length}.`;
    return refusedAt(words, words.length - dice.length, reason);
  }
  assume();
  return ok({ state: match.state, steps: match.steps });
}

/** Plays the winners of points, `H` or `V`, with or without anything between them. */
export function playPoints(sport: Sport, from: Timeline, script: string): Result<Timeline> {
  const letters = [...script.replace(/[\s,]/g, '')];
  const match = recorder(sport, from);
  for (const [index, letter] of letters.entries()) {
    if (!/^[hv]$/i.test(letter)) return refusedAt(letters, index, 'A point is won by H or V.');
    if (!sport.prompt(match.state)) return leftOver(letters, index);
    const fault = match.add({ kind: 'point', winner: /h/i.test(letter) ? 'home' : 'visitor' });
    if (fault) return refusedAt(letters, index, fault);
  }
  return ok({ state: match.state, steps: match.steps });
}
