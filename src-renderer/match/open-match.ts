import { timelineOf, type Match } from '../../src-shared/match/match';
import { ok, refuse, type Result } from '../../src-shared/result';
import { sportById } from '../../src-shared/sports/list';
import type { Timeline } from '../../src-shared/sports/sport';
import { library } from '../app/library.svelte';
import { loadBoard, type Board } from '../boards/board';
import { quickOccasion, type Occasion } from './occasion';

export interface OpenMatch {
  match: Match;
  timeline: Timeline;
  occasion: Occasion;
  View: Board;
}

export async function openMatch(id: string): Promise<Result<OpenMatch>> {
  const stored = await library.read('match:get', [id]);
  if (!stored.ok) return stored;
  const [match] = stored.value;
  if (!match) return refuse('It is no longer in your library.');
  const timeline = timelineOf(match);
  if (!timeline.ok) return refuse(`Its rolls do not follow the rules. ${timeline.reason}`);
  const View = await loadBoard(sportById(match.sport));
  return ok({ match, timeline: timeline.value, occasion: quickOccasion(), View });
}
