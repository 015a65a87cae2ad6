import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { loadFont } from '../../src-main/cli/pdf';
import { unwrap } from '../../src-shared/base/result';
import { makePdf, type ProgressListener } from '../../src-shared/print/pdf';
import type { PrintSubject, SheetKind } from '../../src-shared/print/request/request';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { cup, played } from '../unit/print/cups';
import { make } from '../unit/tournament/build';
import { cpuTime, median, medians, reportFigure, reportRatio } from './measure';

const [SMALL, LARGE] = [63, 1023];
const MEMORY_RUNS = 3;
const cupOf = (matches: number) => played(cup(matches + 1));

function print(subject: PrintSubject, sheet: SheetKind = 'box-score', progress?: ProgressListener) {
  return makePdf({ sheet, paper: 'A4', subject, now: 0 }, BUILT_IN_SPORTS, loadFont, progress);
}

function liveBytes() {
  gc!();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** The most memory still in use at any tenth of the work, in kilobytes a page. */
async function memoryPerPage(matches: number) {
  const subject = cupOf(matches);
  // One match loads the code, and leaves next to nothing that could be let go during the measure.
  await print(cupOf(1));
  const before = liveBytes();
  let [peak, next] = [0, 0.1];
  const printed = await print(subject, 'box-score', (done) => {
    if (done < next) return;
    next = Math.min(1, done + 0.1);
    peak = Math.max(peak, liveBytes() - before);
  });
  return peak / 1024 / unwrap(printed).pages;
}

/** pdfmake keeps its last document until the next, so each measure needs a process of its own. */
function memoryApart(matches: number) {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), String(matches)];
  const runs = Array.from({ length: MEMORY_RUNS }, () =>
    Number(execFileSync(process.execPath, args, { encoding: 'utf8' })),
  );
  const label = `memory per page for ${matches} matches, the most of ${MEMORY_RUNS} runs against the least`;
  reportRatio(label, Math.max(...runs), Math.min(...runs), { atMost: 1.1 }, 'kB');
  return median(runs);
}

async function report() {
  const [small, large] = [cupOf(SMALL), cupOf(LARGE)];
  // Until the code is compiled, the small document would look slow and flatter the ratio.
  for (let run = 0; run < 3; run++) await print(small);
  const league = make('league', 128, { legs: 4 });
  const oversized = async () => {
    const sheets = await print(
      { kind: 'tournament', tournament: league, matches: [] },
      'score-sheet',
    );
    if (sheets.ok) throw new Error('32,512 score sheets were not refused.');
  };
  const [smallTime, largeTime, refusal] = await medians(3, [
    () => cpuTime(async () => unwrap(await print(small))),
    () => cpuTime(async () => unwrap(await print(large))),
    () => cpuTime(oversized),
  ]);
  reportRatio('time per box score, 1,023 against 63', largeTime / LARGE, smallTime / SMALL, {
    atMost: 1.5,
  });
  reportFigure('1,023 box scores', largeTime);
  reportRatio('refusing 32,512 score sheets, against printing 63 box scores', refusal, smallTime, {
    atMost: 1,
  });
  const memory = [memoryApart(LARGE), memoryApart(SMALL)] as const;
  reportRatio('memory per page, 1,023 matches against 63', ...memory, { atMost: 1 }, 'kB');
}

const [, , matches] = process.argv;
if (matches) console.log(await memoryPerPage(Number(matches)));
else await report();
