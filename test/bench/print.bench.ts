import { setTimeout } from 'node:timers/promises';
import { loadFont } from '../../src-main/cli/pdf';
import { unwrap } from '../../src-shared/base/result';
import { makePdf, type ProgressListener } from '../../src-shared/print/pdf';
import type { PrintSubject } from '../../src-shared/print/request/request';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { cup, played } from '../unit/print/cups';
import { cpuTime, medians, reportFigure, reportRatio } from './measure';

const [SMALL, LARGE] = [63, 1023];
const [small, large] = [played(cup(SMALL + 1)), played(cup(LARGE + 1))];

async function print(subject: PrintSubject, progress?: ProgressListener) {
  return unwrap(
    await makePdf(
      { sheet: 'box-score', paper: 'A4', subject, now: 0 },
      BUILT_IN_SPORTS,
      loadFont,
      progress,
    ),
  );
}

function liveBytes() {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The most memory still in use at any tenth of the work, in kilobytes a page. */
async function memoryPerPage(subject: PrintSubject) {
  // The document before is let go only on the next turn of the event loop.
  await setTimeout(50);
  const before = liveBytes();
  let [peak, next] = [0, 0.1];
  const { pages } = await print(subject, (done) => {
    if (done < next) return;
    next = Math.min(1, done + 0.1);
    peak = Math.max(peak, liveBytes() - before);
  });
  return peak / 1024 / pages;
}

// Until the code is compiled, the small document would look slow and flatter the ratio.
for (let run = 0; run < 3; run++) await print(small);

const [smallTime, largeTime] = await medians(3, [
  () => cpuTime(() => print(small)),
  () => cpuTime(() => print(large)),
]);
reportRatio('time per box score, 1,023 matches against 63', largeTime / LARGE, smallTime / SMALL, {
  atMost: 1.5,
});
reportFigure('1,023 box scores', largeTime);

const smallMemory = await memoryPerPage(small);
reportRatio(
  'memory per page, 1,023 matches against 63',
  await memoryPerPage(large),
  smallMemory,
  { atMost: 1 },
  'kB',
);
