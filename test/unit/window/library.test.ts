import { beforeEach, describe, expect, it, vi } from 'vitest';
import { findMatch } from '../../../src-renderer/parts/tournament-actions/find-match';
import { laterEffectsOf } from '../../../src-renderer/parts/tournament-actions/later-effects';
import { library } from '../../../src-renderer/state/library.svelte';
import { preferences } from '../../../src-renderer/state/preferences.svelte';
import { router } from '../../../src-renderer/state/router.svelte';
import { saves } from '../../../src-renderer/state/saves.svelte';
import { toasts } from '../../../src-renderer/state/toasts.svelte';
import { unwrap } from '../../../src-shared/base/result';
import { encodeTournament } from '../../../src-shared/library/codec/encode-tournament';
import { emptySeason, withTournament } from '../../../src-shared/season/competitions';
import { typeScore } from '../../../src-shared/tournament/edit/results';
import { WorkingState } from '../../../src-shared/tournament/play/working-state';
import { nextMeeting } from '../../../src-shared/tournament/view/meeting';
import { progressOf } from '../../../src-shared/tournament/view/progress';
import { cup, inIdOrder, libraryOf, NOW, TEAMS } from '../../fixtures/library';
import { main } from './fake-main';

vi.mock('../../../src-renderer/state/bridge', () => import('./fake-main'));

const START = inIdOrder(libraryOf([cup('A', {}, 0), cup('B', {}, 0)], { teams: TEAMS }));
const news = () => toasts.shown.at(-1)?.text;
const played = () => library.tournaments.map((summary) => summary.played);

async function view(id: string) {
  router.replace({ screen: 'tournament', id });
  return (await library.hold(id))!;
}

async function scoreIn(id: string) {
  const tournament = await view(id);
  const edit = unwrap(typeScore(tournament, nextMeeting(tournament)!.id, '90-80', NOW));
  return library.edit(edit, `Scored in ${id}`);
}

beforeEach(async () => {
  await saves.settled();
  main.reset(START);
  router.replace({ screen: 'teams' });
  toasts.shown = [];
  await library.reload();
});

describe('a change', () => {
  it('shows at once, and is announced only when it is saved', async () => {
    const answer = main.pause();
    const saved = library.change({ remove: { teams: ['team-0'] } }, 'Deleted Owls');
    expect([library.teams, news()]).toEqual([TEAMS.slice(1), undefined]);
    answer();
    expect([await saved, news()]).toEqual([true, 'Deleted Owls']);
  });

  it('is seen by a read that follows it', async () => {
    const answer = main.pause();
    void library.change({ remove: { tournaments: ['A'] } }, 'Deleted A Cup');
    const read = library.read('tournament:get', 'A');
    answer();
    expect(await read).toEqual({ ok: true, value: null });
  });

  it('keeps the held tournament and the summaries current', async () => {
    await scoreIn('B');
    expect([progressOf(library.held!).played, played()]).toEqual([1, [0, 1]]);
  });

  it('that is a result sends only its own row', async () => {
    await scoreIn('A');
    await scoreIn('A');
    expect(main.asked.at(-1)![1]).toMatchObject({
      change: { put: { matches: [{}] }, add: { after: { length: 1 }, journal: [{}] } },
    });
    expect(main.asked.at(-1)![1]).not.toHaveProperty('change.put.tournaments');
    expect(main.library.tournaments[0]).toEqual(encodeTournament(library.held!));
  });

  it('that is a result in a season replays none of the earlier ones', async () => {
    await scoreIn('A');
    await scoreIn('A');
    const before = library.held!;
    const season = unwrap(withTournament(emptySeason('S', 'S'), before, 'Cup'));
    await library.save({ put: { seasons: [season] } });
    const apply = vi.spyOn(WorkingState.prototype, 'apply');
    // The stand-in for main replays everything, so it is kept waiting.
    const answer = main.pause();
    const edit = unwrap(typeScore(before, nextMeeting(before)!.id, '90-80', NOW));
    const later = await laterEffectsOf(before, edit.tournament);
    const saved = library.edit(edit, 'Scored');
    const applied = apply.mock.calls.length;
    apply.mockRestore();
    answer();
    expect([later?.items, applied, await saved]).toEqual([[], 1, true]);
  });

  it('sends the whole tournament if main has an older one, and so loses no result', async () => {
    await scoreIn('A');
    main.library = START;
    expect([await scoreIn('A'), saves.failure, played()]).toEqual([true, null, [2, 0]]);
    expect(main.library.tournaments[0]).toEqual(encodeTournament(library.held!));
  });

  it('of a preference is stored in the library', async () => {
    expect(preferences.speed).toBe('steady');
    preferences.speed = 'fast';
    await library.reload();
    expect(preferences.speed).toBe('fast');
    expect(main.library.settings).toMatchObject([{ id: 'preferences', values: { speed: 'fast' } }]);
  });
});

it('says so when a stored tournament has a row that does not fit', async () => {
  const [stored] = libraryOf([cup('A', {}, 2)]).tournaments;
  main.reset({
    ...START,
    tournaments: [{ ...stored!, journal: [...stored!.journal, stored!.journal[0]!] }],
  });
  expect(await library.hold('A')).toBeNull();
  expect(news()).toContain('Line 3 of its results does not fit');
});

describe('undo', () => {
  it('acts on the place in view, in each place in its own order', async () => {
    await scoreIn('A');
    await scoreIn('B');
    await scoreIn('A');
    await view('B');
    await library.undo();
    expect([played(), news()]).toEqual([[2, 0], 'Undone: Scored in B (in B Cup)']);
    expect(progressOf(library.held!).played).toBe(0);
    await library.undo();
    expect([played(), news()]).toEqual([[2, 0], 'There is nothing to undo in B Cup.']);
    await library.undo('future');
    expect([played(), news()]).toEqual([[2, 1], 'Redone: Scored in B (in B Cup)']);
  });

  it('outlasts opening a match, but not a roll in it', async () => {
    await scoreIn('A');
    await scoreIn('A');
    const next = () => findMatch(nextMeeting(library.held!)!.matchId);
    unwrap(await next());
    await library.undo();
    expect(played()).toEqual([1, 0]);

    await library.save({ put: { matches: [{ ...unwrap(await next()).match, log: '43165612' }] } });
    await library.undo();
    expect([played(), news()]).toEqual([[1, 0], 'There is nothing to undo in A Cup.']);
    await vi.waitFor(() => expect(main.asked.at(-1)![0]).toBe('library:forget-undo'));
  });

  it('will not wipe a later change that was made elsewhere', async () => {
    router.replace({ screen: 'tournaments' });
    await library.change(
      { put: { tournaments: [{ ...START.tournaments[0]!, name: 'Shield' }] } },
      'Renamed',
    );
    await scoreIn('A');
    router.replace({ screen: 'tournaments' });
    await library.undo();
    expect([played(), news()]).toEqual([[1, 0], 'First undo “Scored in A”, in Shield.']);
  });

  it('takes back all the batches of a long change together', async () => {
    await view('A');
    await library.changeInBatches(async (save) => {
      for (const games of [2, 5]) await save({ put: libraryOf([cup('A', {}, games)]) });
      return 'Simulated 5 matches';
    });
    expect(progressOf(library.held!).played).toBe(5);
    await library.undo();
    expect(main.library).toEqual(START);
  });

  it('lets nothing be built on the library while it is being put back', async () => {
    await scoreIn('A');
    const answer = main.pause();
    const undone = library.undo();
    expect(await scoreIn('A')).toBe(false);
    answer();
    await undone;
    expect(main.library).toEqual(START);
  });
});

describe('a key pressed during an undo', () => {
  it.each([
    ['future', [2, 0]],
    ['past', [0, 0]],
  ] as const)('towards the %s is acted on next', async (direction, expected) => {
    await scoreIn('A');
    await scoreIn('A');
    await Promise.all([library.undo(), library.undo(direction)]);
    expect(played()).toEqual(expected);
  });

  it('is acted on once however long it is held, and not at all on another screen', async () => {
    for (let results = 0; results < 4; results++) await scoreIn('A');
    await Promise.all([library.undo(), library.undo(), library.undo()]);
    expect(played()).toEqual([2, 0]);
    const undone = Promise.all([library.undo(), library.undo()]);
    router.replace({ screen: 'teams' });
    await undone;
    expect(played()).toEqual([1, 0]);
  });
});
