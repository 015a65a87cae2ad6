import { expect, it, vi } from 'vitest';
import { guardingDiskSpace } from '../../../src-main/store/disk-space';
import { DISK_FULL, type AskStore } from '../../../src-main/store/protocol';

const disk = vi.hoisted(() => ({ blocks: 1e6, bavail: 0, bsize: 4096 }));
vi.mock('node:fs', () => ({ statfsSync: () => disk }));

it('names a full disk, and leaves the database alone until there is room', async () => {
  const store = vi.fn(async () => {});
  const ask = guardingDiskSpace(store as AskStore, 'profile');
  await expect(ask('version')).rejects.toThrow(DISK_FULL);
  expect(store).not.toHaveBeenCalled();

  disk.bavail = 1e5;
  await ask('version');
  disk.bavail = 0;
  store.mockRejectedValueOnce(new Error('The transaction was aborted.'));
  await expect(ask('formats')).rejects.toThrow(DISK_FULL);
  await expect(ask('formats')).rejects.toThrow(DISK_FULL);
  expect(store).toHaveBeenCalledTimes(2);

  disk.bavail = 1e5;
  await ask('formats');
  store.mockRejectedValueOnce(new Error('Something else.'));
  await expect(ask('formats')).rejects.toThrow('Something else.');
});
