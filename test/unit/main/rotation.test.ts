import { afterEach, describe, expect, it, vi } from 'vitest';
import { makeBackupName, parseBackupName, surplus } from '../../../src-main/backup/rotation';
import { BackupSchedule } from '../../../src-main/backup/schedule';
import type { BackupFile, BackupKind } from '../../../src-shared/ipc/storage-status';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const START = Date.UTC(2026, 0, 1, 18);

function rotated(kept: BackupFile[], madeAt: number, kind: BackupKind = 'automatic') {
  const all = [...kept, parseBackupName(makeBackupName({ kind, madeAt, revision: madeAt }))!];
  const gone = surplus(all);
  return all.filter((backup) => !gone.includes(backup));
}

describe('rotation', () => {
  it('keeps ten recent, seven daily and eight weekly backups through a season', () => {
    let kept = rotated([], START - DAY, 'before-import');
    for (let day = 0; day < 119; day++) {
      for (let minute = 0; minute < 30; minute++)
        kept = rotated(kept, START + day * DAY + minute * MINUTE);
    }
    const daysAgo = kept.map(({ madeAt }) => 118 - Math.floor((madeAt - START) / DAY));
    expect(daysAgo).toEqual([
      119,
      49,
      42,
      35,
      28,
      21,
      14,
      7,
      6,
      5,
      4,
      3,
      2,
      1,
      ...Array(10).fill(0),
    ]);
  });

  it('does not let time alone remove a backup', () => {
    const kept = [0, 1, 2].reduce(
      (all, day) => rotated(all, START + day * DAY),
      [] as BackupFile[],
    );
    expect(rotated(kept, START + 1000 * DAY)).toHaveLength(4);
  });

  it('knows its own files, and no others', () => {
    const file = '2026-01-01T18-00-00.000Z-before-restore.boxcars';
    expect(parseBackupName(file)).toEqual({
      file,
      kind: 'before-restore',
      madeAt: START,
      revision: 0,
    });
    for (const other of [
      'mine.boxcars',
      `${file}.123`,
      `../${file}`,
      file.replace('restore', 'tea'),
    ]) {
      expect(parseBackupName(other)).toBeNull();
    }
  });
});

describe('the schedule', () => {
  afterEach(() => void vi.useRealTimers());

  async function runsDuring(seconds: number, jobMs: number, changesUntil: number) {
    vi.useFakeTimers();
    const start = performance.now();
    const runs: number[] = [];
    const schedule = new BackupSchedule(async () => {
      runs.push(Math.round((performance.now() - start) / 1000));
      await new Promise((resolve) => setTimeout(resolve, jobMs));
    });
    for (let second = 0; second < seconds; second++) {
      if (second <= changesUntil) schedule.soon();
      await vi.advanceTimersByTimeAsync(1000);
    }
    return runs;
  }

  it('waits for a pause in play', async () => {
    expect(await runsDuring(100, 10, 20)).toEqual([23]);
  });

  it('waits no more than a minute', async () => {
    expect(await runsDuring(140, 10, 140)).toEqual([60, 120]);
  });

  it('comes less often when a backup takes long', async () => {
    expect(await runsDuring(220, 5000, 220)).toEqual([60, 210]);
  });
});
