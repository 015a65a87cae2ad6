import { FACES } from '../../dice/distribution';
import type { Effort } from './effort';
import { countFaces, pipsOf, type FaceCounts } from './face-counts';
import type { PlannedRoll } from './plan';
import { keptDice, rerollsFor, scoresDieByDie, showsPattern, valueOf } from './read-dice';
import type { GameTurn } from './turn';

/** One throw that stands for all those with the same effect, and their chance together. */
export interface LikeThrows {
  readonly dice: readonly number[];
  chance: number;
}

/** What a turn's next dice can do. The counters play no part, so many positions share the answer. */
export function throwsFor(turn: GameTurn, effort: Effort): LikeThrows[] {
  const { roll, wanted, coloured, held } = turn;
  if (scoresDieByDie(roll)) return dieByDie(turn, effort);
  if (roll.reroll && !turn.rerolling) {
    const plain = unordered(wanted - coloured);
    return unordered(coloured).flatMap((first) =>
      plain.map(({ dice, chance }) => ({
        dice: [...first.dice, ...dice],
        chance: first.chance * chance,
      })),
    );
  }
  const alike = new Map<number, LikeThrows>();
  for (const thrown of unordered(wanted, roll.keep)) {
    effort.spend(150 + 10 * roll.rows.length);
    const effect = effectOf(roll, keptDice(roll, countFaces(held) + countFaces(thrown.dice)));
    const known = alike.get(effect);
    if (known) known.chance += thrown.chance;
    else alike.set(effect, thrown);
  }
  return [...alike.values()];
}

/** A number for what the dice score, or for their total and the rows whose patterns they show. */
function effectOf({ rows, values }: PlannedRoll, kept: FaceCounts): number {
  if (values) return valueOf(values, kept);
  const total = pipsOf(kept);
  return rows.reduce((effect, row) => 2 * effect + Number(showsPattern(row, kept, total)), total);
}

/** Adds a die at a time, since only the points and the number of re-rolls matter. */
function dieByDie(
  { roll: { reroll, values }, wanted, rerolling }: GameTurn,
  effort: Effort,
): LikeThrows[] {
  let alike = new Map<number, LikeThrows>([[0, { dice: [], chance: 1 }]]);
  for (let place = 0; place < wanted; place++) {
    const next = new Map<number, LikeThrows>();
    for (const face of FACES) {
      const again = reroll !== null && !rerolling && rerollsFor(reroll, face, place) > 0;
      const points = again && reroll.to === 'replace' ? 0 : (values?.[face] ?? 0);
      const added = points * (wanted + 1) + Number(again);
      alike.forEach(({ dice, chance }, effect) => {
        const known = next.get(effect + added);
        if (known) known.chance += chance / 6;
        else next.set(effect + added, { dice: [...dice, face], chance: chance / 6 });
      });
    }
    effort.spend(100 * next.size);
    alike = next;
  }
  return [...alike.values()];
}

/** Every throw of some dice, order aside. Those that differ only in dice not kept are one. */
function unordered(count: number, keep: PlannedRoll['keep'] = null): LikeThrows[] {
  const faces = keep?.which === 'worst' ? FACES : FACES.toReversed();
  const room = Math.min(keep?.dice ?? count, count);
  const found: LikeThrows[] = [];
  // Deals out the first face, then the second, and so on. A die that shows none of the earlier
  // faces shows this one with a chance of 1 in `open`.
  function deal(index: number, dice: readonly number[], chance: number): void {
    const open = faces.length - index;
    const left = count - dice.length;
    const showing = (many: number): number[] => [
      ...dice,
      ...Array<number>(many).fill(faces[index] ?? 1),
    ];
    let filled = 0;
    for (let many = 0, ways = 1; many <= left; ways *= (left - many) / ++many) {
      const share = (chance * ways * (open - 1) ** (left - many)) / open ** left;
      if (dice.length + many >= room) filled += share;
      else if (open > 1) deal(index + 1, showing(many), share);
    }
    found.push({ dice: showing(left), chance: filled });
  }
  deal(0, [], 1);
  return found;
}
