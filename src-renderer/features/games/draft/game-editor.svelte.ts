import { createContext, tick } from 'svelte';
import type {
  GameDefinition,
  GameNote,
  RulePath,
} from '../../../../src-shared/sports/definition/game-definition';
import { GAME_LIMITS } from '../../../../src-shared/sports/definition/limits';
import { settingsIn } from './amount-edits';
import { formWords, type FormWords } from './form-words';
import { isWithin, Rule, withValue, type RuleOwner } from './rule';

export interface ShownNote extends GameNote {
  /** The game cannot be played until it is mended. Any other note is only a warning. */
  readonly stops: boolean;
}

/** What ties a field to its rule, and to the note on it. */
interface RuleAttributes {
  readonly 'data-rule': string;
  readonly 'aria-invalid': true | undefined;
  readonly 'aria-describedby': string | undefined;
}

interface EditorStart {
  readonly game: GameDefinition;
  /** As it is in the library, if it is there. */
  readonly saved?: GameDefinition;
  onchange(game: GameDefinition): void;
}

const UNDO_STEPS = 200;

/** The game that is being edited, with its undo and the notes on its rules. */
export class GameEditor implements RuleOwner {
  game: GameDefinition;
  notes = $state.raw<readonly ShownNote[]>([]);
  /** For each roll, the chance of each row of its table. Empty while the game cannot be played. */
  rowChances = $state.raw<readonly (readonly number[])[]>([]);
  past = $state.raw<readonly GameDefinition[]>([]);
  future = $state.raw<readonly GameDefinition[]>([]);

  /** The rule that was typed in last. More typing there is the same step to undo. */
  #typing: string | null = null;

  constructor(private readonly start: EditorStart) {
    this.game = $state.raw(start.game);
  }

  get rule(): Rule<GameDefinition> {
    return new Rule(this.game, [], this);
  }

  get words(): FormWords {
    return formWords(this.game);
  }

  /** How many periods the form gives numbers for, whatever has been typed. */
  get periods(): number {
    return Math.min(Math.max(Math.round(this.game.periods), 1), GAME_LIMITS.periods);
  }

  /** Whether teams and presets may already hold a value under a handicap's key. */
  isSavedKey(key: string): boolean {
    const { saved } = this.start;
    return saved !== undefined && settingsIn(saved).some((setting) => setting.key === key);
  }

  set(path: RulePath, value: unknown, focus?: RulePath): void {
    this.change(withValue(this.game, path, value), path, focus);
  }

  /** Takes a change that was made at `path`, and may reach other rules too. */
  change(game: GameDefinition, path: RulePath, focus?: RulePath): void {
    const typing = focus ? null : path.join('.');
    if (typing === null || typing !== this.#typing) {
      this.past = [...this.past.slice(-UNDO_STEPS), this.game];
    }
    this.future = [];
    this.#show(game);
    this.#typing = typing;
    if (focus) void this.focusOn(focus);
  }

  undo(): void {
    const game = this.past.at(-1);
    if (!game) return;
    [this.past, this.future] = [this.past.slice(0, -1), [...this.future, this.game]];
    void this.#restore(game);
  }

  redo(): void {
    const game = this.future.at(-1);
    if (!game) return;
    [this.past, this.future] = [[...this.past, this.game], this.future.slice(0, -1)];
    void this.#restore(game);
  }

  attributesFor(path: RulePath): RuleAttributes {
    const index = this.notes.findIndex((note) => note.stops && isWithin(note.path, path));
    return {
      'data-rule': path.join('.'),
      'aria-invalid': index < 0 ? undefined : true,
      'aria-describedby': index < 0 ? undefined : `game-note-${index}`,
    };
  }

  /** Moves the keyboard to a rule's first field, or else to that of the nearest rule around it. */
  async focusOn(path: RulePath): Promise<void> {
    await tick();
    for (let depth = path.length; depth >= 0; depth--) {
      const name = path.slice(0, depth).join('.');
      const marked = depth ? `[data-rule="${name}"], [data-rule^="${name}."]` : '[data-rule]';
      const field = document.querySelector<HTMLElement>(marked);
      const control = field?.querySelector<HTMLElement>('input, button') ?? field;
      if (control) return control.focus();
    }
  }

  /** If the field that has the keyboard goes, the keyboard moves to the nearest that is left. */
  async #restore(game: GameDefinition): Promise<void> {
    const place = document.activeElement?.closest<HTMLElement>('[data-rule]')?.dataset.rule;
    this.#show(game);
    await tick();
    if (document.activeElement === document.body) await this.focusOn(place?.split('.') ?? []);
  }

  #show(game: GameDefinition): void {
    this.game = game;
    this.#typing = null;
    this.start.onchange(game);
  }
}

export const [editorInUse, shareEditor] = createContext<GameEditor>();
