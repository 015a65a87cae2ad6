import { timelineOf, type Match } from '../../src-shared/match/match';
import { ok, refuse, type Result } from '../../src-shared/result';
import { sportById } from '../../src-shared/sports/list';
import type { Timeline } from '../../src-shared/sports/sport';
import { library } from '../app/library.svelte';
import { loadBoard, type Board } from '../boards/board';
import { quickOccasion, type Occasion } from './occasion';
import { tournamentOccasion } from './tournament-occasion';

export interface OpenMatch {
  match: Match;
  timeline: Timeline;
  occasion: Occasion;
  View: Board;
}

export async function openMatch(id: string): Promise<Result<OpenMatch>> {
  const found = await library.read('match:get', [id]);
  if (!found.ok) return found;
  const [stored] = found.value;
  if (!stored) return refuse('It is no longer in your library.');
  const placed = stored.tournament
    ? await tournamentOccasion(stored, stored.tournament.id)
    : ok({ match: stored, occasion: quickOccasion() });
  if (!placed.ok) return placed;
  const timeline = timelineOf(placed.value.match);
  if (!timeline.ok) return refuse(`Its rolls do not follow the rules. ${timeline.reason}`);
  return ok({
    ...placed.value,
    timeline: timeline.value,
    View: await loadBoard(sportById(stored.sport)),
  });
}
