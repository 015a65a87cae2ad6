import { at } from '../../base/arrays';
import type { Entrant } from '../setup/entrant';
import { bestOfAt, type Format } from '../setup/format';
import { bracketOrder, bracketSize } from '../setup/seeding';
import { pairOff } from './knockout';
import { NO_SOURCE, sourceOf, type SeatSource } from './plan';
import type { Planner } from './planner';

export function layDoubleKnockout(
  planner: Planner,
  format: Format,
  entrants: readonly Entrant[],
): void {
  const stage = planner.addStage('bracket', 'Double knockout', format.home);
  const size = bracketSize(entrants.length);
  const rounds = Math.log2(size);
  const winnersSide = planner.addSection(stage, 'winners', 'Winners’ side');
  // Two teams play one round, and so need no losers' side.
  const losersSide = rounds > 1 ? planner.addSection(stage, 'losers', 'Losers’ side') : winnersSide;
  const finals = planner.addSection(stage, 'finals', 'Grand final');

  let unbeaten = bracketOrder(size).map((place) => {
    const entrant = entrants[place];
    return entrant ? sourceOf('entrant', entrant.key) : NO_SOURCE;
  });
  let onceBeaten: SeatSource[] = [];
  for (let round = 1; round <= rounds; round++) {
    const depth = rounds - round;
    const bestOf = bestOfAt(format, depth + 1);
    const playLosers = (lines: readonly SeatSource[], fromLast: number): SeatSource[] => {
      const number = losersSide.rounds.length + 1;
      const name = fromLast === 0 ? 'Losers’ final' : `Losers’ round ${number}`;
      const heading = { id: `l${number}`, name, settingsKey: `lf${fromLast}`, bestOf };
      return pairOff(planner, stage, heading, lines, () => losersSide).winners;
    };
    if (round > 1) onceBeaten = playLosers(onceBeaten, 2 * depth + 1);

    const name = `Winners’ ${['final', 'semi-finals'][depth] ?? `round ${round}`}`;
    const after = pairOff(
      planner,
      stage,
      { id: `w${round}`, name, settingsKey: `wf${depth}`, bestOf },
      unbeaten,
      () => winnersSide,
    );
    unbeaten = after.winners;
    if (round === 1) {
      onceBeaten = after.losers;
    } else {
      const cross = crossing(round, after.losers.length);
      const lines = onceBeaten.flatMap((waiting, pair) => [
        at(after.losers, pair ^ cross),
        waiting,
      ]);
      onceBeaten = playLosers(lines, 2 * depth);
    }
  }

  const bestOf = bestOfAt(format, 0);
  const first = planner.addRound(stage, { id: 'g1', name: 'Grand final', bestOf });
  const final = planner.addFixture(first, finals, at(unbeaten, 0), at(onceBeaten, 0));
  if (!format.reset) return;
  const second = planner.addRound(stage, { id: 'g2', name: 'Grand final reset', bestOf });
  planner.reset = planner.addFixture(
    second,
    finals,
    sourceOf('loser', final),
    sourceOf('winner', final),
  );
}

/**
 * A mask that turns a loser's place on the winners' side into its place on the losers' side. Two teams that have met can meet again
 * only when the parts they dropped into merge, so each round takes the part farthest from all
 * the earlier ones: the same, the other half, the other quarter of each, and so on.
 */
function crossing(round: number, pairs: number): number {
  let flips = 0;
  for (let bit = pairs >> 1, rest = round - 1; bit > 0; bit >>= 1, rest >>= 1) {
    if (rest & 1) flips |= bit;
  }
  return flips;
}
