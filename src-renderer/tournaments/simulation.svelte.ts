import type { Match } from '../../src-shared/match/match';
import { simulateAll, type Scope } from '../../src-shared/tournament/edit/simulate';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { findRound } from '../../src-shared/tournament/view/fixture';
import { gameOf } from '../../src-shared/tournament/view/match';
import { progressOf } from '../../src-shared/tournament/view/progress';
import { counted } from '../../src-shared/words';
import { Job } from '../app/job.svelte';
import { library } from '../app/library.svelte';
import { toasts } from '../app/toasts.svelte';
import { describeGame } from './game-words';
import type { Batch, Order } from './simulate.worker';
import Simulator from './simulate.worker?worker';

/** This many fixtures are played sooner than a worker could start. */
const AT_ONCE = 32;

/** Lets the computer play part of a tournament, as one step that can be undone. */
export class Simulation {
  readonly job = new Job<Order, null, Batch>(Simulator);
  /** Whether a worker is playing, or what it played is being saved. */
  busy = $state(false);
  played = $state(0);

  #underWay = false;

  async run(tournament: Tournament, scope: Scope): Promise<void> {
    if (this.#underWay) return;
    this.#underWay = true;
    try {
      const begun = await library.read('match:list', {
        tournament: tournament.id,
        unfinishedOnly: true,
      });
      if (!begun.ok) return toasts.fail(begun.reason);
      const expected = sizeOf(tournament, scope);
      if (expected > AT_ONCE)
        await this.#inWorker({ tournament, scope, begun: begun.value, expected });
      else void keep(simulateAll(tournament, scope, begun.value, Date.now()), 'Simulated');
    } finally {
      this.#underWay = this.busy = false;
    }
  }

  async #inWorker(order: Order): Promise<void> {
    this.busy = true;
    this.played = 0;
    let { tournament } = order;
    const batches: (readonly Match[])[] = [];
    const result = await this.job.run(order, (batch) => {
      tournament = batch.tournament;
      batches.push(batch.matches);
      this.played += batch.matches.length;
    });
    if (result && !result.ok) toasts.fail(result.reason);
    await keep({ tournament, matches: batches.flat() }, result?.ok ? 'Simulated' : 'Stopped after');
  }
}

function sizeOf(tournament: Tournament, scope: Scope): number {
  if (scope.kind === 'round') return findRound(tournament, scope.id)?.count ?? 0;
  const { played, total } = progressOf(tournament);
  return scope.kind === 'rest' ? total - played : 1;
}

async function keep({ tournament, matches }: Batch, verb: string): Promise<void> {
  const [first, second] = matches;
  if (!first) return toasts.show('No match was played.');
  const game = second ? null : gameOf(tournament, first);
  const label = game
    ? `${game.upset ? 'Upset! ' : ''}${describeGame(game)}`
    : `${verb} ${counted(matches.length, 'match', 'matches')}`;
  // The records list matches by time, so a final must be later than its semi-finals.
  const inOrder = matches.map((match, place) => ({ ...match, updatedAt: match.updatedAt + place }));
  await library.change({ put: { tournaments: [tournament], matches: inOrder } }, label);
}
