import { isolated } from '../../base/text-direction';
import { counted } from '../../base/words';
import type { Tournament } from '../../tournament/tournament';
import { roundsOf, type Fixture } from '../../tournament/view/fixture';
import { describeMeeting, titleOf } from '../../tournament/view/meeting-words';
import type { ListedResult } from './coverage';
import { classes, markup, type Markup } from './markup';
import { flagTags, noteLines, seatLine } from './pieces';

/**
 * Each round's results. A result opens to show its box score, whose id comes from `idOf`.
 * `open` unfolds the rounds.
 */
export function resultsMarkup(
  tournament: Tournament,
  listed: ReadonlyMap<number, ListedResult>,
  idOf: (fixture: Fixture) => string,
  open: boolean,
): Markup[] {
  return roundsOf(tournament).flatMap((round) => {
    const results = round.fixtures.flatMap((key) => listed.get(key) ?? []);
    if (results.length === 0) return [];
    const matches = results.filter(({ fixture }) => fixture.status !== 'bye');
    const toPlay = matches.filter(({ fixture }) => ['ready', 'waiting'].includes(fixture.status));
    const notes = results.flatMap(({ games }) => games.filter(({ note }) => note));
    const facts = [
      counted(matches.length, 'match', 'matches'),
      toPlay.length > 0 && `${toPlay.length} to play`,
      notes.length > 0 && counted(notes.length, 'note'),
    ];
    return markup`
      <details class="fold round"${open && markup` open`}>
        <summary><bdi>${round.name}</bdi><small>${facts.filter(Boolean).join(' · ')}</small></summary>
        ${results.map((result) => resultMarkup(result, idOf(result.fixture)))}
      </details>`;
  });
}

/** Whether a result has anything to open. */
export function opens({ fixture, games }: ListedResult): boolean {
  const inSeries = fixture.round.bestOf > 1 && fixture.meetings.some(({ result }) => result);
  return inSeries || games.some(({ box }) => box);
}

function resultMarkup(result: ListedResult, id: string): Markup {
  const { fixture, seats, scores, group, day, detail, flags, games } = result;
  const series = fixture.round.bestOf > 1;
  const place = [day || titleOf(fixture), isolated(group)].filter(Boolean).join(' · ');
  const notes = games.map(
    ({ number, note }) =>
      note &&
      markup`<span class="note">${series && markup`<b>Game ${number}</b>`}${noteLines(note)}</span>`,
  );
  const rowClass = classes('row', scores.length === 0 && 'unscored');
  const row = markup`
    <small>${place}</small>
    ${seats.map((seat, n) => seatLine(seat, scores[n], fixture.round.inBracket))}
    ${(detail || flags.length > 0) && markup`<small class="flags">${detail}${flagTags(flags)}</small>`}
    ${notes}`;
  if (!opens(result)) return markup`<div class="game"><div${rowClass}>${row}</div></div>`;
  const boxes = fixture.meetings.map((meeting) => [
    series && markup`<p><b>Game ${meeting.number}:</b> ${describeMeeting(meeting)}</p>`,
    games.find(({ number }) => number === meeting.number)?.box,
  ]);
  return markup`
    <details class="game">
      <summary${rowClass}>${row}</summary>
      <div class="box" id="${id}">${boxes}</div>
    </details>`;
}
