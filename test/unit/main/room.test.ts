import { expect, it, vi } from 'vitest';
import { DISK_FULL, type Ask } from '../../../src-main/store/protocol';
import { mindingRoom } from '../../../src-main/store/room';

const disk = vi.hoisted(() => ({ blocks: 1e6, bavail: 0, bsize: 4096 }));
vi.mock('node:fs', () => ({ statfsSync: () => disk }));

it('names a full disk, and leaves the database alone until there is room', async () => {
  const store = vi.fn(async () => {});
  const ask = mindingRoom(store as Ask, 'profile');
  await expect(ask('open')).rejects.toThrow(DISK_FULL);
  expect(store).not.toHaveBeenCalled();

  disk.bavail = 1e5;
  await ask('open');
  disk.bavail = 0;
  store.mockRejectedValueOnce(new Error('The transaction was aborted.'));
  await expect(ask('markSeen')).rejects.toThrow(DISK_FULL);
  await expect(ask('markSeen')).rejects.toThrow(DISK_FULL);
  expect(store).toHaveBeenCalledTimes(2);

  disk.bavail = 1e5;
  await ask('markSeen');
  store.mockRejectedValueOnce(new Error('Something else.'));
  await expect(ask('markSeen')).rejects.toThrow('Something else.');
});
