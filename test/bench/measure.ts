/** Milliseconds of processor time, which a busy machine disturbs less than the clock. */
export async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1]! + sorted[sorted.length >> 1]!) / 2;
}

/** The median of each measurement. They take turns, so that a slow spell falls on all alike. */
export async function medians<const T extends readonly (() => number | Promise<number>)[]>(
  runs: number,
  measurements: T,
): Promise<{ [Key in keyof T]: number }> {
  const samples = measurements.map((): number[] => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, measure] of measurements.entries()) samples[index]!.push(await measure());
  }
  return samples.map(median) as { [Key in keyof T]: number };
}

const figure = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints `top / bottom` against its target. A miss makes the process exit with 1. */
export function reportRatio(
  label: string,
  top: number,
  bottom: number,
  target: { atLeast: number } | { atMost: number },
  unit = 'ms',
): void {
  const ratio = top / bottom;
  const [met, wanted] =
    'atLeast' in target
      ? [ratio >= target.atLeast, `at least ${figure.format(target.atLeast)}×`]
      : [ratio <= target.atMost, `at most ${figure.format(target.atMost)}×`];
  const sound = met && top > 0 && bottom > 0;
  if (!sound) process.exitCode = 1;
  const parts = `${figure.format(top)} ${unit} / ${figure.format(bottom)} ${unit}`;
  console.log(
    `  ${sound ? 'ok  ' : 'MISS'} ${label}: ${figure.format(ratio)}× (${wanted}; ${parts})`,
  );
}

/** Prints a figure that has no target. */
export function reportFigure(label: string, value: number, unit = 'ms'): void {
  console.log(`       ${label}: ${figure.format(value)} ${unit}`);
}
