import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { DamagedCopy } from '../../../src-main/recovery/damaged-copy';
import { writeWhole } from '../../../src-main/system/disk';

/** What Windows would refuse: the files that are locked, and the errors of the next renames. */
const windows = vi.hoisted(() => ({
  locked: [] as string[],
  renames: [] as string[],
  error: (code: string) => Object.assign(new Error(code), { code }),
}));

vi.mock('node:fs/promises', async (original) => {
  const fs = await original<typeof import('node:fs/promises')>();
  const unlessLocked = (take: typeof fs.link) => (from: string, to: string) =>
    windows.locked.includes(basename(from))
      ? Promise.reject(windows.error('EBUSY'))
      : take(from, to);
  return { ...fs, copyFile: unlessLocked(fs.copyFile), link: unlessLocked(fs.link) };
});

// The library that retries takes hold of `rename` when it is loaded, which is at its first use.
const fs = process.getBuiltinModule('node:fs');
const { rename } = fs;
vi.spyOn(fs, 'rename').mockImplementation((from, to, done) => {
  const code = windows.renames.shift();
  return code ? done(windows.error(code)) : rename(from, to, done);
});

let profile: string;

beforeEach(() => {
  profile = mkdtempSync(join(tmpdir(), 'boxcars-'));
  mkdirSync(join(profile, 'IndexedDB', 'store'), { recursive: true });
  writeFileSync(join(profile, 'IndexedDB', 'store', 'LOCK'), '');
  writeFileSync(join(profile, 'IndexedDB', 'store', 'data'), 'results');
  Object.assign(windows, { locked: [], renames: [] });
});

afterEach(() => rmSync(profile, { recursive: true }));

it.each([true, false])(
  'a damaged database is kept though LOCK is busy (held: %s)',
  async (held) => {
    windows.locked = ['LOCK'];
    const copy = new DamagedCopy(profile);
    if (held) await copy.hold();
    expect(readFileSync(join((await copy.keep(true))!, 'store', 'data'), 'utf8')).toBe('results');
  },
);

it('a copy that cannot have all the data is not left half made', async () => {
  windows.locked = ['data'];
  expect(await new DamagedCopy(profile).keep(true)).toBeUndefined();
  expect(readdirSync(profile)).toEqual(['IndexedDB']);
});

it('the files that replaced a wiped database are not kept as the damaged ones', async () => {
  expect(await new DamagedCopy(profile).keep(false)).toBeUndefined();
});

it('a rename that a virus scanner holds up is tried again', async () => {
  windows.renames = ['EPERM', 'EBUSY', 'EACCES'];
  await writeWhole(join(profile, 'file'), 'new');
  expect(readFileSync(join(profile, 'file'), 'utf8')).toBe('new');
  expect(windows.renames).toEqual([]);
});

it('a rename that fails for good leaves the old file, and no draft', async () => {
  writeFileSync(join(profile, 'file'), 'old');
  windows.renames = ['EROFS'];
  await expect(writeWhole(join(profile, 'file'), 'new')).rejects.toThrow('EROFS');
  expect(readFileSync(join(profile, 'file'), 'utf8')).toBe('old');
  expect(readdirSync(profile).sort()).toEqual(['IndexedDB', 'file']);
});
