import { unwrap } from '../../../../src-shared/base/result';
import type { PerSide } from '../../../../src-shared/base/side';
import { seededEntry } from '../../../../src-shared/match/answer';
import type { Player } from '../../../../src-shared/match/match';
import { entriesOf, extend, rewound } from '../../../../src-shared/match/timeline';
import { makeEntry, type Entry } from '../../../../src-shared/sports/core/log';
import type { Sport, Timeline } from '../../../../src-shared/sports/core/sport';

/** The seeded rolls and computer choices that come next, for as long as `goOn` returns true. */
export function seededEntries(
  sport: Sport,
  timeline: Timeline,
  seed: number,
  goOn: (state: unknown, played: number) => boolean,
): Entry[] {
  const entries: Entry[] = [];
  let { state } = timeline;
  for (let prompt = sport.prompt(state); prompt; prompt = sport.prompt(state)) {
    if (!goOn(state, entries.length)) break;
    const entry = seededEntry(sport, state, prompt, seed, timeline.steps.length + entries.length);
    entries.push(entry);
    state = sport.apply(state, entry);
  }
  return entries;
}

/** Whether the roll that is wanted can change nothing, as with a return that is out of reach. */
export function isForegone(sport: Sport, state: unknown): boolean {
  const prompt = sport.prompt(state);
  return prompt?.kind === 'dice' && prompt.foregone === true;
}

/** Nobody is asked for a roll that can change nothing: the seed makes it, with real dice too. */
export function withForegone(sport: Sport, timeline: Timeline, seed: number): Timeline {
  const rolls = seededEntries(sport, timeline, seed, (state) => isForegone(sport, state));
  return rolls.length > 0 ? unwrap(extend(sport, timeline, rolls)) : timeline;
}

function sharedLength(a: readonly Entry[], b: readonly Entry[]): number {
  const place = a.findIndex((entry, at) => !b[at] || makeEntry(entry) !== makeEntry(b[at]));
  return place < 0 ? a.length : place;
}

/** Whether playing on from one log can give the other. */
export function leadsTo(from: readonly Entry[], to: readonly Entry[]): boolean {
  return from.length < to.length && sharedLength(from, to) === from.length;
}

/** The timeline of other entries. It keeps the steps that are the same, which stay drawn. */
export function rebuilt(sport: Sport, timeline: Timeline, entries: readonly Entry[]): Timeline {
  const shared = sharedLength(entries, entriesOf(timeline));
  return unwrap(extend(sport, rewound(timeline, shared), entries.slice(shared)));
}

/** The entries up to the end of the point, game or period that `stretch` numbers. */
export function restOfStretch(
  sport: Sport,
  timeline: Timeline,
  seed: number,
  stretch: number,
): Entry[] {
  const completed = (state: unknown): number | undefined =>
    sport.stretches(state)[stretch]?.completed;
  const before = completed(timeline.state);
  return seededEntries(sport, timeline, seed, (state) => completed(state) === before);
}

/**
 * The length of the log before a person's last entry, or null if there is none. Undo goes back
 * that far, since the computer would only play its own entries again.
 */
export function beforeLastMove(
  sport: Sport,
  { steps }: Timeline,
  players: PerSide<Player>,
  realDice: boolean,
): number | null {
  const watched = !realDice && players.home === players.visitor;
  const place = steps.findLastIndex(({ before }) => {
    const prompt = sport.prompt(before);
    if (!prompt || isForegone(sport, before)) return false;
    return watched || players[prompt.side] === 'person' || (realDice && prompt.kind === 'dice');
  });
  return place < 0 ? null : place;
}
