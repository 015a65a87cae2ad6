import { completeSettings, type Settings } from '../../../src-shared/sports/core/settings';
import type { Sport } from '../../../src-shared/sports/core/sport';

export interface RulesProps {
  sport: Sport;
  value: Settings;
  onchange: (rules: Settings) => void;
}

/** Rules as they are being edited. Those that cannot work stay on screen, but are not passed on. */
export class RulesDraft {
  readonly #props: () => RulesProps;
  rules: Settings = $derived.by(() => this.#props().value);
  /** Why `rules` were refused, or null. */
  readonly fault = $derived.by(() => {
    const checked = completeSettings(this.#props().sport.rules, this.rules);
    return checked.ok ? null : checked.reason;
  });

  constructor(props: () => RulesProps) {
    this.#props = props;
  }

  readonly change = (rules: Settings): void => {
    this.rules = rules;
    if (!this.fault) this.#props().onchange(rules);
  };
}
