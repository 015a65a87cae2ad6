import { ok, refuse, type Result } from '../base/result';
import type { Entry } from '../sports/core/log';
import type { Settings } from '../sports/core/settings';
import type { Sport, Step, Terms, Timeline } from '../sports/core/sport';
import { answer } from './answer';

export function replay<State>(
  sport: Sport<Settings, Settings, State>,
  terms: Terms,
  entries: readonly Entry[],
): Result<Timeline<State>> {
  return extend(sport, { state: sport.start(terms), steps: [] }, entries);
}

export function extend<State>(
  sport: Sport<Settings, Settings, State>,
  timeline: Timeline<State>,
  entries: readonly Entry[],
): Result<Timeline<State>> {
  const steps: Step<State>[] = [...timeline.steps];
  let { state } = timeline;
  for (const entry of entries) {
    const after = answer(sport, state, entry);
    if (!after.ok) return refuse(`Entry ${steps.length + 1}: ${after.reason}`);
    steps.push({ before: state, entry, after: after.value });
    state = after.value;
  }
  return ok({ state, steps });
}

/** The match as it stood after its first `length` entries. */
export function rewound<State>(timeline: Timeline<State>, length: number): Timeline<State> {
  const next = timeline.steps[length];
  return next ? { state: next.before, steps: timeline.steps.slice(0, length) } : timeline;
}

export function entriesOf(timeline: Timeline): Entry[] {
  return timeline.steps.map((step) => step.entry);
}
