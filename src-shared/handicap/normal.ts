/** Beyond this many standard deviations, what is left is lost in rounding. */
const FURTHEST = 8;
const HALVINGS = 50;

/** Φ: the chance that a standard normal quantity is below `z`, summed from its power series. */
export function normalBelow(z: number): number {
  if (Math.abs(z) > FURTHEST) return z > 0 ? 1 : 0;
  let total = 0;
  for (let term = z, odd = 3; total + term !== total; odd += 2) {
    total += term;
    term *= (z * z) / odd;
  }
  return 0.5 + (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

/** The `z` for which `normalBelow` gives this chance. */
export function normalQuantile(chance: number): number {
  let [low, high] = [-FURTHEST, FURTHEST];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (normalBelow(middle) < chance) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
