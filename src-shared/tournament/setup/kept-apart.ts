import { snake } from './seeding';

interface FromGroup {
  readonly group: number;
}

const NOBODY = -1;

/**
 * Places qualifiers, given best first, on a bracket's lines so that those of one group meet as
 * late as possible. Standard seeding sends one of each two neighbours to each half. Asking the
 * same of each two from one group only adds chains of even length, which can always be obeyed.
 * It may cost a better seed its bye, and is kept for the tournaments of release 1.
 */
export function keptApart<T extends FromGroup>(
  qualifiers: readonly T[],
  size: number,
): (T | undefined)[] {
  return onLines(qualifiers, new Halving(qualifiers, size, false).lines);
}

/** `keptApart`, but the byes always go to the best seeds, on the lines where they usually are. */
export function seededApart<T extends FromGroup>(
  qualifiers: readonly T[],
  size: number,
): (T | undefined)[] {
  const { lines, groups } = new Halving(qualifiers, size, true);
  for (let line = 0; line < size; line += 2) partMates(lines, groups, line);
  return onLines(qualifiers, lines);
}

function onLines<T>(qualifiers: readonly T[], lines: readonly number[]): (T | undefined)[] {
  return lines.map((seed) => (seed === NOBODY ? undefined : qualifiers[seed]));
}

/** Byes can leave two of a group to open against each other. The lower then trades with a like seed. */
function partMates(lines: number[], groups: readonly number[], upper: number): void {
  const a = lines[upper] ?? NOBODY;
  const b = lines[upper + 1] ?? NOBODY;
  if (a === NOBODY || b === NOBODY || groups[a] !== groups[b]) return;
  const moving = Math.max(a, b);
  let nearest = NOBODY;
  let least = Infinity;
  lines.forEach((seed, line) => {
    const opponent = lines[line ^ 1] ?? NOBODY;
    if (seed === NOBODY || opponent === NOBODY || Math.abs(seed - moving) >= least) return;
    if (groups[seed] === groups[a] || groups[opponent] === groups[a]) return;
    nearest = line;
    least = Math.abs(seed - moving);
  });
  if (nearest === NOBODY) return;
  lines[a > b ? upper : upper + 1] = lines[nearest] ?? NOBODY;
  lines[nearest] = moving;
}

/**
 * Halves a field again and again. Title odds do this in every trial, so each part of the bracket
 * is a stretch of `lines`, with its seeds first and in order. A "rank" counts within a part.
 */
class Halving {
  /** The seed on each line. */
  readonly lines: number[];
  /** By seed. */
  readonly groups: number[];
  /** By rank: the best two of each group are mates, then its next two. */
  private readonly mates: number[];
  /** By rank: 0 or 1. */
  private readonly halves: number[];
  /** By group: the rank that waits for a mate. */
  private readonly unmated: number[] = [];
  private readonly lower: number[];

  constructor(
    qualifiers: readonly FromGroup[],
    size: number,
    private readonly keepsByes: boolean,
  ) {
    this.groups = qualifiers.map(({ group }) => group);
    this.lines = [];
    for (let line = 0; line < size; line++)
      this.lines.push(line < qualifiers.length ? line : NOBODY);
    this.mates = this.lines.slice();
    this.halves = this.lines.slice();
    this.lower = this.lines.slice();
    for (const group of this.groups) while (this.unmated.length <= group) this.unmated.push(NOBODY);
    this.split(0, size, qualifiers.length);
  }

  private split(from: number, size: number, count: number): void {
    if (size <= 2) return;
    const { lines, halves, lower } = this;
    this.findMates(from, count);
    if (this.keepsByes && count % 2 === 1) this.halveKeepingByes(size, count);
    else this.halve(count, count, NOBODY);
    let above = 0;
    let below = 0;
    for (let rank = 0; rank < count; rank++) {
      const seed = lines[from + rank] ?? NOBODY;
      lines[from + rank] = NOBODY;
      if (halves[rank] === 0) lines[from + above++] = seed;
      else lower[below++] = seed;
    }
    const half = size >> 1;
    for (let rank = 0; rank < below; rank++) lines[from + half + rank] = lower[rank] ?? NOBODY;
    this.split(from, half, above);
    this.split(from + half, half, below);
  }

  private findMates(from: number, count: number): void {
    const { lines, groups, mates, unmated } = this;
    for (let rank = 0; rank < count; rank++) unmated[groups[lines[from + rank] ?? 0] ?? 0] = NOBODY;
    for (let rank = 0; rank < count; rank++) {
      const group = groups[lines[from + rank] ?? 0] ?? 0;
      const mate = (mates[rank] = unmated[group] ?? NOBODY);
      if (mate !== NOBODY) mates[mate] = rank;
      unmated[group] = mate === NOBODY ? rank : NOBODY;
    }
  }

  /**
   * An odd field has one more team in one half and one more bye in the other. So a low seed has no
   * neighbour, and must share a half with the best seed that has no bye. If every choice of that low
   * seed would put it beside a group-mate, the lowest goes there and is kept apart in the next split.
   */
  private halveKeepingByes(size: number, count: number): void {
    const { halves, mates } = this;
    const firstToPlay = size - count;
    const last = count - 1;
    for (let odd = last; odd > firstToPlay; odd--) {
      this.halve(count, odd, firstToPlay);
      if (halves[odd] === halves[firstToPlay]) return;
    }
    const mate = mates[last] ?? NOBODY;
    if (mate !== NOBODY) mates[mate] = mates[last] = NOBODY;
    this.halve(count, last, firstToPlay);
  }

  /**
   * The rank `odd` has no neighbour. If there is a `firstToPlay`, both go to the usual half of the
   * last rank, unless a chain joins them. The best of every other chain goes to its usual half.
   */
  private halve(count: number, odd: number, firstToPlay: number): void {
    for (let rank = 0; rank < count; rank++) this.halves[rank] = NOBODY;
    if (firstToPlay !== NOBODY) {
      this.follow(firstToPlay, snake(count - 1, 2), count, odd);
      this.follow(odd, snake(count - 1, 2), count, odd);
    }
    for (let rank = 0; rank < count; rank++) {
      if (this.halves[rank] === NOBODY) this.follow(rank, snake(rank, 2), count, odd);
    }
  }

  /** A chain runs both ways from its start, through neighbours and mates by turns. */
  private follow(start: number, half: number, count: number, odd: number): void {
    const { halves, mates } = this;
    if (start >= count || halves[start] !== NOBODY) return;
    halves[start] = half;
    for (let way = 0; way < 2; way++) {
      for (let rank = start, step = 1; ; step++) {
        rank = (step + way) % 2 === 0 ? (mates[rank] ?? NOBODY) : neighbourOf(rank, odd);
        if (rank === NOBODY || rank >= count || halves[rank] !== NOBODY) break;
        halves[rank] = (half + step) % 2;
      }
    }
  }
}

function neighbourOf(rank: number, odd: number): number {
  if (rank === odd) return NOBODY;
  const other = (rank < odd ? rank : rank - 1) ^ 1;
  return other < odd ? other : other + 1;
}
