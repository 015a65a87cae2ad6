import { isolated } from '../../../src-shared/base/text-direction';
import { counted, inProse } from '../../../src-shared/base/words';
import type { Match } from '../../../src-shared/match/match';
import { paragraphsOf } from '../../../src-shared/match/note';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import type { Meeting } from '../../../src-shared/tournament/view/meeting';
import { describeMeeting, placeOf } from '../../../src-shared/tournament/view/meeting-words';
import { calledOff } from '../../../src-shared/tournament/view/round-notes';
import type { Question } from '../../state/confirm.svelte';

const SET_BY_HAND = {
  sides: 'Sides swapped',
  handicaps: 'Handicaps set by hand',
  venue: 'Home or neutral ground chosen',
  pairing: 'Pairings made by hand',
} as const;

/**
 * The confirmation for an edit that also clears results, dice, overrides or the notes of `noted`.
 * Null if it clears none.
 */
export function questionAbout(
  { tournament, cleared, lapsed, discarded }: Edit,
  begun: ReadonlyMap<string, Match>,
  noted: readonly Match[] = [],
): Question | null {
  const dropped = discarded.flatMap((id) => begun.get(id) ?? []).filter(({ log }) => log !== '');
  const notes = noted.filter(({ id }) => discarded.includes(id)).map(describeNote);
  // Notes come first, since a long list is cut short and they cannot be played again.
  const items = [
    ...notes,
    ...cleared.map(lineOf),
    ...dropped.map(({ teams }) => `Half played: ${teams.home.name} v ${teams.visitor.name}`),
    ...lapsed.map(
      ({ kind, meeting }) =>
        `${SET_BY_HAND[kind]} for ${kind === 'pairing' ? meeting.round.name : lineOf(meeting)}`,
    ),
  ];
  if (items.length === 0) return null;
  if (items.length === notes.length) {
    const title = notes.length === 1 ? 'Drop the note?' : `Drop ${counted(notes.length, 'note')}?`;
    const text = 'A note is cleared with its match. You can undo this.';
    return { title, text, items, yes: 'Drop and go on' };
  }
  if (cleared.length + lapsed.length === 0) {
    const text = 'The dice rolled so far would be cleared. You can undo this.';
    return { title: 'Drop the dice rolled?', text, items, yes: 'Drop and go on' };
  }
  if (cleared.some(({ fixture }) => tournament.journal.plan.dropped.has(fixture))) {
    const text = 'With the fixture gone, the following would no longer stand. You can undo this.';
    return { title: 'Drop a fixture that has been played?', text, items, yes: 'Drop and go on' };
  }
  const title =
    cleared.length > 0
      ? `Clear ${counted(cleared.length, 'later result')}?`
      : 'Clear what was set by hand?';
  const text = 'After this change, the following would no longer stand. You can undo it.';
  return { title, text, items, yes: 'Clear and go on' };
}

/**
 * The choice after a correction that would pair a Swiss round again. Null if nobody has played by
 * the old pairings, or sat down to.
 */
export function pairingQuestion(
  before: Tournament,
  edit: Edit,
  begun: ReadonlyMap<string, Match>,
  noted: readonly Match[] = [],
): Question | null {
  if (!edit.asPaired) return null;
  const lost = questionAbout(edit, begun, noted);
  const unseated = calledOff(before, edit.tournament);
  if (!lost && !unseated) return null;
  const choice = 'Later rounds were paired by the old result. Keep them, or pair them again.';
  return {
    title: 'Keep the later pairings?',
    text: `${choice} ${lost ? 'Pairing again clears the following.' : unseated?.replace('This', 'Pairing again')}`,
    items: lost?.items,
    yes: lost ? 'Clear and go on' : 'Pair again',
    gentler: 'Keep the pairings',
  };
}

const QUOTED_LENGTH = 60;

/** The note on Owls v Bears: “Won at the buzzer…” */
function describeNote({ teams, note }: Match): string {
  const letters = [...paragraphsOf(note).join(' ')];
  const start = letters.slice(0, QUOTED_LENGTH).join('');
  const quoted = isolated(letters.length > QUOTED_LENGTH ? `${start}…` : start);
  return `The note on ${inProse(teams.home.name)} v ${inProse(teams.visitor.name)}: “${quoted}”`;
}

function lineOf(meeting: Meeting): string {
  return `${meeting.title}, ${placeOf(meeting)}: ${describeMeeting(meeting)}`;
}
