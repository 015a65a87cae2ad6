import type { Policy } from '../../../src-shared/handicap/policy';
import { teamFollowing, teamIn } from '../../../src-shared/library/follow-games';
import type { Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Rating } from '../../../src-shared/teams/rating';
import type { Team } from '../../../src-shared/teams/team';
import { createTournament } from '../../../src-shared/tournament/edit/create';
import { createWithResults } from '../../../src-shared/tournament/edit/listed-results';
import { checkSetup, type SetupRemark } from '../../../src-shared/tournament/setup/faults';
import {
  defaultFormat,
  type Format,
  type FormatKind,
} from '../../../src-shared/tournament/setup/format';
import { hasGroups } from '../../../src-shared/tournament/setup/groups';
import type { Setup } from '../../../src-shared/tournament/setup/setup';
import { ListInput } from '../../parts/team-list/list-input.svelte';
import type { ScheduleChoices } from '../../parts/team-list/schedule-choices';
import { library } from '../../state/library.svelte';
import { sports } from '../../state/sports';
import { applicantsIn, applicantsInGroups, regionIndexes, regionOrderIn } from './applicants';
import { fieldFrom, rerated, resolverOf, teamOf, teamsToStore, type DraftField } from './field';
import { withGroupsFixed } from './groups';
import { draftScheduleOf, followed, type DraftSchedule } from './own-schedule';
import { suggestedPolicy } from './strength';

interface RulesAndPolicy {
  readonly rules: Settings;
  readonly policy: Policy;
}

interface DraftChoices {
  readonly field: DraftField;
  /** By sport, what was set by hand. */
  readonly terms: Readonly<Record<string, Partial<RulesAndPolicy>>>;
  /**
   * Only the options that were set by hand. The defaults of the rest depend on the number of teams.
   */
  readonly options: Partial<Record<FormatKind, Partial<Format>>>;
  /** How many tables there are to play at. */
  readonly stationCount?: number;
  /** What was swapped in the first pairings. */
  readonly draws?: Partial<Record<FormatKind, Setup['draw']>>;
  readonly apart?: Setup['apart'];
  readonly schedule?: DraftSchedule;
}

const UNDO_DEPTH = 50;
const PREVIEW = { id: 'preview', seed: 0, now: 0 };

/** The set-up form's contents. Each sport and format keeps its settings while another is chosen. */
export class SetupDraft {
  name = $state('');
  /** A team's name that has been typed but not yet added. */
  typed = $state('');
  sportId = $state('');
  kind = $state<FormatKind>('knockout');
  /** Whether creating it has been tried. Until then, too few teams is not yet a mistake. */
  tried = $state(false);
  /** What the schedule's dialog was last given, so that it opens as it was left. */
  readonly scheduleInput = new ListInput<ScheduleChoices>();

  #choices = $state.raw<DraftChoices>({
    field: { entries: [], regions: [] },
    terms: {},
    options: {},
  });
  readonly #firstSport: string;
  #past: DraftChoices[] = [];
  #future: DraftChoices[] = [];
  /** The id of the team whose rating was the last thing changed, if one was. */
  #rerating: string | null = null;

  constructor(setup: Setup) {
    const { name, sport, rules, policy, format, teams, stationCount, draw, apart, schedule } =
      setup;
    this.name = name;
    this.sportId = this.#firstSport = sport.id;
    this.kind = format.kind;
    // A set-up with no teams is a blank form, whose defaults follow the teams that are added.
    if (teams.length === 0) return;
    const field = fieldFrom(teams, format.regions);
    this.#choices = {
      field: {
        ...field,
        regionOrder: format.regionOrder && regionIndexes(field, format.regionOrder),
      },
      terms: { [sport.id]: { rules, policy } },
      options: { [format.kind]: format },
      stationCount,
      draws: { [format.kind]: draw },
      apart,
      schedule: schedule && draftScheduleOf(schedule, teams),
    };
  }

  readonly #field = $derived(this.#choices.field);
  readonly #terms = $derived(this.#choices.terms);
  readonly #options = $derived(this.#choices.options);
  readonly #draw = $derived(this.#choices.draws?.[this.kind]);
  readonly #apart = $derived(this.#choices.apart);
  readonly schedule = $derived(this.#choices.schedule);

  /** A game that is edited meanwhile is followed, unless the form began with it. */
  readonly sport: Sport = $derived.by(() =>
    sports.get(this.sportId === this.#firstSport ? this.sportId : sports.latestId(this.sportId)),
  );
  readonly #resolve = $derived(resolverOf(library.teams));
  readonly field: DraftField = $derived({
    ...this.#field,
    entries: this.#field.entries.map((entry) => teamIn(this.sport, this.#resolve(entry), sports)),
  });
  readonly terms: RulesAndPolicy = $derived.by(() => {
    const { sport } = this;
    const { rules, policy } = this.#terms[sport.id] ?? {};
    return {
      rules: rules ?? sport.rules.forTournaments ?? sport.rules.defaults,
      policy: policy ?? suggestedPolicy(sport, this.field.entries),
    };
  });
  readonly canDraw: boolean = $derived(
    this.sport.canDraw({ ...this.sport.rules.defaults, ...this.terms.rules }),
  );
  readonly format: Format = $derived(
    defaultFormat(this.kind, this.field.entries.length, {
      ...this.#options[this.kind],
      ...(!this.canDraw && { points: undefined }),
      ...(this.schedule && { legs: 1 }),
      regions: this.kind === 'knockout' ? this.field.regions : [],
      regionOrder: this.kind === 'knockout' ? regionOrderIn(this.field) : [],
    }),
  );
  readonly applicants = $derived.by(() => {
    if (this.kind === 'knockout') return applicantsIn(this.field);
    return hasGroups(this) ? applicantsInGroups(this.field) : this.field.entries.map(teamOf);
  });
  /** Null unless there is a schedule, and a format that can use it. */
  readonly followed = $derived(
    this.schedule && hasGroups(this) ? followed(this.schedule, this.field.entries) : null,
  );

  /** Without the name, so that typing it does not check and lay out every team again. */
  readonly #unnamed: Setup = $derived({
    name: 'Preview',
    sport: this.sport,
    ...this.terms,
    format: this.format,
    teams: this.applicants,
    seeding: 'list',
    ...(this.followed
      ? { schedule: this.followed.fixtures }
      : { draw: this.#draw, apart: this.#apart }),
  });
  readonly verdict = $derived(checkSetup(this.#unnamed));
  readonly #made = $derived(createTournament(this.#unnamed, PREVIEW));
  readonly preview = $derived(this.#made.ok ? this.#made.value : null);
  readonly #scored = $derived(
    this.preview && this.followed?.fixtures.some(({ score }) => score)
      ? createWithResults(this.#unnamed, PREVIEW)
      : null,
  );
  /** The preview, with the results that its schedule brings. */
  readonly played = $derived(this.#scored?.ok ? this.#scored.value.tournament : this.preview);
  /** A score may stop being possible when the game, its rules or the handicaps are changed. */
  readonly scoreFault = $derived(this.#scored?.ok === false ? this.#scored.reason : undefined);
  /** A set-up with no other fault is refused only for wishes that no draw meets. */
  readonly apartFault = $derived(
    this.#made.ok || this.verdict.faults.length > 0 ? undefined : this.#made.reason,
  );
  /** The sets of teams to keep apart, without any team that has since been removed. */
  readonly apart = $derived.by(() => {
    const isEntered = (id: string): boolean => this.field.entries.some((entry) => entry.id === id);
    const sets = (this.#apart ?? []).map((set) => set.filter(isEntered));
    return sets.filter((set) => set.length > 1);
  });
  /** The teams of a league, each with the group that it is in, whether named or dealt. */
  readonly grouped = $derived(withGroupsFixed(this.field.entries, this.preview));

  get setup(): Setup {
    return { ...this.#unnamed, name: this.name, stationCount: this.stationCount };
  }

  get draw(): Setup['draw'] {
    return this.#draw;
  }

  set draw(draw: Setup['draw']) {
    this.#choose({ draws: { ...this.#choices.draws, [this.kind]: draw } });
  }

  get stationCount(): number {
    return this.#choices.stationCount ?? 0;
  }

  set stationCount(stationCount: number) {
    this.#choose({ stationCount });
  }

  get changedTeams(): Team[] {
    return teamsToStore(this.field.entries, library.teams).map((team) =>
      teamFollowing(team, sports),
    );
  }

  faultIn(field: SetupRemark['field']): string | undefined {
    return this.verdict.faults.find((remark) => remark.field === field)?.reason;
  }

  warningIn(field: SetupRemark['field']): string | undefined {
    return this.verdict.warnings.find((remark) => remark.field === field)?.reason;
  }

  /** Gives the reason, and changes nothing, if it would leave a sound set-up with no draw. */
  setApart(apart: Setup['apart']): string | null {
    const made = createTournament({ ...this.#unnamed, apart }, PREVIEW);
    if (!made.ok && this.preview) return made.reason;
    this.#choose({ apart });
    return null;
  }

  setField(part: Partial<DraftField>): void {
    this.#choose({ field: { ...this.#field, ...part } });
  }

  /** A schedule may bring teams, and is undone together with them. */
  setSchedule(schedule: DraftSchedule | undefined, field = this.#field): void {
    this.#choose({ schedule, field });
  }

  setTerms(part: Partial<RulesAndPolicy>): void {
    this.#choose({ terms: this.#termsWith(part) });
  }

  setRating(id: string, rating: Rating | undefined): void {
    const entries = this.field.entries.map((entry) =>
      entry.id === id ? rerated(entry, this.sport.id, rating) : entry,
    );
    // The policy is fixed too, or clearing the last rating would take the grid away.
    const terms = this.#termsWith({ policy: this.terms.policy });
    const part = { field: { ...this.#field, entries }, terms };
    // The digits of one rating are undone together.
    if (this.#rerating === id) this.#choices = { ...this.#choices, ...part };
    else this.#choose(part);
    this.#rerating = id;
  }

  setOptions(part: Partial<Format>): void {
    // Neutral ground is meant for the play-offs too, unless they are then set apart.
    const implied = part.home === 'neutral' && { playoffHome: part.home };
    const options = { ...this.#options[this.kind], ...implied, ...part };
    this.#choose({ options: { ...this.#options, [this.kind]: options } });
  }

  undo(): void {
    this.#moveInHistory(this.#past, this.#future);
  }

  redo(): void {
    this.#moveInHistory(this.#future, this.#past);
  }

  #termsWith(part: Partial<RulesAndPolicy>): DraftChoices['terms'] {
    return { ...this.#terms, [this.sport.id]: { ...this.#terms[this.sport.id], ...part } };
  }

  #choose(part: Partial<DraftChoices>): void {
    this.#rerating = null;
    this.#past = [...this.#past.slice(1 - UNDO_DEPTH), this.#choices];
    this.#future = [];
    this.#choices = { ...this.#choices, ...part };
  }

  #moveInHistory(from: DraftChoices[], to: DraftChoices[]): void {
    const choices = from.pop();
    if (!choices) return;
    this.#rerating = null;
    to.push(this.#choices);
    this.#choices = choices;
  }
}
