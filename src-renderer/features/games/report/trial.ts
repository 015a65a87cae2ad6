import { seededEntry } from '../../../../src-shared/match/answer';
import { standardTerms } from '../../../../src-shared/match/terms';
import type { Sport, Timeline } from '../../../../src-shared/sports/core/sport';

// A match that is played only to try a game out, and is not kept.

export function newTrial(sport: Sport): Timeline {
  return { state: sport.start(standardTerms(sport)), steps: [] };
}

export function afterRoll(sport: Sport, trial: Timeline, seed: number): Timeline {
  const { state: before, steps } = trial;
  const prompt = sport.prompt(before);
  if (!prompt) return trial;
  const entry = seededEntry(sport, before, prompt, seed, steps.length);
  const after = sport.apply(before, entry);
  return { state: after, steps: [...steps, { before, entry, after }] };
}

export function afterTurn(sport: Sport, from: Timeline, seed: number): Timeline {
  const turns = ({ state }: Timeline): number | undefined => sport.stretches(state)[0]?.completed;
  const done = turns(from);
  let trial = from;
  while (sport.prompt(trial.state) && turns(trial) === done) trial = afterRoll(sport, trial, seed);
  return trial;
}
