import { inkOn } from '../../base/colour';
import { paragraphsOf } from '../../match/note';
import type { Badge } from '../../teams/team';
import type { Seat } from '../../tournament/view/fixture';
import type { FixtureFlag } from '../../tournament/view/meeting-words';
import { TROPHY_PATH } from '../trophy';
import { classes, markup, type Markup } from './markup';

// The small parts that every section of a page shares.

export const TROPHY = markup`
  <svg class="trophy" viewBox="0 0 24 24" aria-hidden="true">
    <path d="${TROPHY_PATH}"/>
  </svg>`;

export function heading(level: number, text: string): Markup {
  return markup`<h${level}><bdi>${text}</bdi></h${level}>`;
}

/** A team's short name on its colour. Screen readers skip it, unless it stands `alone`. */
export function teamMark({ short, colour }: Badge, alone = false): Markup {
  return markup`<bdi class="mark" style="--c:${colour};color:${inkOn(colour)}"${!alone && markup` aria-hidden="true"`}>${short}</bdi>`;
}

export function teamName(team: Badge): Markup {
  return markup`<span class="team">${teamMark(team)}<bdi>${team.name}</bdi></span>`;
}

/** One side of a fixture, in a bracket or in a list of results. */
export function seatLine(seat: Seat, score: string | null | undefined, seeded: boolean): Markup {
  if (seat.kind !== 'team') return markup`<span class="seat open"><bdi>${seat.label}</bdi></span>`;
  return markup`
    <span${classes('seat', seat.won && 'won')} style="--c:${seat.entrant.colour}">
      ${seeded && markup`<i>${seat.seed}</i>`}
      <bdi>${seat.label}</bdi>
      ${score && markup`<b>${score}</b>`}
    </span>`;
}

export function flagTags(flags: readonly FixtureFlag[]): Markup[] {
  return flags.map(({ text, tone }) => markup`<em${classes(tone === 'warn' && tone)}>${text}</em>`);
}

export function noteLines(note: string): Markup[] {
  return paragraphsOf(note).map((line) => markup`<span dir="auto">${line}</span>`);
}

/** Lets what is too wide for a phone scroll sideways by itself, by keyboard too. */
export function scroller(label: string, content: Markup): Markup {
  return markup`<div class="scroll" role="group" aria-label="${label}" tabindex="0">${content}</div>`;
}
