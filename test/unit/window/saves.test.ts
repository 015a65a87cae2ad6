import { beforeEach, expect, it, vi } from 'vitest';
import { saves } from '../../../src-renderer/state/saves.svelte';
import { teamsNamed } from '../../fixtures/library';
import { main } from './fake-main';

vi.mock('../../../src-renderer/state/bridge', () => import('./fake-main'));

const send = (name: string) =>
  saves.send('library:commit', { change: { put: { teams: teamsNamed([name], name) } } });
const stored = () => main.library.teams.map(({ name }) => name);

beforeEach(() => main.reset());

it('sends one change at a time, and counts each as unsaved until main has answered', async () => {
  const answer = main.pause();
  const sent = [send('A'), send('B')];
  await vi.waitFor(() => expect(main.asked).toHaveLength(1));
  expect(saves.pending).toBe(2);
  answer();
  await saves.settled();
  expect(await Promise.all(sent)).toMatchObject([{ value: [] }, { value: [] }]);
  expect([saves.pending, stored()]).toEqual([0, ['A', 'B']]);
});

it('holds every change behind one that fails, and saves them all on a retry', async () => {
  main.failure = 'The disk is full.';
  const sent = [send('A'), send('B')];
  await vi.waitFor(() => expect(saves.failure).toBe('The disk is full.'));
  expect([main.asked.length, saves.pending, stored()]).toEqual([1, 2, []]);

  main.failure = null;
  saves.retry();
  await Promise.all(sent);
  expect([saves.failure, stored()]).toEqual([null, ['A', 'B']]);
});

it('on giving up, drops the changes that were waiting and takes new ones', async () => {
  main.failure = 'The disk is full.';
  const sent = [send('A'), send('B')];
  await vi.waitFor(() => expect(saves.failure).not.toBeNull());
  main.failure = null;
  saves.giveUp();
  await send('C');
  expect(await Promise.all(sent)).toEqual([null, null]);
  expect([saves.failure, stored()]).toEqual([null, ['C']]);
});

it('takes a broken connection for a failure to save', async () => {
  main.gate = Promise.reject(new Error('The channel closed.'));
  const sent = send('A');
  await vi.waitFor(() => expect(saves.failure).toBe('The channel closed.'));
  saves.giveUp();
  expect(await sent).toBeNull();
});
