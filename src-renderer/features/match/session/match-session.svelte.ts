import { unwrap } from '../../../../src-shared/base/result';
import { other, perSide, SIDES, type PerSide } from '../../../../src-shared/base/side';
import { inProse } from '../../../../src-shared/base/words';
import type { MatchDraft, SheetCells } from '../../../../src-shared/library/drafts';
import { answer } from '../../../../src-shared/match/answer';
import { chancesAt } from '../../../../src-shared/match/chances';
import {
  timelineOf,
  withTimeline,
  type Match,
  type Player,
} from '../../../../src-shared/match/match';
import { withNote } from '../../../../src-shared/match/note';
import { entriesOf, extend, rewound } from '../../../../src-shared/match/timeline';
import type { Entry } from '../../../../src-shared/sports/core/log';
import type { Sport, Timeline } from '../../../../src-shared/sports/core/sport';
import { toldApart } from '../../../../src-shared/teams/told-apart';
import { sports } from '../../../state/sports';
import { cellsBeyond, playableSheet } from '../sheet/period-sheet';
import type { MatchContext } from './match-context';
import {
  beforeLastMove,
  leadsTo,
  rebuilt,
  restOfStretch,
  seededEntries,
  withForegone,
} from './moves';
import { withTyped } from '../sheet/typed-dice';

/** What a session needs from the screen that shows it: saving, the dice setting and sound. */
interface SessionHost extends Pick<MatchContext, 'save' | 'mayCorrect'> {
  readonly draft: MatchDraft;
  keepDraft(match: Match, draft: MatchDraft): void;
  saveNote(match: Match): void;
  realDice(): boolean;
  /** Asks someone with real dice whether the rest of a stretch may be rolled on screen. */
  mayRoll(stretch: string): Promise<boolean>;
  rolled(dice: number): void;
}

/** A state of the match that undo or redo can return to. */
interface MatchPosition {
  readonly entries: readonly Entry[];
  readonly ahead: SheetCells;
}

const LOOKING_BACK = 'You are looking back, which changes nothing. Press End to return.';

/** One visit to a match: playing it, undoing it, and looking back through it. */
export class MatchSession {
  readonly sport: Sport;
  match: Match;
  timeline: Timeline;
  /** The step being looked back at, or null for the present. Looking back changes nothing. */
  cursor = $state<number | null>(null);
  watching = $state(false);
  /** The real dice typed so far, while they are fewer than the roll needs. */
  typed = $state.raw<readonly number[]>([]);
  /** The one of them that the next digit replaces. */
  picked = $state<number | null>(null);
  /** Cells of the score sheet that are filled, and that play has not reached. */
  ahead = $state.raw<SheetCells>({});
  /** The earlier die whose correction is open: its step, and its place in the roll if known. */
  correcting = $state.raw<{ readonly step: number; readonly die?: number } | null>(null);
  /** Why the last input was refused. */
  refusal = $state<string | null>(null);

  readonly #host: SessionHost;
  /** The position before each move, so that a move of many entries undoes as one. */
  #past = $state.raw<readonly MatchPosition[]>([]);
  #undone = $state.raw<readonly MatchPosition[]>([]);

  constructor(match: Match, timeline: Timeline, host: SessionHost) {
    this.sport = sports.get(match.sport);
    this.match = $state.raw(match);
    this.timeline = $state.raw(timeline);
    this.#host = host;
    const computers = SIDES.every((side) => match.players[side] === 'computer');
    this.watching = computers && !match.outcome && match.log === '' && !host.realDice();
    const { dice, cells } = host.draft;
    if (this.prompt?.kind === 'dice' && dice.length < this.prompt.count) this.typed = dice;
    this.ahead = cells;
  }

  readonly shown: Timeline = $derived.by(() =>
    this.cursor === null ? this.timeline : rewound(this.timeline, this.cursor),
  );
  readonly names = $derived.by(() => perSide((side) => inProse(this.match.teams[side].name)));
  /** In the colours in which they are drawn. */
  readonly teams = $derived.by(() => toldApart(this.match.teams));
  readonly prompt = $derived.by(() =>
    this.match.outcome ? null : this.sport.prompt(this.timeline.state),
  );
  /** Only a sport with choices has anything for a computer player to do. */
  readonly players: PerSide<Player> = $derived.by(() =>
    this.sport.choices ? this.match.players : perSide(() => 'person'),
  );
  /** Whether the next step happens by itself. Two computers play only while they are watched. */
  readonly automatic: boolean = $derived.by(() => {
    if (this.cursor !== null) return this.watching;
    return this.prompt !== null && (this.watching || this.#replying);
  });
  /** Whether the computer is to act without being watched or asked. */
  readonly #replying: boolean = $derived.by(() => {
    if (!this.prompt) return false;
    if (this.players[this.prompt.side] === 'person') return false;
    if (this.#host.realDice()) return this.prompt.kind === 'choice';
    return this.players.home !== this.players.visitor;
  });
  /** The side that no roll still to come can stop from winning. */
  readonly certain = $derived.by(() => {
    const chances = this.prompt && chancesAt(this.sport, this.timeline.state);
    return SIDES.find((side) => chances?.draw === 0 && chances[other(side)] === 0) ?? null;
  });
  readonly canUndo = $derived.by(
    () => this.typed.length + this.#past.length > 0 || this.#lastMove() !== null,
  );
  readonly canRedo = $derived(this.#undone.length > 0);

  /** Takes a person's entry. A choice of how to roll is rolled at once, unless the dice are real. */
  enter(entry: Entry): boolean {
    const { sport, timeline, match } = this;
    const side = this.prompt?.side;
    const after = answer(sport, timeline.state, entry);
    this.refusal = after.ok ? null : after.reason;
    if (!after.ok) return false;
    const next = sport.prompt(after.value);
    const rolls =
      entry.kind === 'choice' &&
      next?.kind === 'dice' &&
      next.side === side &&
      !this.#host.realDice();
    const chosen = unwrap(extend(sport, timeline, [entry]));
    const roll = seededEntries(sport, chosen, match.seed, (_, played) => rolls && played < 1);
    this.#move([entry, ...roll]);
    return true;
  }

  /** One step from the seed or the computer; or one step on, when looking back. */
  step(): void {
    if (this.cursor !== null) return this.look(this.cursor + 1);
    if (!this.prompt) return;
    const { sport, timeline, match } = this;
    const one = seededEntries(sport, timeline, match.seed, (_, played) => played < 1);
    if (!this.#replying) return this.#move(one);
    // The computer's reply belongs to the person's move, and goes with it on undo. It may have
    // replied differently from before, and then there is nothing to redo.
    this.#append(one);
    const played = entriesOf(this.timeline);
    this.#undone = this.#undone.filter(({ entries }) => leadsTo(played, entries));
  }

  /**
   * Plays to the end of a point, game or period (an index in `sport.stretches`), or of the match.
   */
  async skip(stretch?: number): Promise<void> {
    const { sport, timeline, match } = this;
    if (this.cursor !== null) return this.look(Infinity);
    if (!this.prompt) return;
    const label = sport.stretches(timeline.state)[stretch ?? -1]?.label ?? 'match';
    if (this.#mustAsk() && !(await this.#mayRoll(label))) return;
    this.#move(
      stretch === undefined
        ? seededEntries(sport, timeline, match.seed, () => true)
        : restOfStretch(sport, timeline, match.seed, stretch),
    );
  }

  /** Watching a match that is over plays it back from its first roll. */
  async toggleWatching(): Promise<void> {
    const plays = this.prompt !== null && this.cursor === null;
    if (plays && this.#mustAsk() && !(await this.#mayRoll('match'))) return;
    if (!this.prompt && this.cursor === null) this.look(0);
    this.watching = !this.watching && (this.prompt !== null || this.cursor !== null);
  }

  /** Takes real dice, and enters the roll as soon as it is whole. */
  type(text: string): void {
    this.refusal = this.#whyNoDice();
    if (this.refusal || this.prompt?.kind !== 'dice') return;
    const dice = withTyped(this.typed, text, this.prompt.count, this.picked ?? undefined);
    this.refusal = dice.ok ? null : dice.reason;
    if (!dice.ok) return;
    if (dice.value.length === this.prompt.count) this.enter({ kind: 'dice', dice: dice.value });
    else this.#setTyped(dice.value);
  }

  /** Takes back one real die, reopening the roll before if this one has none yet. */
  async backspace(): Promise<void> {
    this.refusal = this.#whyNoBackspace();
    if (this.refusal) return;
    if (this.typed.length > 0) return this.#setTyped(this.typed.toSpliced(this.picked ?? -1, 1));
    const place = this.#lastMove();
    const entry = place === null ? undefined : this.timeline.steps[place]?.entry;
    if (place === null || !(await this.#takeBack(this.#position(place)))) return;
    const played = entriesOf(this.timeline);
    this.#past = this.#past.filter(({ entries }) => leadsTo(entries, played));
    if (entry?.kind === 'dice') this.#setTyped(entry.dice.slice(0, -1));
  }

  /** Plays the match as its score sheet has it, as one move. */
  async fill(cells: SheetCells): Promise<void> {
    const timeline = playableSheet(this.sport, this.match.terms, cells);
    await this.rewrite(timeline, { dice: [], cells: cellsBeyond(cells, timeline) });
  }

  /** Puts other play in place of what there is, as one move. */
  async rewrite(timeline: Timeline, { dice, cells }: MatchDraft): Promise<void> {
    const before = this.#position();
    const entries = entriesOf(withForegone(this.sport, timeline, this.match.seed));
    if (!(await this.#goTo({ entries, ahead: cells }))) return;
    [this.#past, this.#undone] = [[...this.#past, before], []];
    if (dice.length > 0) this.#setTyped(dice);
  }

  async undo(): Promise<void> {
    if (this.typed.length > 0) return this.#setTyped([]);
    const place = this.#lastMove();
    const last = this.#past.at(-1) ?? (place === null ? null : this.#position(place));
    if (last && (await this.#takeBack(last))) this.#past = this.#past.filter((p) => p !== last);
  }

  async redo(): Promise<void> {
    const [before, next] = [this.#position(), this.#undone.at(-1)];
    if (!next || !(await this.#goTo(next))) return;
    [this.#past, this.#undone] = [[...this.#past, before], this.#undone.slice(0, -1)];
    this.#sound(next.entries.at(-1));
  }

  pause(): void {
    this.watching = false;
    this.refusal = null;
  }

  look(place: number): void {
    const from = this.shown.steps.length;
    const wanted = Math.max(0, place);
    this.cursor = wanted < this.timeline.steps.length ? wanted : null;
    this.refusal = null;
    if (this.cursor === null) this.watching = false;
    if (this.shown.steps.length === from + 1) this.#sound(this.shown.steps[from]?.entry);
  }

  /** Changes who plays, in what style, or who starts. */
  arrange(change: Partial<Pick<Match, 'players' | 'terms' | 'log'>>): void {
    if (change.log !== undefined) this.#past = [];
    this.match = { ...this.match, ...change };
    this.#undone = [];
    this.#set(unwrap(timelineOf(this.sport, this.match)), this.ahead);
  }

  /** A note is no move: undo and redo leave it as it is. */
  setNote(text: string): void {
    this.match = withNote(this.match, text);
    this.#host.saveNote(this.match);
  }

  /** Someone who is already watching has agreed to dice on screen. */
  #mustAsk(): boolean {
    return this.#host.realDice() && !this.watching;
  }

  async #mayRoll(stretch: string): Promise<boolean> {
    const { timeline } = this;
    return (await this.#host.mayRoll(stretch)) && this.timeline === timeline;
  }

  #whyNoDice(): string | null {
    if (this.cursor !== null) return LOOKING_BACK;
    if (!this.prompt) return 'The match is over: no more dice are wanted.';
    if (this.watching) return 'The match is playing itself. Press W to pause it.';
    if (this.prompt.kind === 'choice') {
      return `No dice are wanted yet: ${this.names[this.prompt.side]} must choose first.`;
    }
    return this.#host.realDice() ? null : 'The dice are on screen. Press R to type real ones.';
  }

  /** Backspace corrects a die typed in this visit. It must not reopen a match that ended earlier. */
  #whyNoBackspace(): string | null {
    if (this.cursor !== null) return LOOKING_BACK;
    if (!this.match.outcome || this.#past.length > 0) return null;
    const how = this.canUndo ? 'use Undo' : 'correct it in the tournament';
    return `This result stands. To change it, ${how}.`;
  }

  #lastMove(): number | null {
    return beforeLastMove(this.sport, this.timeline, this.players, this.#host.realDice());
  }

  #position(length?: number): MatchPosition {
    return { entries: entriesOf(this.timeline).slice(0, length), ahead: this.ahead };
  }

  async #takeBack(position: MatchPosition): Promise<boolean> {
    const before = this.#position();
    const done = await this.#goTo(position);
    if (done) this.#undone = [...this.#undone, before];
    return done;
  }

  /** Changes play that is already in the log. If that has a result, the host may refuse. */
  async #goTo({ entries, ahead }: MatchPosition): Promise<boolean> {
    const { sport, match } = this;
    this.watching = false;
    const timeline = rebuilt(sport, this.timeline, entries);
    if (match.outcome) {
      const next = withTimeline(sport, match, timeline, Date.now());
      if (!(await this.#host.mayCorrect(next)) || this.match !== match) return false;
    }
    this.#set(timeline, ahead);
    return true;
  }

  #move(entries: readonly Entry[]): void {
    [this.#past, this.#undone] = [[...this.#past, this.#position()], []];
    this.#append(entries);
  }

  #append(entries: readonly Entry[]): void {
    const { sport, match } = this;
    const timeline = withForegone(sport, unwrap(extend(sport, this.timeline, entries)), match.seed);
    this.#set(timeline, sport.prompt(timeline.state) ? cellsBeyond(this.ahead, timeline) : {});
    this.#sound(entries.at(-1));
  }

  #sound(entry: Entry | undefined): void {
    if (entry?.kind === 'dice') this.#host.rolled(entry.dice.length);
  }

  #setTyped(dice: readonly number[]): void {
    this.typed = dice;
    this.picked = null;
    this.#host.keepDraft(this.match, { dice, cells: this.ahead });
  }

  #set(timeline: Timeline, ahead: SheetCells): void {
    this.timeline = timeline;
    this.match = withTimeline(this.sport, this.match, timeline, Date.now());
    this.ahead = ahead;
    this.cursor = null;
    this.refusal = null;
    if (this.match.outcome) this.watching = false;
    this.#host.save(this.match);
    this.#setTyped([]);
  }
}
