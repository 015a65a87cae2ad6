import { defaultPolicy, type Policy } from '../../../src-shared/handicap/policy';
import type { Team } from '../../../src-shared/library/team';
import { sportById } from '../../../src-shared/sports/list';
import type { Settings } from '../../../src-shared/sports/settings';
import type { Sport } from '../../../src-shared/sports/sport';
import { checkSetup, type Remark } from '../../../src-shared/tournament/faults';
import { defaultFormat, type Format, type FormatKind } from '../../../src-shared/tournament/format';
import { createTournament, type Setup } from '../../../src-shared/tournament/setup';
import { library } from '../../app/library.svelte';
import { applicantsIn, fieldFrom, resolverOf, teamOf, type Field } from './field';

interface Terms {
  readonly rules: Settings;
  readonly policy: Policy;
}

interface Choices {
  readonly field: Field;
  /** By sport. */
  readonly terms: Readonly<Record<string, Terms>>;
  /** Only those that were set: the rest follow the number of teams. */
  readonly options: Partial<Record<FormatKind, Partial<Format>>>;
}

const UNDO_DEPTH = 50;

/** The set-up form's contents. What was set under one sport or format survives a look at another. */
export class Draft {
  name = $state('');
  /** A team's name that has been typed but not yet added. */
  typed = $state('');
  sportId = $state('');
  kind = $state<FormatKind>('knockout');
  /** Whether creating it has been tried. Until then, too few teams is not yet a mistake. */
  tried = $state(false);

  #choices = $state.raw<Choices>({ field: { entries: [], regions: [] }, terms: {}, options: {} });
  #past: Choices[] = [];
  #future: Choices[] = [];

  constructor({ name, sport, rules, policy, format, teams }: Setup) {
    this.name = name;
    this.sportId = sport;
    this.kind = format.kind;
    this.#choices = {
      field: fieldFrom(teams, format.regions),
      terms: { [sport]: { rules, policy } },
      options: teams.length > 0 ? { [format.kind]: format } : {},
    };
  }

  readonly #field = $derived(this.#choices.field);
  readonly #terms = $derived(this.#choices.terms);
  readonly #options = $derived(this.#choices.options);

  readonly sport: Sport = $derived(sportById(this.sportId));
  readonly terms: Terms = $derived(
    this.#terms[this.sportId] ?? {
      rules: this.sport.rules.defaults,
      policy: defaultPolicy(this.sport),
    },
  );

  readonly #resolve = $derived(resolverOf(library.teams));
  readonly field: Field = $derived({
    ...this.#field,
    entries: this.#field.entries.map(this.#resolve),
  });
  readonly format: Format = $derived(
    defaultFormat(this.kind, this.field.entries.length, {
      ...this.#options[this.kind],
      regions: this.kind === 'knockout' ? this.field.regions : [],
    }),
  );
  readonly applicants = $derived(
    this.kind === 'knockout' ? applicantsIn(this.field) : this.field.entries.map(teamOf),
  );

  /** Without the name, so that typing it does not check and lay out every team again. */
  readonly #unnamed: Setup = $derived({
    name: 'Preview',
    sport: this.sportId,
    ...this.terms,
    format: this.format,
    teams: this.applicants,
    seeding: 'list',
  });
  readonly verdict = $derived(checkSetup(this.#unnamed));
  readonly preview = $derived.by(() => {
    const made = createTournament(this.#unnamed, { id: 'preview', seed: 0, now: 0 });
    return made.ok ? made.value : null;
  });

  get setup(): Setup {
    return { ...this.#unnamed, name: this.name };
  }

  get newTeams(): Team[] {
    return this.field.entries.filter(({ fresh }) => fresh).map(teamOf);
  }

  faultIn(field: Remark['field']): string | undefined {
    return this.verdict.faults.find((remark) => remark.field === field)?.reason;
  }

  warningIn(field: Remark['field']): string | undefined {
    return this.verdict.warnings.find((remark) => remark.field === field)?.reason;
  }

  setField(part: Partial<Field>): void {
    this.#choose({ field: { ...this.#field, ...part } });
  }

  setTerms(part: Partial<Terms>): void {
    this.#choose({ terms: { ...this.#terms, [this.sportId]: { ...this.terms, ...part } } });
  }

  setOptions(part: Partial<Format>): void {
    const options = { ...this.#options[this.kind], ...part };
    this.#choose({ options: { ...this.#options, [this.kind]: options } });
  }

  undo(): void {
    this.#travel(this.#past, this.#future);
  }

  redo(): void {
    this.#travel(this.#future, this.#past);
  }

  #choose(part: Partial<Choices>): void {
    this.#past = [...this.#past.slice(1 - UNDO_DEPTH), this.#choices];
    this.#future = [];
    this.#choices = { ...this.#choices, ...part };
  }

  #travel(from: Choices[], to: Choices[]): void {
    const choices = from.pop();
    if (!choices) return;
    to.push(this.#choices);
    this.#choices = choices;
  }
}
