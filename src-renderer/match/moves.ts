import { seededEntry } from '../../src-shared/match/answer';
import type { Entry } from '../../src-shared/match/log';
import type { Player } from '../../src-shared/match/match';
import type { PerSide } from '../../src-shared/side';
import type { Sport, Timeline } from '../../src-shared/sports/sport';

/** What the seed and the computer play from here, for as long as `goOn` says. */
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
    if (!prompt) return false;
    return watched || players[prompt.side] === 'person' || (realDice && prompt.kind === 'dice');
  });
  return place < 0 ? null : place;
}
