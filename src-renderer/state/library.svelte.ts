import { ok, type Result } from '../../src-shared/base/result';
import type { Preset } from '../../src-shared/handicap/preset';
import type { Channel, Overview, Replies, Request } from '../../src-shared/ipc/channels';
import type { Change } from '../../src-shared/library/change';
import { changeOf, joined, withoutAddition } from '../../src-shared/library/change-of';
import type { HandOvers, SettingRecord } from '../../src-shared/library/settings';
import type { Match } from '../../src-shared/match/match';
import type { Season } from '../../src-shared/season/season';
import type { Team } from '../../src-shared/teams/team';
import type { Edit } from '../../src-shared/tournament/edit/edit';
import type { TournamentSummary } from '../../src-shared/tournament/summary';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { bridge } from './bridge';
import { changed } from './changed-list';
import { newId } from './ids';
import { keptGames } from './kept-games.svelte';
import { saves } from './saves.svelte';
import { toasts } from './toasts.svelte';
import { Undo, type StepOptions } from './undo';
import { recordsOf, type UndoDirection } from './undo-history';

const EMPTY: Overview = {
  gameVersions: [],
  games: [],
  teams: [],
  presets: [],
  settings: [],
  handOvers: [],
  seasons: [],
  tournaments: [],
  resume: null,
};

const MATCHES_A_PAGE = 1000;

/** An edit, and what else must be stored with it. */
type CarriedEdit = Edit & { readonly also?: Change };

/** The window's view of what is stored, and its one way of changing it. */
class LibraryView {
  loaded = $state(false);
  /** Whether main has a problem for the person to settle. Until then the library looks empty. */
  locked = $state(false);
  /** Why the library could not be read. */
  failure = $state<string | null>(null);
  /** Goes up when everything is read afresh; the screen in view then starts again. */
  edition = $state(0);
  /** Goes up with every change. */
  revision = $state(0);
  /** Goes up with every undo and redo. */
  undoRevision = $state(0);

  teams = $state.raw<readonly Team[]>([]);
  presets = $state.raw<readonly Preset[]>([]);
  settings = $state.raw<readonly SettingRecord[]>([]);
  handOvers = $state.raw<readonly HandOvers[]>([]);
  seasons = $state.raw<readonly Season[]>([]);
  tournaments = $state.raw<readonly TournamentSummary[]>([]);
  /** The unfinished match that was played last. */
  resume = $state.raw<Match | null>(null);
  /** The tournament last asked for with `hold`, kept current through changes and undo. */
  held = $state.raw<Tournament | null>(null);

  readonly #undo = new Undo({
    tournaments: () => [...this.tournaments, ...this.seasons],
    reversed: async () => {
      await this.#refresh();
      this.undoRevision++;
    },
  });

  /** Reads everything afresh: at start, and after an import or a restore. */
  async reload(): Promise<void> {
    this.#showOverview(await this.read('library:overview', null));
    this.held = null;
    this.#undo.forgetAll();
    this.loaded = true;
    this.edition++;
  }

  /** Asks main once every change made so far has been saved. */
  async read<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Replies[C]>> {
    await saves.settled();
    return bridge.ask(channel, request);
  }

  /** Every match, or one tournament's, a page at a time. A page that fails is the last. */
  async *matchPages(tournament?: string): AsyncGenerator<Result<readonly Match[]>> {
    let after: string | null = null;
    do {
      const request: Request<'match:page'> = { tournament, after, limit: MATCHES_A_PAGE };
      const page: Result<Replies['match:page']> = await this.read('match:page', request);
      yield page.ok ? ok(page.value.matches) : page;
      after = page.ok ? page.value.last : null;
    } while (after !== null);
  }

  /** Loads a tournament into `held`. Null if there is none with that id. */
  async hold(id: string): Promise<Tournament | null> {
    if (this.held?.id === id) return this.held;
    const opened = await this.#openOrTell(id);
    // A change made while it was being read is newer than what was read.
    if (this.held?.id !== id) this.held = opened;
    return this.held;
  }

  /** Reads a tournament without holding it. Null if there is none with that id. */
  async open(id: string): Promise<Result<Tournament | null>> {
    const [{ openTournament }, stored] = await Promise.all([
      import('./open-tournament'),
      this.read('tournament:get', id),
    ]);
    if (!stored.ok) return stored;
    return stored.value ? openTournament(stored.value) : ok(null);
  }

  /** False while an undo is under way, when what is shown is about to change. It says so. */
  mayChange(): boolean {
    if (this.#undo.busy) toasts.show('That was not done, because an undo was under way.');
    return !this.#undo.busy;
  }

  /**
   * Makes a change that can be undone. It shows at once; the promise says whether it was saved.
   * `label` says what was done ("Deleted Owls"), in a toast with Undo unless `quiet`.
   */
  async change(
    change: Change,
    label: string,
    { opened, ...options }: StepOptions & { opened?: Tournament } = {},
  ): Promise<boolean> {
    if (!this.mayChange()) return false;
    const id = newId();
    const announce = this.#undo.add(id, label, recordsOf(change), options);
    this.#show(change, opened);
    const saved = await this.#send(change, id, opened);
    if (saved) announce();
    return saved;
  }

  /** `change`, for an edit of a tournament. `teams` are stored with it. */
  edit(
    edit: CarriedEdit,
    label: string,
    { teams = [], ...options }: StepOptions & { teams?: readonly Team[] } = {},
  ): Promise<boolean> {
    const change = joined(changeOf(edit, this.held), { put: { teams } }, edit.also ?? {});
    return this.change(change, label, { ...options, opened: edit.tournament });
  }

  /**
   * Makes several changes that are undone as one. `work` saves them, and resolves to the label.
   * They are not shown until the last is saved, so a dialog must keep the person from editing.
   */
  async changeInBatches(
    work: (save: (change: Change) => Promise<boolean>) => Promise<string>,
  ): Promise<void> {
    const id = newId();
    const touched: string[] = [];
    const label = await work(async (change) => {
      const saved = await this.#send(change, id);
      if (saved) touched.push(...recordsOf(change));
      return saved;
    });
    if (touched.length === 0) return toasts.show(label);
    await this.#refresh();
    this.#undo.add(id, label, touched)();
  }

  /** Saves play, which has its own undo in the match's log, or a setting, which has none. */
  async save(change: Change, opened?: Tournament): Promise<boolean> {
    if (!this.mayChange()) return false;
    this.#undo.forgetTouching(recordsOf(change));
    this.#show(change, opened);
    return this.#send(change, undefined, opened);
  }

  /** `save`, for an edit of a tournament. */
  saveEdit(edit: CarriedEdit): Promise<boolean> {
    return this.save(joined(changeOf(edit, this.held), edit.also ?? {}), edit.tournament);
  }

  /** Undoes, or with `future` redoes, the last thing done in the place that is in view. */
  undo(direction: UndoDirection = 'past'): Promise<void> {
    return this.#undo.reverseInView(direction);
  }

  async #send(change: Change, undoStep?: string, opened?: Tournament): Promise<boolean> {
    const whole = opened && (() => ({ change: withoutAddition(change, opened), undoStep }));
    const saved = await saves.send('library:commit', { change, undoStep }, whole);
    if (saved) this.tournaments = changed(this.tournaments, [], saved.value);
    return saved !== null;
  }

  /** Reads what main has changed, and leaves the screen in view as it is. */
  async #refresh(): Promise<void> {
    const id = this.held?.id;
    const [overview, held] = await Promise.all([
      this.read('library:overview', null),
      id === undefined ? null : this.#openOrTell(id),
    ]);
    this.#showOverview(overview);
    if (this.held?.id === id) this.held = held;
  }

  async #openOrTell(id: string): Promise<Tournament | null> {
    const opened = await this.open(id);
    if (!opened.ok) toasts.fail(opened.reason);
    return opened.ok ? opened.value : null;
  }

  #showOverview(overview: Result<Overview | null>): void {
    this.failure = overview.ok ? null : overview.reason;
    this.locked = !overview.ok || overview.value === null;
    if (overview.ok) {
      const { games, gameVersions, ...rest } = overview.value ?? EMPTY;
      Object.assign(keptGames, { games, gameVersions });
      Object.assign(this, rest);
    }
    this.revision++;
  }

  /** `opened` is the tournament that the change stores, if it stores one. */
  #show({ remove = {}, put = {}, add }: Change, opened?: Tournament): void {
    this.revision++;
    keptGames.gameVersions = changed(keptGames.gameVersions, [], put.gameVersions);
    keptGames.games = changed(keptGames.games, remove.games, put.games);
    this.teams = changed(this.teams, remove.teams, put.teams);
    this.presets = changed(this.presets, remove.presets, put.presets);
    this.settings = changed(this.settings, remove.settings, put.settings);
    this.handOvers = changed(this.handOvers, remove.handOvers, put.handOvers);
    this.seasons = changed(this.seasons, remove.seasons, put.seasons);
    this.tournaments = changed(this.tournaments, remove.tournaments);

    const gone = (tournament = ''): boolean => remove.tournaments?.includes(tournament) ?? false;
    const { held, resume } = this;
    const stored = [...(put.tournaments ?? []), ...(add ? [add] : [])];
    const outdated = gone(held?.id) || stored.some(({ id }) => id === held?.id);
    this.held = (outdated ? null : held) ?? opened ?? null;

    const over =
      resume &&
      (gone(resume.tournament?.id) ||
        remove.matches?.includes(resume.id) ||
        put.matches?.some(({ id }) => id === resume.id));
    this.resume = put.matches?.findLast(({ outcome }) => !outcome) ?? (over ? null : resume);
  }
}

export const library = new LibraryView();
