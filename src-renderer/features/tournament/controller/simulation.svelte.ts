import { counted } from '../../../../src-shared/base/words';
import type { Change } from '../../../../src-shared/library/change';
import { encodeTournament } from '../../../../src-shared/library/codec/encode-tournament';
import { inOrderOfPlay } from '../../../../src-shared/match/match';
import type { Edit } from '../../../../src-shared/tournament/edit/edit';
import {
  openWithin,
  simulateAll,
  type Scope,
} from '../../../../src-shared/tournament/edit/simulate';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { meetingOf } from '../../../../src-shared/tournament/view/match';
import { progressOf } from '../../../../src-shared/tournament/view/progress';
import { describeMeeting } from '../../../../src-shared/tournament/view/meeting-words';
import { Job } from '../../../state/job.svelte';
import { library } from '../../../state/library.svelte';
import { toasts } from '../../../state/toasts.svelte';
import type { SimulatedBatch, SimulationRequest } from './simulate-batch';
import Simulator from './simulate.worker?worker';

/** This many fixtures are played sooner than a worker could start. */
const AT_ONCE = 32;
const NONE_PLAYED = 'No match was played.';

/** Lets the computer play part of a tournament, as one step that can be undone. */
export class Simulation {
  /** What a long run is doing. Once it has stopped playing, its last batch is being saved. */
  phase = $state<'playing' | 'saving' | null>(null);
  /** From 0 to 1. */
  progress = $state(0);
  played = $state(0);

  readonly #job = new Job<SimulationRequest, SimulatedBatch>(Simulator);
  #underWay = false;

  get busy(): boolean {
    return this.phase !== null;
  }

  async run(tournament: Tournament, scope: Scope): Promise<void> {
    if (this.#underWay) return;
    this.#underWay = true;
    try {
      const begun = await library.read('match:unfinished', tournament.id);
      if (!begun.ok) return toasts.fail(begun.reason);
      // An undo may have come in between.
      if (!library.mayChange() || library.held !== tournament) return;
      const expected = openWithin(tournament, scope);
      const now = Date.now();
      if (expected <= AT_ONCE) return keep(simulateAll(tournament, scope, begun.value, now));

      const before = progressOf(tournament).played;
      const request = { tournament: encodeTournament(tournament), scope, begun: begun.value, now };
      await library.changeInBatches((save) =>
        this.#inBatches(request, save, (played) => (played - before) / expected),
      );
    } finally {
      this.#underWay = false;
      this.phase = null;
    }
  }

  /** The matches counted so far are kept. */
  stop(): void {
    if (this.phase === 'playing') this.phase = 'saving';
    this.#job.cancel();
  }

  /** Plays one batch while the one before is saved, so that no more than two are ever held. */
  async #inBatches(
    request: SimulationRequest,
    save: (change: Change) => Promise<boolean>,
    share: (played: number) => number,
  ): Promise<string> {
    [this.phase, this.progress, this.played] = ['playing', 0, 0];
    let { tournament } = request;
    let saving = Promise.resolve(true);
    let finished = false;
    while (!finished && this.phase === 'playing') {
      const batch = await this.#job.run({ ...request, tournament, now: request.now + this.played });
      if (batch && !batch.ok) toasts.fail(batch.reason);
      if (!batch?.ok || !(await saving)) break;
      const { matches, played } = batch.value;
      ({ tournament, last: finished } = batch.value);
      if (matches.length > 0) saving = save({ put: { tournaments: [tournament], matches } });
      this.played += matches.length;
      this.progress = Math.min(1, share(played));
    }
    this.phase = 'saving';
    if (!(await saving)) return 'Stopped simulating';
    if (this.played === 0) return NONE_PLAYED;
    return `${finished ? 'Simulated' : 'Stopped after'} ${counted(this.played, 'match', 'matches')}`;
  }
}

function keep(edit: Edit): void {
  const [first, second] = edit.matches;
  if (!first) return toasts.show(NONE_PLAYED);
  const meeting = second ? null : meetingOf(edit.tournament, first);
  const label = meeting
    ? `${meeting.upset ? 'Upset! ' : ''}${describeMeeting(meeting)}`
    : `Simulated ${counted(edit.matches.length, 'match', 'matches')}`;
  void library.edit({ ...edit, matches: edit.matches.map(inOrderOfPlay) }, label);
}
