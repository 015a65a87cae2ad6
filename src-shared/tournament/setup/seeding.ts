import { at } from '../../base/arrays';

export function bracketSize(teams: number): number {
  return 2 ** Math.ceil(Math.log2(teams));
}

/** The seed, from 0, on each line of a bracket from the top: 0 7 3 4 1 6 2 5. */
export function bracketOrder(size: number): number[] {
  return grownTo(size, [0]);
}

/** The same pairings in the order of a national bracket, which has the second seed at its foot. */
export function nationalOrder(size: number): number[] {
  if (size < 4) return bracketOrder(size);
  return grownTo(size, size === 4 ? [0, 3, 2, 1] : [0, 7, 4, 3, 5, 2, 6, 1]);
}

/** Doubles a bracket until it has `size` lines, by putting each seed's opponent below it. */
function grownTo(size: number, start: number[]): number[] {
  let order = start;
  while (order.length < size) {
    const last = order.length * 2 - 1;
    const next: number[] = [];
    for (const seed of order) next.push(seed, last - seed);
    order = next;
  }
  return order;
}

/** The pile that a place falls in when dealing back and forth: 0 1 2 2 1 0 0 1… */
export function snake(place: number, piles: number): number {
  const step = place % (2 * piles);
  return step < piles ? step : 2 * piles - 1 - step;
}

interface FromGroup {
  readonly group: number;
}

/** Joins two seeds that belong in opposite halves. */
type Partners = Map<number, number>;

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
  return placed(qualifiers, size, (part) => {
    const seeds = [...part.keys()];
    return halvesOf(seeds, neighboursAmong(seeds), matesAmong(part));
  });
}

/** `keptApart`, but the byes always go to the best seeds, on the lines where they usually are. */
export function seededApart<T extends FromGroup>(
  qualifiers: readonly T[],
  size: number,
): (T | undefined)[] {
  const seeds = qualifiers.map(({ group }, seed) => ({ group, seed }));
  const lines = placed(seeds, size, halvesKeepingByes);
  for (let line = 0; line < size; line += 2) partMates(lines, line);
  return lines.map((team) => team && qualifiers[team.seed]);
}

/** Byes can leave two of a group to open against each other. The lower then trades with a like seed. */
function partMates(lines: ((FromGroup & { seed: number }) | undefined)[], upper: number): void {
  const [a, b] = [lines[upper], lines[upper + 1]];
  if (!a || a.group !== b?.group) return;
  const [moving, from] = a.seed > b.seed ? [a, upper] : [b, upper + 1];
  const [nearest] = lines
    .flatMap((team, line) => {
      const opponent = lines[line ^ 1];
      if (!team || !opponent || team.group === a.group || opponent.group === a.group) return [];
      return { team, line, distance: Math.abs(team.seed - moving.seed) };
    })
    .sort((x, y) => x.distance - y.distance);
  if (!nearest) return;
  lines[from] = nearest.team;
  lines[nearest.line] = moving;
}

function placed<T>(
  qualifiers: readonly T[],
  size: number,
  halve: (part: readonly T[], size: number) => number[],
): (T | undefined)[] {
  if (size === 1) return [qualifiers[0]];
  const halves = halve(qualifiers, size);
  return [0, 1].flatMap((half) =>
    placed(
      qualifiers.filter((_, seed) => at(halves, seed) === half),
      size / 2,
      halve,
    ),
  );
}

/**
 * An odd field has one more team in one half and one more bye in the other. So a low seed has no
 * neighbour, and must share a half with the best seed that has no bye. If every choice of that low
 * seed would put it beside a group-mate, the lowest goes there and is kept apart in the next split.
 */
function halvesKeepingByes(part: readonly FromGroup[], size: number): number[] {
  const seeds = [...part.keys()];
  const mates = matesAmong(part);
  if (part.length % 2 === 0 || size === 2) return halvesOf(seeds, neighboursAmong(seeds), mates);
  const firstToPlay = size - part.length;
  const last = part.length - 1;
  const withOdd = (odd: number): number[] =>
    halvesOf(
      seeds,
      neighboursAmong(seeds.toSpliced(odd, 1)),
      mates,
      [firstToPlay, odd],
      snake(last, 2),
    );
  for (let odd = last; odd > firstToPlay; odd--) {
    const halves = withOdd(odd);
    if (halves[odd] === halves[firstToPlay]) return halves;
  }
  mates.delete(mates.get(last) ?? last);
  mates.delete(last);
  return withOdd(last);
}

function neighboursAmong(seeds: readonly number[]): Partners {
  return new Map(seeds.map((seed, index) => [seed, seeds[index ^ 1] ?? seed]));
}

/** The best two of each group, then its next two. */
function matesAmong(part: readonly FromGroup[]): Partners {
  const mates: Partners = new Map();
  const unmated = new Map<number, number>();
  for (const [seed, { group }] of part.entries()) {
    const mate = unmated.get(group);
    if (mate === undefined) {
      unmated.set(group, seed);
    } else {
      mates.set(mate, seed).set(seed, mate);
      unmated.delete(group);
    }
  }
  return mates;
}

/**
 * The half, 0 or 1, of each seed. Those that are `fixed` go to `fixedHalf` unless an earlier one's
 * chain says otherwise, and the best of every other chain goes to its usual half.
 */
function halvesOf(
  seeds: readonly number[],
  neighbours: Partners,
  mates: Partners,
  fixed: readonly number[] = [],
  fixedHalf = 0,
): number[] {
  const halves: number[] = [];
  const follow = (start: number, first: number): void => {
    const chain: [number | undefined, number][] = [[start, first]];
    for (const [seed, half] of chain) {
      if (seed === undefined || seed in halves) continue;
      halves[seed] = half;
      chain.push([neighbours.get(seed), 1 - half], [mates.get(seed), 1 - half]);
    }
  };
  for (const seed of fixed) follow(seed, fixedHalf);
  for (const seed of seeds) follow(seed, snake(seed, 2));
  return halves;
}
