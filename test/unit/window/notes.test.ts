import { beforeEach, expect, it, vi } from 'vitest';
import { agreedEdit } from '../../../src-renderer/parts/tournament-actions/confirm-edit';
import { confirmation } from '../../../src-renderer/state/confirm.svelte';
import { library } from '../../../src-renderer/state/library.svelte';
import { withNote } from '../../../src-shared/match/note';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { cup } from '../../fixtures/library';
import { winning } from '../tournament/build';

vi.mock('../../../src-renderer/state/bridge', () => import('./fake-main'));

const { tournament, matches } = cup('A');
const first = playedMeetings(tournament)[0]!;
const stored = matches.map((match) => withNote(match, `On ${match.tournament!.game}`));
const winner = stored[0]!.outcome!.winner!;
const read = vi.spyOn(library, 'read');
const ask = vi.spyOn(confirmation, 'choose');

beforeEach(() => {
  vi.clearAllMocks();
  read.mockImplementation(async (_, ids) => ({
    ok: true,
    value: stored.filter(({ id }) => (ids as string[]).includes(id)),
  }));
  ask.mockResolvedValue('yes');
});

it('hands a note on to a corrected score, without asking', async () => {
  const edit = await agreedEdit(tournament, winning(tournament, first.id, winner), new Map());
  expect(edit!.matches).toMatchObject([{ log: '', note: `On ${first.id}` }]);
  expect(ask).not.toHaveBeenCalled();
});

it('names the note of every later result that a correction clears', async () => {
  const edit = winning(tournament, first.id, winner === 'home' ? 'visitor' : 'home');
  await agreedEdit(tournament, edit, new Map());
  const notes = ask.mock.lastCall![0].items!.flatMap((item) => /“(.*)”/.exec(item)?.[1] ?? []);
  expect(notes).not.toEqual([]);
  expect(notes.sort()).toEqual(edit.cleared.map(({ id }) => `On ${id}`).sort());
});

it('makes no edit if the notes cannot be read', async () => {
  read.mockResolvedValue({ ok: false, reason: 'The disk has gone.' });
  expect(await agreedEdit(tournament, winning(tournament, first.id, winner), new Map())).toBeNull();
});

it('does not make a first result wait for the disk', async () => {
  const fresh = cup('B', {}, 0).tournament;
  expect(await agreedEdit(fresh, winning(fresh, first.id, 'home'), new Map())).not.toBeNull();
  expect(read).not.toHaveBeenCalled();
});
