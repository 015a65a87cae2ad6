import { at } from '../../result';
import { bestOfAt, type Format } from '../format';
import { pairOff } from './knockout';
import { NO_SOURCE, sourceOf, type Planner, type Source } from './plan';
import { bracketOrder, bracketSize } from './seeding';

export function layDoubleKnockout(planner: Planner, format: Format, teams: number): void {
  planner.addStage('bracket', 'Double knockout', format.home);
  const size = bracketSize(teams);
  const rounds = Math.log2(size);
  const winnersSide = planner.addSection('winners', 'Winners’ side');
  const losersSide = rounds > 1 ? planner.addSection('losers', 'Losers’ side') : -1;
  const finals = planner.addSection('finals', 'Grand final');

  let unbeaten = bracketOrder(size).map((team) =>
    team < teams ? sourceOf('team', team) : NO_SOURCE,
  );
  let onceBeaten: Source[] = [];
  for (let round = 1; round <= rounds; round++) {
    const depth = rounds - round;
    const bestOf = bestOfAt(format, depth + 1);
    const playLosers = (lines: readonly Source[], last: boolean): Source[] => {
      const number = at(planner.stage.sections, losersSide).rounds.length + 1;
      const name = last ? 'Losers’ final' : `Losers’ round ${number}`;
      return pairOff(planner, { id: `l${number}`, name, bestOf }, lines, () => losersSide).winners;
    };
    if (round > 1) onceBeaten = playLosers(onceBeaten, false);

    const name = `Winners’ ${['final', 'semi-finals'][depth] ?? `round ${round}`}`;
    const after = pairOff(planner, { id: `w${round}`, name, bestOf }, unbeaten, () => winnersSide);
    unbeaten = after.winners;
    if (round === 1) {
      onceBeaten = after.losers;
    } else {
      const cross = crossing(round, after.losers.length);
      const lines = onceBeaten.flatMap((waiting, pair) => [
        at(after.losers, pair ^ cross),
        waiting,
      ]);
      onceBeaten = playLosers(lines, depth === 0);
    }
  }

  const bestOf = bestOfAt(format, 0);
  planner.addRound('g1', 'Grand final', bestOf);
  const final = planner.addFixture(finals, at(unbeaten, 0), at(onceBeaten, 0));
  if (!format.reset) return;
  planner.addRound('g2', 'Grand final reset', bestOf);
  planner.reset = planner.addFixture(finals, sourceOf('loser', final), sourceOf('winner', final));
}

/**
 * Which bits of its position a loser flips as it drops. Two teams that have met can meet again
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
