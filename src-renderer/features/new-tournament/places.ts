import { at } from '../../../src-shared/base/arrays';
import { tidyName } from '../../../src-shared/base/name';
import type { Entrant } from '../../../src-shared/tournament/setup/entrant';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { pathOf } from '../../../src-shared/tournament/view/fixture';
import type { DraftTeam, DraftField } from './field';

/** Where a team would start: "Group B", "East 11 · play-in", "Bye", "v Bears". */
export function describeStart(preview: Tournament | null, entrant?: Entrant): string {
  const first = preview && entrant && pathOf(preview, entrant)[0];
  if (!first) return '';
  if (first.stage.kind === 'tables') {
    const { groups } = preview.journal.plan;
    return (groups.find(({ entrants }) => entrants.includes(entrant.key)) ?? first).section.name;
  }
  const rival = first.seats.find((seat) => seat.kind !== 'team' || seat.entrant.id !== entrant.id);
  const start = rival?.kind === 'bye' ? 'Bye' : `v ${rival?.label}`;
  const region = entrant.region && `${entrant.region} ${entrant.line}`;
  return [region, first.round.id === 'p' ? `Play-in ${start}` : start].filter(Boolean).join(' · ');
}

export interface PlaceChoice {
  readonly label: string;
  make(): readonly DraftTeam[];
}

/** The play-in and the regions open to one team of a knockout. `entrants` are the preview's, by id. */
export function placeChoices(
  { entries, regions }: DraftField,
  index: number,
  entrants: ReadonlyMap<string, Entrant>,
): PlaceChoice[] {
  const entry = entries[index];
  if (!entry || entrants.size < 3) return [];
  const regionOf = ({ id }: DraftTeam): number =>
    regions.findIndex((name) => tidyName(name) === entrants.get(id)?.region);
  // Pin every team to its current region, so that moving one does not redistribute the others.
  const withOnly = (part: Partial<DraftTeam>): DraftTeam[] => {
    const pinned = entries.map((each) =>
      regions.length > 0 ? { ...each, region: regionOf(each) } : each,
    );
    return pinned.with(index, { ...at(pinned, index), ...part });
  };

  const own = regionOf(entry);
  const choices: PlaceChoice[] = [];
  const above = entries.findLast((each, place) => place < index && regionOf(each) === own);
  if (entry.playIn) {
    choices.push({ label: 'Give it a seed of its own', make: () => withOnly({ playIn: false }) });
  } else if (above && !above.playIn) {
    const label = `Play in against ${above.name}`;
    choices.push({ label, make: () => withOnly({ playIn: true }) });
  }
  regions.forEach((name, region) => {
    if (region === own) return;
    choices.push({ label: `Move to ${name}`, make: () => withOnly({ region, playIn: false }) });
  });
  return choices;
}
