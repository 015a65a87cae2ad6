import { defaultFormat, hasTables, type Format, type RoundSetting } from '../setup/format';
import type { Round } from './plan';

/** What a format says of one round. Its name is empty while it has the usual one. */
export function roundSettingOf(format: Format, round: Round): Required<RoundSetting> {
  const { name = '', neutral = isUsuallyNeutral(format, round) } =
    format.roundSettings?.[round.settingsKey] ?? {};
  return { name, neutral };
}

/** Renames a round, or says whether it is neutral. An empty name brings back the usual one. */
export function withRoundSetting(format: Format, round: Round, change: RoundSetting): Format {
  const { name, neutral } = { ...roundSettingOf(format, round), ...change };
  // A round that agrees with its stage follows any later change of the stage's home rule.
  const setting = neutral === isUsuallyNeutral(format, round) ? { name } : { name, neutral };
  return { ...format, roundSettings: { ...format.roundSettings, [round.settingsKey]: setting } };
}

export function isAllNeutral(format: Format, rounds: readonly Round[]): boolean {
  return rounds.every((round) => roundSettingOf(format, round).neutral);
}

/**
 * Makes every round neutral, or none. Home is then chosen as in `earlier`, unless that was neutral
 * too, and otherwise as is usual for the format.
 */
export function withAllNeutral(format: Format, neutral: boolean, earlier: Format): Format {
  const ruleFor = (option: 'home' | 'playoffHome'): Format['home'] => {
    if (neutral) return 'neutral';
    return (earlier[option] === 'neutral' ? defaultFormat(format.kind, 0) : earlier)[option];
  };
  const names = Object.entries(format.roundSettings ?? {}).map(([key, { name }]) => [
    key,
    { name },
  ]);
  const [home, playoffHome] = [ruleFor('home'), ruleFor('playoffHome')];
  return { ...format, home, playoffHome, roundSettings: Object.fromEntries(names) };
}

function isUsuallyNeutral(format: Format, { inBracket }: Round): boolean {
  return (inBracket && hasTables(format) ? format.playoffHome : format.home) === 'neutral';
}
