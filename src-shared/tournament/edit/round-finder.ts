import { at } from '../../base/arrays';
import { nameKey, tidyName } from '../../base/name';
import type { Amendment } from '../setup/amendment';
import type { EntrantKey } from '../setup/entrant';
import { NO_DATE, type ListedFixture, type RoundTitle } from '../setup/schedule';
import type { TournamentState } from '../play/state';
import { goesByDate } from '../view/listed-schedule';

/** A round of a league, there already or about to be added. */
export interface RoundSlot {
  /** The `nameKey`s that it goes by. */
  readonly names: readonly string[];
  /** The day that it is, or else the earliest date of its fixtures. */
  readonly date?: string;
  readonly isOver: boolean;
  readonly busy: Set<EntrantKey>;
}

/** Finds the rounds for fixtures that join a league or move in it, and adds any that are missing. */
export class RoundFinder {
  /** What adds the new rounds that have a name or a date. Any others are added by being used. */
  readonly amendments: Amendment[] = [];
  readonly byDate: boolean;
  /** By number, from 1. */
  readonly #slots: RoundSlot[] = [];
  /** 1 if the league begins with a round 0. */
  readonly #shift: number;

  constructor(state: TournamentState) {
    const { plan } = state;
    const { rounds } = at(plan.stages, 0);
    this.byDate = goesByDate(plan);
    this.#shift = rounds.some(({ number, usualName }) => usualName.endsWith(` ${number - 1}`))
      ? 1
      : 0;
    for (const { number, name, usualName, date, fixtures } of rounds) {
      // A round that has no fixture is not one to fill unasked.
      while (this.#slots.length < number - 1) this.#slots.push({ ...slotOf({}), isOver: true });
      this.#slots.push({
        names: [name, usualName].map(nameKey),
        date: date ?? plan.dates.get(at(fixtures, 0)),
        isOver: fixtures.every((fixture) => state.isOver(fixture)),
        busy: new Set(fixtures.flatMap((fixture) => state.occupantsOf(fixture))),
      });
    }
  }

  get count(): number {
    return this.#slots.length;
  }

  /** Ask once every round has been found, since a new day renumbers those after it. */
  numberOf(slot: RoundSlot): number {
    return this.#slots.indexOf(slot) + 1;
  }

  /** By a round's own number. */
  numbered(number: number, name = ''): RoundSlot {
    while (this.count < number - 1) this.#slots.push(slotOf({}));
    if (number > this.count && name !== '') this.#add({ name });
    if (number > this.count) this.#slots.push(slotOf({}));
    return at(this.#slots, number - 1);
  }

  /** In a league whose rounds are days. */
  onDay(date: string | undefined): RoundSlot {
    if (date === undefined) return this.#named(NO_DATE) ?? this.#add({ name: NO_DATE });
    const before = this.#slots.findLastIndex(
      (slot) => slot.date !== undefined && slot.date <= date,
    );
    const found = this.#slots[before];
    return found?.date === date ? found : this.#add({ date }, before + 1);
  }

  /** By its round, or else by its date, or else the first still open in which both teams are free. */
  forListed(listed: ListedFixture, teams: readonly EntrantKey[]): RoundSlot {
    const slot = this.byDate ? this.onDay(listed.date) : this.#among(listed, teams);
    for (const team of teams) slot.busy.add(team);
    return slot;
  }

  #among({ round, roundName = '', date }: ListedFixture, teams: readonly EntrantKey[]): RoundSlot {
    const name = tidyName(roundName);
    const named = this.#named(name);
    if (named) return named;
    if (round !== undefined) return this.numbered(Math.max(round + this.#shift, 1), name);
    if (name !== '') return this.#add({ name });
    const dated = this.#slots.filter((slot) => date && slot.date);
    return (
      dated.findLast((slot) => String(slot.date) <= String(date)) ??
      dated[0] ??
      this.#slots.find(({ isOver, busy }) => !isOver && !teams.some((team) => busy.has(team))) ??
      this.numbered(this.count + 1)
    );
  }

  #named(name: string): RoundSlot | undefined {
    const key = nameKey(name);
    return key === '' ? undefined : this.#slots.find(({ names }) => names.includes(key));
  }

  #add(title: RoundTitle, after = this.count): RoundSlot {
    const slot = slotOf(title);
    this.#slots.splice(after, 0, slot);
    this.amendments.push({ kind: 'round', after, ...title });
    return slot;
  }
}

function slotOf({ name, date }: RoundTitle): RoundSlot {
  return { names: name ? [nameKey(name)] : [], date, isOver: false, busy: new Set() };
}
