import { inProse } from '../../../src-shared/base/words';
import type { SportCatalogue } from '../../../src-shared/sports/core/catalogue';
import type { Sport } from '../../../src-shared/sports/core/sport';
import type { Option } from '../../ui/option';

/** With more games of one's own than this, they go in a list and not beside the built-in sports. */
const MOST_OWN_IN_VIEW = 3;

export interface SportOptions {
  readonly inView: readonly Option<string>[];
  readonly inList: readonly Option<string>[];
}

/** The options for some sports, which may include rules that are no longer on offer. */
export function sportOptions(sports: SportCatalogue, among: readonly Sport[]): SportOptions {
  const offered = new Set(sports.all.map(({ id }) => id));
  const own = new Set(sports.own.map(({ id }) => id));
  const isBuiltIn = ({ id }: Sport): boolean => offered.has(id) && !own.has(id);
  const optionFor = ({ id, shortName }: Sport): Option<string> => {
    const note = own.has(sports.latestId(id)) ? ' (earlier rules)' : ' (deleted)';
    return { value: id, label: inProse(shortName) + (offered.has(id) ? '' : note) };
  };
  const others = among.filter((sport) => !isBuiltIn(sport));
  return others.length > MOST_OWN_IN_VIEW
    ? { inView: among.filter(isBuiltIn).map(optionFor), inList: others.map(optionFor) }
    : { inView: among.map(optionFor), inList: [] };
}
