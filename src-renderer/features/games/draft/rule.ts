import type { RulePath } from '../../../../src-shared/sports/definition/game-definition';

/** What holds the whole game, and takes changes to it. */
export interface RuleOwner {
  /** The keyboard moves to the rule at `focus`, or to the nearest one if there is none. */
  set(path: RulePath, value: unknown, focus?: RulePath): void;
}

/** One part of a game as the form sees it: its value, where it is, and the way to change it. */
export class Rule<T> {
  constructor(
    readonly value: T,
    readonly path: RulePath,
    private readonly owner: RuleOwner,
  ) {}

  at<K extends keyof T & (string | number)>(key: K): Rule<T[K]> {
    return new Rule(this.value[key], [...this.path, key], this.owner);
  }

  /** The same rule with a narrower type, or with the value that stands in for a missing one. */
  as<Narrow>(value: Narrow): Rule<Narrow> {
    return new Rule(value, this.path, this.owner);
  }

  items<Item>(this: Rule<readonly Item[] | undefined>): Rule<Item>[] {
    return (this.value ?? []).map(
      (item, index) => new Rule(item, [...this.path, index], this.owner),
    );
  }

  set(value: T): void {
    this.owner.set(this.path, value);
  }

  /** Sets something that adds or removes fields, and moves the keyboard to a part `within` it. */
  reshape(value: T, ...within: RulePath): void {
    this.owner.set(this.path, value, [...this.path, ...within]);
  }

  append<Item>(this: Rule<readonly Item[] | undefined>, item: Item): void {
    const list = this.value ?? [];
    this.reshape([...list, item], list.length);
  }

  remove(): void {
    this.owner.set(this.path, undefined, this.path);
  }
}

/** A copy with one value replaced. `undefined` takes it out, of a list or of an object. */
export function withValue<T>(whole: T, [key, ...rest]: RulePath, value: unknown): T {
  if (key === undefined) return value as T;
  if (typeof key === 'number') {
    const list = (whole ?? []) as readonly unknown[];
    const item = withValue(list[key], rest, value);
    return list.toSpliced(key, 1, ...(item === undefined ? [] : [item])) as T;
  }
  const fields = (whole ?? {}) as Readonly<Record<string, unknown>>;
  const changed = Object.entries({ ...fields, [key]: withValue(fields[key], rest, value) });
  return Object.fromEntries(changed.filter(([, field]) => field !== undefined)) as T;
}

export function isWithin(path: RulePath, outer: RulePath): boolean {
  return outer.every((key, depth) => path[depth] === key);
}

/** The part of the form that a note on this rule is shown under: a row, a roll, a counter… */
export function holderOf(path: RulePath): string {
  const [top, , , list] = path;
  if (top === 'rolls' && list === 'rows' && path.length > 4) return path.slice(0, 5).join('.');
  return path.slice(0, typeof path[1] === 'number' ? 2 : 1).join('.');
}
