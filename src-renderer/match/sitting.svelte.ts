import { answer } from '../../src-shared/match/answer';
import { makeLog, type Entry } from '../../src-shared/match/log';
import { timelineOf, withTimeline, type Match, type Player } from '../../src-shared/match/match';
import { entriesOf, extend, rewound } from '../../src-shared/match/timeline';
import { unwrap } from '../../src-shared/result';
import { perSide, SIDES, type PerSide } from '../../src-shared/side';
import { sportById } from '../../src-shared/sports/list';
import type { Sport, Timeline } from '../../src-shared/sports/sport';
import { inProse } from '../../src-shared/words';
import { beforeLastMove, restOfStretch, seededEntries } from './moves';
import type { Occasion } from './occasion';
import { withTyped } from './typed-dice';

/** How a sitting reaches the world outside it. */
interface Table extends Pick<Occasion, 'save' | 'mayReopen'> {
  realDice(): boolean;
  rolled(dice: number): void;
}

const LOOKING_BACK = 'You are looking back, which changes nothing. Press End to return.';

/** One visit to a match: playing it, undoing it, and looking back through it. */
export class Sitting {
  readonly sport: Sport;
  match: Match;
  timeline: Timeline;
  /** The step being looked back at, or null for the present. Looking back changes nothing. */
  cursor = $state<number | null>(null);
  watching = $state(false);
  /** Real dice read off the table, still short of a whole roll. */
  typed = $state.raw<readonly number[]>([]);
  /** Why the last input was refused. */
  refusal = $state<string | null>(null);

  readonly #table: Table;
  /** The length of the log before each move, so that a move of many entries undoes as one. */
  #marks: number[] = [];
  #undone = $state.raw<readonly (readonly Entry[])[]>([]);

  constructor(match: Match, timeline: Timeline, table: Table) {
    this.sport = sportById(match.sport);
    this.match = $state.raw(match);
    this.timeline = $state.raw(timeline);
    this.#table = table;
    const computers = SIDES.every((side) => match.players[side] === 'computer');
    this.watching = computers && !match.outcome && match.log === '' && !table.realDice();
  }

  readonly shown: Timeline = $derived.by(() =>
    this.cursor === null ? this.timeline : rewound(this.timeline, this.cursor),
  );
  readonly names = $derived.by(() => perSide((side) => inProse(this.match.teams[side].name)));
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
    if (this.#table.realDice()) return this.prompt.kind === 'choice';
    return this.players.home !== this.players.visitor;
  });
  readonly canUndo = $derived.by(() => this.typed.length > 0 || this.#lastMove() !== null);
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
      !this.#table.realDice();
    const chosen = unwrap(extend(sport, timeline, [entry]));
    const roll = seededEntries(sport, chosen, match.seed, (_, played) => rolls && played < 1);
    this.#move([entry, ...roll]);
    return true;
  }

  /** One step from the seed or the computer; or one step on, when looking back. */
  step(): void {
    if (this.cursor !== null) return this.look(this.cursor + 1);
    if (!this.prompt) return;
    const one = seededEntries(
      this.sport,
      this.timeline,
      this.match.seed,
      (_, played) => played < 1,
    );
    // The computer's reply belongs to the person's move, and goes with it on undo.
    if (this.#replying) this.#append(one);
    else this.#move(one);
  }

  /** Plays to the end of one of the sport's stretches, or of the match. */
  skip(stretch?: number): void {
    const { sport, timeline, match } = this;
    if (this.cursor !== null) return this.look(Infinity);
    if (!this.prompt) return;
    this.#move(
      stretch === undefined
        ? seededEntries(sport, timeline, match.seed, () => true)
        : restOfStretch(sport, timeline, match.seed, stretch),
    );
  }

  /** Takes real dice, and enters the roll as soon as it is whole. */
  type(text: string): void {
    this.refusal = this.#whyNoDice();
    if (this.refusal || this.prompt?.kind !== 'dice') return;
    const dice = withTyped(this.typed, text, this.prompt.count);
    this.refusal = dice.ok ? null : dice.reason;
    if (!dice.ok) return;
    if (dice.value.length === this.prompt.count) this.enter({ kind: 'dice', dice: dice.value });
    else this.typed = dice.value;
  }

  /** Takes back one real die, reopening the roll before if this one has none yet. */
  async backspace(): Promise<void> {
    this.refusal = this.#whyNoBackspace();
    if (this.refusal) return;
    if (this.typed.length > 0) {
      this.typed = this.typed.slice(0, -1);
      return;
    }
    const place = this.#lastMove();
    const entry = place === null ? undefined : this.timeline.steps[place]?.entry;
    if (place === null || !(await this.#takeBack(place))) return;
    if (entry?.kind === 'dice') this.typed = entry.dice.slice(0, -1);
  }

  async undo(): Promise<void> {
    const place = this.#marks.at(-1) ?? this.#lastMove();
    if (this.typed.length > 0) this.typed = [];
    else if (place !== null) await this.#takeBack(place);
  }

  redo(): void {
    const log = this.#undone.at(-1);
    if (!log) return;
    this.#undone = this.#undone.slice(0, -1);
    this.#marks.push(this.timeline.steps.length);
    this.#append(log.slice(this.timeline.steps.length));
  }

  pause(): void {
    this.watching = false;
    this.refusal = null;
  }

  /** Watching a match that is over plays it back from its first roll. */
  toggleWatching(): void {
    if (!this.prompt && this.cursor === null) this.look(0);
    this.watching = !this.watching && (this.prompt !== null || this.cursor !== null);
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
    if (change.log !== undefined) this.#marks = [];
    this.match = { ...this.match, ...change };
    this.#undone = [];
    this.#set(unwrap(timelineOf(this.match)));
  }

  #whyNoDice(): string | null {
    if (this.cursor !== null) return LOOKING_BACK;
    if (!this.prompt) return 'The match is over: no more dice are wanted.';
    if (this.watching) return 'The match is playing itself. Press W to pause it.';
    if (this.prompt.kind === 'choice') {
      return `No dice are wanted yet: ${this.names[this.prompt.side]} must choose first.`;
    }
    return this.#table.realDice() ? null : 'The dice are on screen. Press R to type real ones.';
  }

  /** Backspace mends a slip just made. A stray one must not unpick an old result. */
  #whyNoBackspace(): string | null {
    if (this.cursor !== null) return LOOKING_BACK;
    if (!this.match.outcome || this.#marks.length > 0) return null;
    const how = this.canUndo ? 'use Undo' : 'correct it in the tournament';
    return `This result stands. To change it, ${how}.`;
  }

  #lastMove(): number | null {
    return beforeLastMove(this.sport, this.timeline, this.players, this.#table.realDice());
  }

  async #takeBack(place: number): Promise<boolean> {
    this.watching = false;
    if (this.match.outcome && !(await this.#table.mayReopen(this.match))) return false;
    if (place >= this.timeline.steps.length) return false;
    this.#marks = this.#marks.filter((mark) => mark < place);
    this.#undone = [...this.#undone, entriesOf(this.timeline)];
    this.#set(rewound(this.timeline, place));
    return true;
  }

  #move(entries: readonly Entry[]): void {
    this.#marks.push(this.timeline.steps.length);
    this.#undone = [];
    this.#append(entries);
  }

  #append(entries: readonly Entry[]): void {
    this.#set(unwrap(extend(this.sport, this.timeline, entries)));
    // The computer may have played on from an undo, and not as before.
    this.#undone = this.#undone.filter((log) => makeLog(log).startsWith(`${this.match.log} `));
    this.#sound(entries.at(-1));
  }

  #sound(entry: Entry | undefined): void {
    if (entry?.kind === 'dice') this.#table.rolled(entry.dice.length);
  }

  #set(timeline: Timeline): void {
    this.timeline = timeline;
    this.match = withTimeline(this.match, timeline, Date.now());
    this.cursor = null;
    this.typed = [];
    this.refusal = null;
    if (this.match.outcome) this.watching = false;
    this.#table.save(this.match);
  }
}
