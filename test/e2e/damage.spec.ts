import { readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededBelow } from '../../src-shared/dice/seeded';
import type { Bridge } from '../../src-shared/ipc/channels';
import type { Change } from '../../src-shared/library/change';
import { changeOf } from '../../src-shared/library/change-of';
import { editOf } from '../../src-shared/tournament/edit/edit';
import { simulate } from '../../src-shared/tournament/edit/simulate';
import { defaultFormat } from '../../src-shared/tournament/setup/format';
import { changed, cup, libraryOf, longMatches, NOW, teamsNamed } from '../fixtures/library';
import { expect, test, type App } from './app';
import { filesIn, storedIn } from './pages/storage';

const RUNS = 30;
const MOST_ROLLS = 40;

const teams = teamsNamed(Array.from({ length: 40 }, (_, place) => `Team ${place + 1}`));
const league = cup('League', { teams, format: defaultFormat('league', teams.length) }, 0);
// The long matches give the database table files and files of large rows, beside its own log.
const START = libraryOf([league], { teams, matches: longMatches(12, 400_000) });

/** What the window sends as the league is played: a change for each roll. */
function* rolls(): Generator<Change> {
  let stored = league.tournament;
  for (const { tournament, match } of simulate(league.tournament, { kind: 'rest' }, [], NOW)) {
    const entries = match.log.split(' ');
    for (let count = 1; count < entries.length; count++) {
      const log = entries.slice(0, count).join(' ');
      yield { put: { matches: [{ ...match, log, outcome: null, feats: {} }] } };
    }
    yield changeOf(editOf(tournament, { matches: [match] }), stored);
    stored = tournament;
  }
}

type Draw = (bound: number) => number;

function oneOf(files: string[], pick: Draw) {
  // Half the time it is the file that was written last, which holds the latest rolls.
  const filled = files.filter((path) => statSync(path).size > 0);
  const latest = filled.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs)[0]!;
  return pick(2) === 0 ? latest : filled[pick(filled.length)]!;
}

function garble(path: string, start: number, length: number, byte: (old: number) => number) {
  const bytes = readFileSync(path);
  bytes.set(bytes.subarray(start, start + length).map(byte), start);
  writeFileSync(path, bytes);
}

const HARMS: Record<string, (files: string[], pick: Draw) => void> = {
  'wiping every file': (files) => files.forEach((path) => rmSync(path)),
  'flipping a bit in every file': (files, pick) => {
    for (const path of files) garble(path, pick(statSync(path).size || 1), 1, (old) => old ^ 16);
  },
  'truncating a file': (files, pick) => {
    const path = oneOf(files, pick);
    truncateSync(path, Math.max(0, statSync(path).size - 1 - pick(15_000)));
  },
  'removing a file': (files, pick) => rmSync(oneOf(files, pick)),
  'zeroing 4 kB of a file': (files, pick) => {
    const path = oneOf(files, pick);
    garble(path, pick(2) * pick(statSync(path).size), 4096, () => 0);
  },
  'garbling a stretch of a file': (files, pick) => {
    const path = oneOf(files, pick);
    garble(path, pick(statSync(path).size), 1 + pick(300), () => pick(256));
  },
};

/** Saves the changes one after another, and kills the app once `enough` are acknowledged. */
async function playUntilKilled(app: App, changes: Change[], enough: number) {
  let acknowledged = 0;
  const reached = new Promise<void>((resolve) =>
    app.page.on('console', (message) => {
      acknowledged = Math.max(acknowledged, Number(message.text()) || 0);
      if (acknowledged >= enough) resolve();
    }),
  );
  const kill = await app.killer();
  await app.page.evaluate((text) => {
    const { boxcars } = window as unknown as { boxcars: Bridge };
    void (async () => {
      for (const [index, change] of JSON.parse(text).entries()) {
        const reply = await boxcars.ask('library:commit', { change });
        if (!reply.ok) throw new Error(reply.reason);
        console.log(index + 1);
      }
    })();
  }, JSON.stringify(changes));
  await reached;
  await kill();
  return acknowledged;
}

test(`in ${RUNS} runs of play, a kill and damage to the database, no acknowledged roll is lost`, async ({
  app,
}) => {
  test.setTimeout(1_500_000);
  const all = [...rolls()];
  await app.ask('library:commit', { change: { put: START } });
  let expected = changed(START, {});
  let mended = 0;
  for (let run = 0; run < RUNS; run++) {
    let draws = 0;
    const pick: Draw = (bound) => seededBelow(run, draws++, bound);
    if (pick(3) === 0) await app.ask('backup:now', null);
    const changes = all.slice(0, 2 * MOST_ROLLS);
    const acknowledged = await playUntilKilled(app, changes, 1 + pick(MOST_ROLLS));
    const [harm, damage] = Object.entries(HARMS)[run % Object.keys(HARMS).length]!;
    damage(filesIn(join(app.profile, 'IndexedDB')), pick);

    await app.launch();
    if ((await app.ask('library:overview', null)) === null) {
      const dialog = app.page.getByRole('dialog', { name: 'Your library will not open' });
      await dialog.getByRole('button', { name: 'Recover everything' }).click();
      await expect(dialog).toBeHidden();
    }
    const stored = await storedIn(app);
    // Rolls that were on their way at the kill may have been saved too.
    const rollsIn = ({ matches }: typeof stored) =>
      matches.reduce(
        (sum, { tournament, log }) => sum + (tournament ? log.split(' ').length : 0),
        0,
      );
    const kept = rollsIn(stored) - rollsIn(expected);
    expect(kept, `rolls kept in run ${run}, after ${harm}`).toBeGreaterThanOrEqual(acknowledged);
    expected = all.splice(0, kept).reduce(changed, expected);
    expect(stored, `the library in run ${run}, after ${harm}`).toEqual(expected);

    const warnings = app.page.getByRole('region', { name: 'Warnings about your data' });
    if (!(await warnings.isVisible())) continue;
    await expect(warnings).toContainText('Nothing was lost.');
    mended++;
  }
  expect(mended, 'runs in which the damage was real').toBeGreaterThan(RUNS / 3);
});
