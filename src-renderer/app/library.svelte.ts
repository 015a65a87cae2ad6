import type { Channel, Replies, Request } from '../../src-shared/ipc';
import type { Change } from '../../src-shared/library/change';
import type { Preset } from '../../src-shared/library/preset';
import type { Team } from '../../src-shared/library/team';
import type { Match } from '../../src-shared/match/match';
import type { Result } from '../../src-shared/result';
import type { TournamentSummary } from '../../src-shared/tournament/summary';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { bridge } from './bridge';
import { saves } from './saves.svelte';
import { changed } from './shelves';
import { toasts } from './toasts.svelte';
import { NO_HISTORY, withoutStale, withStep, type UndoHistory } from './undo-history';

/** The window's view of what is stored, and its one way of changing it. */
class Library {
  loaded = $state(false);
  /** Why the library could not be read. */
  trouble = $state<string | null>(null);
  /** Goes up when everything is read afresh; the screen in view then starts again. */
  edition = $state(0);
  /** Goes up with every change. */
  revision = $state(0);
  /** Goes up with every undo and redo. */
  travels = $state(0);

  teams = $state.raw<readonly Team[]>([]);
  presets = $state.raw<readonly Preset[]>([]);
  tournaments = $state.raw<readonly TournamentSummary[]>([]);
  /** The unfinished match that was played last. */
  resume = $state.raw<Match | null>(null);
  /** The tournament last asked for with `hold`, kept current through changes and undo. */
  held = $state.raw<Tournament | null>(null);
  history = $state.raw<UndoHistory>(NO_HISTORY);

  #travelling = false;

  /** Reads everything afresh: at start, and after an import or a restore. */
  async reload(): Promise<void> {
    const overview = await this.read('library:overview', null);
    this.trouble = overview.ok ? null : overview.reason;
    if (overview.ok) Object.assign(this, overview.value);
    this.held = null;
    this.history = NO_HISTORY;
    this.loaded = true;
    this.edition++;
    this.revision++;
  }

  /** Asks main once every change made so far has been saved. */
  async read<C extends Channel>(channel: C, request: Request<C>): Promise<Result<Replies[C]>> {
    await saves.settled();
    return bridge.ask(channel, request);
  }

  /** Loads a tournament into `held`. Null if there is none with that id. */
  async hold(id: string): Promise<Tournament | null> {
    if (this.held?.id === id) return this.held;
    const stored = await this.read('tournament:get', id);
    if (!stored.ok) toasts.fail(stored.reason);
    // A change made while it was being read is newer than what was read.
    if (this.held?.id !== id) this.held = stored.ok ? stored.value : null;
    return this.held;
  }

  /**
   * Makes a change that can be undone. It shows at once; the promise says whether it was saved.
   * `label` says what was done ("Deleted Owls"), in a toast with Undo unless `quiet`.
   */
  async change(change: Change, label: string, { quiet = false } = {}): Promise<boolean> {
    const saved = await this.#commit(change, true);
    if (!saved?.undo) return false;
    this.history = withStep(this.history, { label, change: saved.undo });
    if (quiet) toasts.dropActions();
    else toasts.show(label, { action: { label: 'Undo', run: () => this.undo() } });
    return true;
  }

  /** Saves play, which has its own undo in the match's log. */
  async save(change: Change): Promise<boolean> {
    const saved = await this.#commit(change, false);
    const history = withoutStale(this.history, change);
    if (history.past.at(-1) !== this.history.past.at(-1)) toasts.dropActions();
    this.history = history;
    return saved !== null;
  }

  undo(): Promise<void> {
    return this.#travel('past', 'future', 'Undone');
  }

  redo(): Promise<void> {
    return this.#travel('future', 'past', 'Redone');
  }

  async #travel(from: keyof UndoHistory, to: keyof UndoHistory, verb: string): Promise<void> {
    if (this.#travelling) return;
    this.#travelling = true;
    // A turn of the event loop lets the changes that were waiting record their steps.
    if (saves.pending > 0) await saves.settled().then(() => new Promise((go) => setTimeout(go)));
    const step = this.history[from].at(-1);
    const saved = step && (await this.#commit(step.change, true));
    if (step && saved?.undo) {
      this.history = {
        ...this.history,
        [from]: this.history[from].filter((other) => other !== step),
        [to]: [...this.history[to], { label: step.label, change: saved.undo }],
      };
      this.travels++;
      toasts.show(`${verb}: ${step.label}`);
    }
    this.#travelling = false;
  }

  async #commit(change: Change, undoable: boolean): Promise<Replies['library:commit'] | null> {
    this.#show(change);
    const saved = await saves.send(change, undoable);
    if (saved) this.tournaments = changed(this.tournaments, [], saved.summaries);
    return saved;
  }

  #show({ remove = {}, put = {} }: Change): void {
    this.revision++;
    this.teams = changed(this.teams, remove.teams, put.teams);
    this.presets = changed(this.presets, remove.presets, put.presets);
    this.tournaments = changed(this.tournaments, remove.tournaments);

    const gone = (tournament = ''): boolean => remove.tournaments?.includes(tournament) ?? false;
    const { held, resume } = this;
    const kept = gone(held?.id) ? null : held;
    this.held =
      put.tournaments?.find(({ id }) => id === held?.id) ?? kept ?? put.tournaments?.[0] ?? null;

    const over =
      resume &&
      (gone(resume.tournament?.id) ||
        remove.matches?.includes(resume.id) ||
        put.matches?.some(({ id }) => id === resume.id));
    this.resume = put.matches?.findLast(({ outcome }) => !outcome) ?? (over ? null : resume);
  }
}

export const library = new Library();
