import { counted } from '../../base/words';
import type { Settings } from '../core/settings';
import type { Rulebook } from '../core/sport';
import { lengthsIn } from '../definition/amounts';
import type { GameDefinition } from '../definition/game-definition';
import { matchLength } from './match-length';

/** What a match of a game can be set up with: its length, if it offers more than one. */
export function rulebookOf(game: GameDefinition): Rulebook<Settings> {
  const offered = lengthsIn(game);
  if (!offered) return { fields: [], defaults: {}, describe: () => '', lengths: [] };
  const { key, name, hint, usual, choices } = offered;
  const values = [usual, ...choices];
  const many = name.toLowerCase();
  const labelOf = (value: number): string => counted(value, many.replace(/s$/, ''), many);
  const options = values.map((value) => ({ value, label: String(value) }));
  return {
    fields: [{ kind: 'choice', key, label: name, hint, options }],
    defaults: { [key]: usual },
    describe: (rules) => labelOf(Number(rules[key] ?? usual)),
    lengths: values.map((value) => ({
      id: `${key}-${value}`,
      label: labelOf(value),
      rules: { [key]: value },
      // Worked out when shown, because solving a turn would slow start-up.
      get hint() {
        const { minutes } = matchLength(game, { [key]: value });
        return `About ${counted(Math.max(1, Math.round(minutes)), 'minute')}`;
      },
    })),
  };
}
