import { counted, listed } from '../../../src-shared/base/words';
import type { Change } from '../../../src-shared/library/change';
import { changeOfSeason } from '../../../src-shared/library/change-of';
import { begunAmong } from '../../../src-shared/match/begun';
import {
  followFields,
  type FieldChange,
  type FieldInDoubt,
  type FollowedFields,
} from '../../../src-shared/season/follow';
import { nameAt } from '../../../src-shared/season/open-season';
import { feedsMadeField, seasonWith } from '../../../src-shared/season/season';
import { summariesById } from '../../../src-shared/season/summary';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { eventsAdded } from '../../../src-shared/tournament/play/added-events';
import { isResult } from '../../../src-shared/tournament/play/events';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import type { Question } from '../../state/confirm.svelte';
import { library } from '../../state/library.svelte';
import { toasts } from '../../state/toasts.svelte';
import { questionAbout } from '../tournament-words/edit-words';
import { readSeason } from './read-season';

/** What a change to one tournament means for those of its season that took their teams from it. */
export interface LaterEffects {
  readonly change?: Change;
  /** A line for each thing that would change or be lost. */
  readonly items: readonly string[];
  /** How many results would be cleared. */
  readonly cleared: number;
}

const NONE: LaterEffects = { items: [], cleared: 0 };

/** Null, with a toast, if the season cannot be read. */
export async function laterEffectsOf(
  before: Tournament,
  after: Tournament,
): Promise<LaterEffects | null> {
  const season = seasonWith(library.seasons, before.id);
  const isNewResult = eventsAdded(before.journal, after.journal)?.some(isResult);
  // One more result must not wait for a reading: the next could be built on the same journal.
  if (!season || (isNewResult && !progressOf(after).finished)) return NONE;
  if (!feedsMadeField(season, before.id, summariesById(library.tournaments))) return NONE;
  const open = await readSeason(season);
  if (!open.ok) return failed(open.reason);
  const followedWith = (tournament: Tournament): FollowedFields => {
    const tournaments = new Map(open.value.tournaments).set(tournament.id, tournament);
    return followFields({ season, tournaments }, Date.now());
  };
  const known = new Set(followedWith(before).inDoubt.map(describeDoubt));
  const followed = followedWith(after);
  const effects = await effectsOf(followed);
  const doubts = followed.inDoubt.map(describeDoubt).filter((line) => !known.has(line));
  const own = followed.changes.some(({ edit }) => edit?.tournament.id === after.id);
  // Its own field is out of date too. That is settled apart, since this edit stores it as it is.
  if (own) return { ...NONE, items: doubts };
  return effects && { ...effects, items: [...effects.items, ...doubts] };
}

/** Null, with a toast, if the matches at stake cannot be read. */
export async function effectsOf({ changes, edit }: FollowedFields): Promise<LaterEffects | null> {
  const discarded = edit?.edits.flatMap((each) => each.discarded) ?? [];
  const stored = await library.read('match:get', discarded);
  if (!stored.ok) return failed(stored.reason);
  const begun = begunAmong(stored.value.filter(({ outcome }) => !outcome));
  const noted = stored.value.filter(({ note }) => note);
  const items = changes.flatMap((change) => {
    const lost = (change.edit && questionAbout(change.edit, begun, noted)?.items) ?? [];
    return [describeChange(change), ...lost.map((line) => `${nameAt(change.place)} · ${line}`)];
  });
  const cleared = changes.flatMap((change) => change.edit?.cleared ?? []).length;
  return { items, cleared, change: edit ? changeOfSeason(edit) : undefined };
}

/** The question about an edit, with what it does later in the season put first. */
export function withLaterEffects(
  own: Question | null,
  edit: Pick<Edit, 'cleared'>,
  later: LaterEffects,
): Question | null {
  if (later.items.length === 0) return own;
  const items = [...later.items, ...(own?.items ?? [])];
  if (own?.gentler) return { ...own, items };
  const cleared = edit.cleared.length + later.cleared;
  return {
    title:
      cleared > 0 ? `Clear ${counted(cleared, 'later result')}?` : 'Change the rest of the season?',
    text: 'Later tournaments of the season took their teams from this one. You can undo this.',
    items,
    yes: cleared > 0 ? 'Clear and go on' : 'Go on',
  };
}

export function describeChange({ place, swaps, leftOut }: FieldChange): string {
  const moves = [
    ...swaps.map(
      ({ leaving, arriving }) =>
        `${arriving.name} in place of ${leaving.name} as seed ${leaving.seed}`,
    ),
    ...leftOut.map(({ name }) => `no room for ${name} until its field is chosen again`),
  ];
  return `${nameAt(place)}: ${listed(moves)}`;
}

export function describeDoubt({ place, awaited }: FieldInDoubt): string {
  return `${nameAt(place)} keeps its field while ${listed(awaited)} is undecided. If other teams then qualify, the results that they displace will be cleared.`;
}

function failed(reason: string): null {
  toasts.fail(reason);
  return null;
}
