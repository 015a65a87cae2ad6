import { ok, refuse } from '../../../src-shared/base/result';
import type { Change } from '../../../src-shared/library/change';
import { DOES_NOT_FOLLOW } from '../../../src-shared/library/codec/addition';
import { decodeTournament } from '../../../src-shared/library/codec/decode-tournament';
import type { Library } from '../../../src-shared/library/library';
import { BUILT_IN_SPORTS } from '../../../src-shared/sports/built-in';
import { withOwnGames } from '../../../src-shared/sports/own/catalogue';
import { summaryOf } from '../../../src-shared/tournament/view/summarise';
import { changed, NO_RECORDS } from '../../fixtures/library';

const summariesOf = (tournaments: Library['tournaments'] = []) =>
  tournaments.flatMap((stored) => {
    const opened = decodeTournament(stored, withOwnGames(BUILT_IN_SPORTS, main.library));
    return opened.ok ? summaryOf(opened.value) : [];
  });

/** Stands in for main, with its library in memory. Mock `state/bridge` with it. */
export const main = {
  library: NO_RECORDS,
  /** For each undo step, the records that it replaced. */
  steps: new Map<string, [before: Library, after: Library]>(),
  asked: [] as [channel: string, request: unknown][],
  /** While this is set, every change is refused with it. */
  failure: null as string | null,
  /** No answer is given until this resolves. */
  gate: Promise.resolve() as Promise<unknown>,

  reset(library = NO_RECORDS) {
    Object.assign(main, { library, asked: [], failure: null, gate: Promise.resolve() });
    main.steps.clear();
  },

  /** Holds every answer back, until the function returned is called. */
  pause() {
    let open = () => {};
    main.gate = new Promise<void>((resolve) => (open = resolve));
    return open;
  },
};

function commit(change: Change, step?: string) {
  const before = main.library;
  main.library = changed(before, change);
  if (step) main.steps.set(step, [main.steps.get(step)?.[0] ?? before, main.library]);
  return summariesOf(main.library.tournaments.filter((t) => !before.tournaments.includes(t)));
}

function inverseOf([before, after]: [Library, Library]): Change {
  const only = (a: Library, b: Library) =>
    Object.entries(a).map(([name, records]) => {
      const others = new Set<unknown>(b[name as keyof Library]);
      return [name, (records as { id: string }[]).filter((record) => !others.has(record))] as const;
    });
  const added = only(after, before).map(([name, records]) => [name, records.map(({ id }) => id)]);
  const remove = Object.fromEntries(added);
  const kept = (id: string) => before.tournaments.some((tournament) => tournament.id === id);
  remove.tournaments = remove.tournaments.filter((id: string) => !kept(id));
  return { remove, put: Object.fromEntries(only(before, after)) };
}

const ANSWERS: Record<string, (request: never) => unknown> = {
  'library:overview': () => {
    const { matches, tournaments, ...rest } = main.library;
    const resume = matches.findLast(({ outcome }) => !outcome) ?? null;
    return { ...rest, tournaments: summariesOf(tournaments), resume };
  },
  'library:commit': ({ change, undoStep }: { change: Change; undoStep?: string }) =>
    commit(change, undoStep),
  'library:undo': ({ step, reverse }: { step: string; reverse: string }) =>
    void commit(inverseOf(main.steps.get(step)!), reverse),
  'library:forget-undo': (steps: string[]) => steps.forEach((step) => main.steps.delete(step)),
  'tournament:get': (id: string) => main.library.tournaments.find((t) => t.id === id) ?? null,
  'match:get': (ids: string[]) => main.library.matches.filter(({ id }) => ids.includes(id)),
};

export const bridge = {
  async ask(channel: string, request: unknown) {
    main.asked.push([channel, request]);
    await main.gate;
    if (main.failure && channel === 'library:commit') return refuse(main.failure);
    const add = (request as { change?: Change } | null)?.change?.add;
    const stored = main.library.tournaments.find(({ id }) => id === add?.id);
    if (add && stored?.journal.length !== add.after.length) return refuse(DOES_NOT_FOLLOW);
    return ok(ANSWERS[channel]!(request as never));
  },
};
