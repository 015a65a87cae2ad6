import type { Match } from '../../src-shared/match/match';
import type { Edit } from '../../src-shared/tournament/edit/edit';
import { counted } from '../../src-shared/words';
import { confirmation } from '../app/confirm.svelte';
import { describeGame, placeOf } from './game-words';

/** Shows the results and half-played matches that an edit would clear, if any, and asks. */
export async function agreeTo(
  { cleared, discarded }: Edit,
  begun: ReadonlyMap<string, Match>,
): Promise<boolean> {
  const dropped = discarded.flatMap((id) => begun.get(id) ?? []);
  const items = [
    ...cleared.map((game) => `${game.title}, ${placeOf(game)}: ${describeGame(game)}`),
    ...dropped.map(({ teams }) => `Half played: ${teams.home.name} v ${teams.visitor.name}`),
  ];
  if (items.length === 0) return true;
  if (cleared.length === 0) {
    const text = 'The dice rolled so far would be cleared. You can undo this.';
    return confirmation.ask({ title: 'Drop the dice rolled?', text, items, yes: 'Drop and go on' });
  }
  const title = `Clear ${counted(cleared.length, 'later result')}?`;
  const text = 'After this change, the following would no longer stand. You can undo it.';
  return confirmation.ask({ title, text, items, yes: 'Clear and go on' });
}

/** The matches among these in which a die has been rolled, by id. */
export function begunAmong(unfinished: readonly Match[]): ReadonlyMap<string, Match> {
  return new Map(unfinished.filter(({ log }) => log !== '').map((match) => [match.id, match]));
}
