import { unwrap } from '../../../src-shared/base/result';
import { emptySeason } from '../../../src-shared/season/competitions';
import { followFields } from '../../../src-shared/season/follow';
import {
  allTournaments,
  nameAt,
  placesOf,
  tournamentAt,
  type OpenSeason,
} from '../../../src-shared/season/open-season';
import { afterEdit, seasonEditOf } from '../../../src-shared/season/season-edit';
import { setFields } from '../../../src-shared/season/set-field';
import { summariesById } from '../../../src-shared/season/summary';
import { SEASON_TEMPLATES } from '../../../src-shared/season/templates';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import type { Edit } from '../../../src-shared/tournament/edit/edit';
import { simulateAll } from '../../../src-shared/tournament/edit/simulate';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';

export const NOW = Date.UTC(2031, 2, 1);

/** Ids and seeds that follow from one number. */
export function origins(seed: number) {
  let count = 0;
  return () => ({ id: `t${seed}-${++count}`, seed: seed * 1000 + count, now: NOW });
}

export function templateSeason(id: string, seed = 1): OpenSeason {
  const template = SEASON_TEMPLATES.find((each) => each.id === id)!;
  const empty = emptySeason(`season-${seed}`, 'Season 2031');
  const edit = unwrap(template.make(BUILT_IN_SPORTS, empty, origins(seed)));
  return afterEdit({ season: empty, tournaments: new Map() }, edit);
}

function everyPlace(open: OpenSeason) {
  return open.season.competitions.flatMap((competition) => placesOf(open, competition));
}

export function placeCalled(open: OpenSeason, name: string) {
  return everyPlace(open).find((place) => nameAt(place) === name)!;
}

export function called(open: OpenSeason, name: string) {
  return tournamentAt(open, placeCalled(open, name))!;
}

export function withEdit(open: OpenSeason, edit: Edit): OpenSeason {
  return afterEdit(open, seasonEditOf(open.season, { edits: [edit] }));
}

export function followed(open: OpenSeason): OpenSeason {
  const { edit } = followFields(open, NOW);
  return edit ? afterEdit(open, edit) : open;
}

/** Sets the fields of the first `count` competitions, and plays them out. */
export function playedThrough(from: OpenSeason, count = Infinity, newOrigin = origins(7)) {
  let open = from;
  for (let step = 0; step < Math.min(count, from.season.competitions.length); step++) {
    open = followed(open);
    const places = placesOf(open, open.season.competitions[step]!);
    const unmade = places.filter((place) => !tournamentAt(open, place));
    open = afterEdit(open, unwrap(setFields(open, unmade, newOrigin)));
    for (const place of placesOf(open, open.season.competitions[step]!)) {
      open = withEdit(open, simulateAll(tournamentAt(open, place)!, { kind: 'rest' }, [], NOW));
    }
  }
  return open;
}

export function summariesOf(...seasons: OpenSeason[]) {
  return summariesById(seasons.flatMap(allTournaments).map(summaryOf));
}
