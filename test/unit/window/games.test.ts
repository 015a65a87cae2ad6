import { beforeEach, expect, it, vi } from 'vitest';
import { sportOptions } from '../../../src-renderer/parts/pickers/sport-options';
import { deleteGame, ownGames, saveGame } from '../../../src-renderer/state/games';
import { library } from '../../../src-renderer/state/library.svelte';
import { router } from '../../../src-renderer/state/router.svelte';
import { saves } from '../../../src-renderer/state/saves.svelte';
import { builtInSports, sports } from '../../../src-renderer/state/sports';
import { unwrap } from '../../../src-shared/base/result';
import { cup, TEAMS } from '../../fixtures/library';
import { CHESS, hockey } from '../../fixtures/own-games';
import { main } from './fake-main';

vi.mock('../../../src-renderer/state/bridge', () => import('./fake-main'));

beforeEach(async () => {
  await saves.settled();
  main.reset();
  router.replace({ screen: 'games' });
  await library.reload();
});

it('undoing the saving of a game leaves its rules for what has been played under them', async () => {
  const { sport } = unwrap(saveGame(hockey()));
  await library.saveEdit(cup('Ice', { sport: sports.get(sport) }));
  await library.undo();
  await library.reload();
  expect(ownGames()).toEqual([]);
  expect(unwrap(await library.open('Ice'))?.sport.id).toBe(sport);
});

it('undoing an edit brings back the old rules, and the handicap that the new ones forbade', async () => {
  const game = unwrap(saveGame(hockey()));
  const team = { ...TEAMS[0]!, handicaps: { [game.sport]: { extraShots: 3 } } };
  await library.save({ put: { teams: [team] } });
  const edited = unwrap(saveGame(hockey(4, 1), game.id));
  expect(library.teams[0]!.handicaps).toEqual({ [edited.sport]: {} });
  await saves.settled();
  await library.undo();
  expect([ownGames(), library.teams]).toEqual([[game], [team]]);
});

it('a picker folds many games into a list, and marks rules that are no longer on offer', async () => {
  const first = unwrap(saveGame(hockey()));
  unwrap(saveGame(hockey(6), first.id));
  const chess = unwrap(saveGame(CHESS));
  await deleteGame(chess.id);
  const labels = () => {
    const among = [...sports.all, sports.get(first.sport), sports.get(chess.sport)];
    const { inView, inList } = sportOptions(sports, among);
    return [inView.slice(builtInSports.all.length), inList].map((all) =>
      all.map(({ label }) => label),
    );
  };
  const three = ['Hockey', 'Hockey (earlier rules)', 'Chess (deleted)'];
  expect(labels()).toEqual([three, []]);
  unwrap(saveGame({ ...CHESS, name: 'Go' }));
  expect(labels()).toEqual([[], ['Go', ...three]]);
});
