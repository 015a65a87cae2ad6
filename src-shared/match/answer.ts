import { ok, refuse, type Result } from '../base/result';
import { SIDE_LABELS, type Side } from '../base/side';
import { counted, listed } from '../base/words';
import { deriveSeed, seededDice, seededFraction } from '../dice/seeded';
import type { Entry } from '../sports/core/log';
import type { Settings } from '../sports/core/settings';
import type { Prompt, Shortcut, Sport } from '../sports/core/sport';

/**
 * Checks an entry against what the sport asks for, and applies it. Typed dice, scripts and stored
 * logs all pass through here.
 * `by` is the side that is answering, where that is known.
 */
export function answer<State>(
  sport: Sport<Settings, Settings, State>,
  state: State,
  entry: Entry,
  by?: Side,
): Result<State> {
  const prompt = sport.prompt(state);
  if (!prompt) return refuse('The match is over.');
  if (by && by !== prompt.side) return refuse(`It is not that side’s turn: ${wanted(prompt)}.`);
  const fault =
    entry.kind === 'total' || entry.kind === 'point'
      ? shortcutFault(sport.shortcut(state), entry, prompt)
      : promptFault(prompt, entry);
  return fault ? refuse(fault) : ok(sport.apply(state, entry));
}

/** "Home must roll 3 dice" */
export function wanted(prompt: Prompt): string {
  const task =
    prompt.kind === 'dice'
      ? `roll ${counted(prompt.count, 'die', 'dice')}`
      : `choose ${listed(prompt.options, 'or')}`;
  return `${SIDE_LABELS[prompt.side]} must ${task}`;
}

function promptFault(prompt: Prompt, entry: Entry & { kind: 'dice' | 'choice' }): string | null {
  if (entry.kind === 'choice') {
    if (prompt.kind === 'choice' && prompt.options.includes(entry.option)) return null;
    return `“${entry.option}” is not open now: ${wanted(prompt)}.`;
  }
  if (prompt.kind !== 'dice') return `No dice are wanted yet: ${wanted(prompt)}.`;
  const wrong = entry.dice.find((face) => !Number.isInteger(face) || face < 1 || face > 6);
  if (wrong !== undefined) return `A die shows 1 to 6, not ${wrong}.`;
  return entry.dice.length === prompt.count ? null : `${wanted(prompt)}, not ${entry.dice.length}.`;
}

function shortcutFault(
  shortcut: Shortcut | null,
  entry: Entry & { kind: 'total' | 'point' },
  prompt: Prompt,
): string | null {
  if (entry.kind === 'point') {
    if (shortcut?.kind === 'point') return null;
    return `A point’s winner cannot be given here: ${wanted(prompt)}.`;
  }
  if (shortcut?.kind !== 'total') return `A total cannot be given here: ${wanted(prompt)}.`;
  const { least, most, gaps = [] } = shortcut;
  const impossible = `A total of ${entry.total} is impossible`;
  if (!Number.isInteger(entry.total) || entry.total < least || entry.total > most) {
    return `${impossible}: this turn scores from ${least} to ${most}.`;
  }
  return gaps.includes(entry.total) ? `${impossible}: no dice add up to it in this turn.` : null;
}

/** What the seed, or the computer, answers at a place in the log. */
export function seededEntry<State>(
  sport: Sport<Settings, Settings, State>,
  state: State,
  prompt: Prompt,
  seed: number,
  place: number,
): Entry {
  if (prompt.kind === 'dice') return { kind: 'dice', dice: seededDice(seed, place, prompt.count) };
  if (!sport.choices) throw new Error(`${sport.name} asks for a choice but offers none.`);
  const luck = seededFraction(deriveSeed(seed, place), 0);
  return { kind: 'choice', option: sport.choices.choose(state, luck) };
}

/** Plays on from the seed to the final state, adding to `log` if one is kept. */
export function playOut<State>(
  sport: Sport<Settings, Settings, State>,
  from: State,
  seed: number,
  log?: Entry[],
): State {
  let state = from;
  let place = log?.length ?? 0;
  for (let prompt = sport.prompt(state); prompt; prompt = sport.prompt(state)) {
    const entry = seededEntry(sport, state, prompt, seed, place++);
    log?.push(entry);
    state = sport.apply(state, entry);
  }
  return state;
}
