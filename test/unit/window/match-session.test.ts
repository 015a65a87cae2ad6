import { describe, expect, it, vi } from 'vitest';
import { corrected, rollsAround } from '../../../src-renderer/features/match/session/correction';
import { MatchSession } from '../../../src-renderer/features/match/session/match-session.svelte';
import { unwrap } from '../../../src-shared/base/result';
import type { MatchDraft } from '../../../src-shared/library/drafts';
import { newMatch, playedOut, timelineOf, type Match } from '../../../src-shared/match/match';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { quickSetup, TEAMS } from '../../fixtures/library';
import { WORKED_GAME } from '../match/samples';

vi.mock('../../../src-renderer/state/bridge', () => import('./fake-main'));

const NO_DRAFT: MatchDraft = { dice: [], cells: {} };

function open(
  id = 'college-basketball',
  given: Partial<Match> = {},
  real = false,
  draft = NO_DRAFT,
) {
  const sport = BUILT_IN_SPORTS.get(id);
  const setup = quickSetup('quick', TEAMS, sport);
  const match = { ...newMatch(setup, 'person'), ...given };
  const saved: Match[] = [];
  const host = {
    save: (match: Match) => void saved.push(match),
    saveNote: (match: Match) => void saved.push(match),
    mayCorrect: vi.fn(async () => true),
    mayRoll: vi.fn(async () => false),
    draft,
    keepDraft: (_: Match, kept: MatchDraft) => void (host.draft = kept),
    realDice: () => real,
    rolled: vi.fn(),
  };
  const session = new MatchSession(match, unwrap(timelineOf(sport, match)), host);
  return { session, saved, host, whole: playedOut(sport, setup) };
}

describe('with dice on screen', () => {
  it('saves every roll, and ends as the seed says', () => {
    const { session, saved, host, whole } = open();
    while (session.prompt) session.step();
    const entries = whole.log.split(' ');
    expect(saved.map(({ log }) => log)).toEqual(
      entries.map((_, n) => entries.slice(0, n + 1).join(' ')),
    );
    expect(saved.at(-1)!.outcome).toEqual(whole.outcome);
    expect(host.rolled).toHaveBeenCalledTimes(entries.length);
  });

  it('undoes a skip as one move, and never buys another roll', async () => {
    const { session, whole } = open();
    session.step();
    const { log } = session.match;
    await session.skip();
    await session.undo();
    expect(session.match).toMatchObject({ log, outcome: null });
    await session.redo();
    expect(session.match.log).toBe(whole.log);
    await session.undo();
    await session.skip();
    expect([session.match.log, session.canRedo]).toEqual([whole.log, false]);
  });

  it('leaves a result standing when it may not be reopened', async () => {
    const { session, saved, host } = open();
    await session.skip();
    host.mayCorrect.mockResolvedValue(false);
    await session.undo();
    expect(saved).toHaveLength(1);
    expect(session.match.outcome).not.toBeNull();
  });

  it('changes nothing by looking back', async () => {
    const { session, saved } = open();
    await session.skip();
    session.look(1);
    session.step();
    expect([session.shown.steps.length, saved.length]).toEqual([2, 1]);
    session.look(Infinity);
    expect(session.cursor).toBeNull();
  });

  it('takes the computer’s replies back with the person’s move', async () => {
    const { session } = open('tennis', { players: { home: 'person', visitor: 'computer' } });
    session.enter({ kind: 'choice', option: 'hard' });
    expect(session.match.log).toMatch(/^hard [1-6]{3}/);
    while (!session.automatic) session.step();
    session.step();
    const replied = session.timeline.steps.length;
    await session.undo();
    expect(session.timeline.steps.length).toBeLessThan(replied - 1);
    expect(session.prompt?.side).toBe('home');
  });
});

describe('with real dice', () => {
  it('enters a roll once it is whole, and refuses a face that no die has', () => {
    const { session, saved } = open('college-basketball', {}, true);
    session.type('4316');
    session.type('7');
    expect([session.typed, session.refusal, saved]).toEqual([
      [4, 3, 1, 6],
      'A die shows 1 to 6, not 7.',
      [],
    ]);
    session.type('5612');
    expect([session.typed, session.refusal, saved[0]!.log]).toEqual([[], null, '43165612']);
  });

  it('reopens the last roll for Backspace', async () => {
    const { session } = open('college-basketball', {}, true);
    session.type('43165612');
    await session.backspace();
    expect([session.match.log, session.typed]).toEqual(['', [4, 3, 1, 6, 5, 6, 1]]);
  });

  it('does not let a stray Backspace unpick an old result', async () => {
    const { session, saved } = open('college-basketball', open().whole, true);
    await session.backspace();
    expect([saved, session.refusal]).toEqual([[], 'This result stands. To change it, use Undo.']);
  });

  it('rolls nothing on screen unless the person agrees', async () => {
    const { session, saved, host, whole } = open('college-basketball', {}, true);
    await session.skip();
    await session.skip(1);
    await session.toggleWatching();
    expect(host.mayRoll.mock.calls.flat()).toEqual(['match', 'half', 'match']);
    expect([saved, session.watching]).toEqual([[], false]);
    host.mayRoll.mockResolvedValue(true);
    await session.skip();
    expect(session.match.log).toBe(whole.log);
  });

  it('replaces a picked die, and hands a half-typed roll to the next visit', () => {
    const { session, host } = open('college-basketball', {}, true);
    session.type('4366');
    session.picked = 2;
    session.type('1');
    session.type('5');
    const next = open('college-basketball', {}, true, host.draft);
    expect(next.session.typed).toEqual([4, 3, 1, 6, 5]);
    next.session.type('612');
    expect([next.session.match.log, next.host.draft]).toEqual(['43165612', NO_DRAFT]);
  });

  it('knows when no roll can change the winner', () => {
    expect(open('college-basketball', { log: '=70 =20' }).session.certain).toBeNull();
    expect(open('college-basketball', { log: '=70 =20 =20' }).session.certain).toBe('home');
    expect(open('college-basketball', { log: '=20 =70 =20' }).session.certain).toBe('visitor');
  });

  it('rolls a hopeless return by itself, and takes it back with the shot', async () => {
    const rally = 'hard 444 66 hard';
    const { session } = open('tennis', { log: rally }, true);
    session.type('553');
    expect(session.match.log).toMatch(/^hard 444 66 hard 553 [1-6]{2}$/);
    await session.undo();
    expect(session.match.log).toBe(rally);
    await session.redo();
    await session.backspace();
    expect([session.match.log, session.typed]).toEqual([rally, [5, 5]]);
    session.type('2');
    expect(session.match.log, 'a 12 can be returned').toBe(`${rally} 552`);
  });
});

describe('with totals', () => {
  const cells = (totals: Record<string, string>) =>
    Object.fromEntries(Object.entries(totals).map(([key, total]) => [key, { total, dice: '' }]));

  it('holds a total until play reaches it, and undoes a cell at a time', async () => {
    const { session, host } = open('college-basketball', {}, true);
    const three = { '0 home': '45', '0 visitor': '40', '1 home': '38' };
    await session.fill(cells(three));
    expect([session.match.log, host.draft.cells]).toEqual(['=45 =40', cells({ '1 home': '38' })]);
    await session.fill(cells({ ...three, '1 visitor': '47' }));
    expect([session.match.outcome?.scoreline, host.draft]).toEqual(['83-87', NO_DRAFT]);
    await session.undo();
    expect([session.match.log, session.ahead]).toEqual(['=45 =40', cells({ '1 home': '38' })]);
  });

  it('does not end the match while a cell is wrong', async () => {
    const { session } = open('college-basketball', {}, true);
    const all = { '0 home': '45', '0 visitor': '40', '1 home': '38', '1 visitor': '47' };
    await session.fill(cells({ ...all, '2 home': '20' }));
    expect(session.match.outcome).toBeNull();
    expect(session.ahead).toEqual(cells({ '1 home': '38', '2 home': '20' }));
  });
});

describe('correcting an earlier die', () => {
  const change = (sport: string, log: string, step: number, text: string) => {
    const { session, host } = open(sport, { log }, true);
    session.arrange({});
    return { session, host, ...corrected(session, NO_DRAFT, step, text) };
  };
  const logOf = async ({ session, play }: ReturnType<typeof change>) => {
    await session.rewrite(unwrap(play).timeline, unwrap(play).draft);
    return session.match.log;
  };

  it('leaves each side its own dice when the order of play changes', async () => {
    // Owls led 43–41 at half-time. They trail with these re-rolls, and so open the 2nd half.
    const fixed = change('college-basketball', WORKED_GAME, 1, '43165612 2441');
    expect(rollsAround(fixed.session, 1).map(({ place }) => place)).toEqual([0, 1]);
    expect(await logOf(fixed)).toBe('43165612 2441 23346454 451 33355443 6546 24533561 4536');
    expect(fixed.host.mayCorrect.mock.calls[0]![0].outcome?.scoreline).toBe('90-88');
    await fixed.session.undo();
    expect(fixed.session.match.log).toBe(WORKED_GAME);
  });

  it('says when the turn would have had more dice, or fewer', () => {
    const reason = (text: string) => change('college-basketball', WORKED_GAME, 0, text).play;
    expect(reason('44165612 2445')).toMatchObject({
      reason: '1 die too many: the turn ends with roll 2.',
    });
    expect(reason('13165612 2445')).toMatchObject({ reason: 'The turn goes on: add 1 more die.' });
  });

  it('counts the overtime that would no longer be played', async () => {
    const fixed = change('college-basketball', '44444444 =32 =40 =40 =20 =21', 0, '44444445');
    expect(unwrap(fixed.play).dropped).toBe(2);
    expect(await logOf(fixed)).toBe('44444445 =32 =40 =40');
  });

  it('keeps later tennis that still fits, and never hands it to another stroke', async () => {
    const log = 'hard 233 11 soft 33 11 hard';
    expect(await logOf(change('tennis', log, 1, '234 11'))).toBe('hard 234 11 soft 33 11 hard');
    const returned = change('tennis', log, 2, '233 66');
    expect(unwrap(returned.play).dropped).toBe(4);
    expect(await logOf(returned)).toBe('hard 233 66');
    expect(change('tennis', log, 1, '23 311').play.ok).toBe(false);
  });
});
