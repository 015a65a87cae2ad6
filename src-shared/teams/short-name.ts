import { LIMITS } from '../base/limits';

/** Short names to avoid. An innocent name can begin with these letters, and children play. */
const RUDE =
  /^(NIG|FAG|ASS|CUM|FUC|FUK|SEX|TIT|COC|DIC|KKK|JAP|WTF|ANAL|ANUS|ARSE|COON|CRAP|CUNT|HOMO|NAZI|NEGR|PAKI|PISS|PORN|RAPE|SHIT|SLUT|SPIC|TWAT|WANK)/;
const WIDE = /[\p{Script=Han}\p{Script=Hangul}\p{Script=Hiragana}\p{Script=Katakana}]/u;

/** Last words that many names share, and so say little. */
const COMMON_ENDING =
  /^(STATE|ST|TECH|UNIVERSITY|UNIV|COLLEGE|ACADEMY|SCHOOL|HIGH|UNITED|UTD|CITY|TOWN|COUNTY|CLUB|TEAM)$/;

/** A word in capitals, as its characters. */
type NameWord = readonly string[];

function wordsOf(name: string): NameWord[] {
  const words = name.toUpperCase().match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [name];
  return words.map((word) => [...word]);
}

/** "Night Owls" is OWL, "Montana State" MOST, "Team 12" T12, and "North Shore Night Owls" NSNO. */
export function shortNameOf(name: string): string {
  const words = wordsOf(name);
  const ending = words.length === 2 ? endingOf(words) : null;
  return ending ? tidied(withEnding(words[0] ?? [], ending)) : byLastWord(words);
}

function byLastWord(words: readonly NameWord[]): string {
  const last = words.at(-1) ?? [];
  const initials = words.slice(0, -1).flatMap((word) => word.slice(0, 1));
  if (last.length < 3 || /^\d+$/.test(last.join(''))) return tidied(withEnding(initials, last));
  return tidied(words.length > 2 ? [...initials, ...last.slice(0, 1)] : last.slice(0, 3));
}

/** What a common last word is cut to: ST for "State", and otherwise its initial. */
function endingOf(words: readonly NameWord[]): NameWord | null {
  const last = words.at(-1) ?? [];
  if (words.length < 2 || !COMMON_ENDING.test(last.join(''))) return null;
  return last.slice(0, last[1] === 'T' && last[0] === 'S' ? 2 : 1);
}

function withEnding(letters: NameWord, ending: NameWord): NameWord {
  return [...letters.slice(0, Math.max(0, LIMITS.shortNameLength - ending.length)), ...ending];
}

function tidied(letters: NameWord): string {
  const narrow = !WIDE.test(letters.join('')) && !RUDE.test(letters.join(''));
  return letters.slice(0, narrow ? LIMITS.shortNameLength : 2).join('');
}

/** Other short names for a name, the most natural first. */
function alternativesOf(name: string): string[] {
  const words = wordsOf(name);
  const [first = [], last = []] = [words[0], words.at(-1)];
  const [initial, stem] = [first.slice(0, 1), first.slice(0, 2)];
  const consonants = [...initial, ...first.slice(1).filter((letter) => !/[AEIOU]/.test(letter))];
  const ending = endingOf(words);
  const forms = [
    ...(ending && words.length === 2
      ? [
          withEnding(first, ending),
          withEnding(consonants, ending),
          withEnding(first, ending.slice(0, 1)),
        ]
      : []),
    ...(words.length > 1 && !ending
      ? [first.slice(0, 3), [...initial, ...last], [...stem, ...last]]
      : []),
    ...(words.length > 2 ? [[...stem, ...words.slice(1).flatMap((word) => word.slice(0, 1))]] : []),
    first,
    consonants,
    ...words
      .flat()
      .slice(3, 16)
      .map((letter) => [...stem, letter]),
  ];
  return forms
    .map((letters) => letters.slice(0, LIMITS.shortNameLength).join(''))
    .filter((short) => [...short].length > 1 && !RUDE.test(short));
}

/** Whether a short name was made from the name. Stored teams may have one from the last word alone. */
function isAutomatic({ name, short }: NamedTeam): boolean {
  return short === shortNameOf(name) || short === byLastWord(wordsOf(name));
}

interface NamedTeam {
  readonly name: string;
  readonly short: string;
}

/**
 * The teams of one field or match, with a new short name for each whose automatic one is shared:
 * Michigan State and Mississippi State are MCST and MSST. One that a person chose is kept.
 */
export function withDistinctShortNames<T extends NamedTeam>(teams: readonly T[]): T[] {
  const uses = countsOf(teams.map(({ short }) => short.toUpperCase()));
  const taken = new Set(uses.keys());
  const made = new Map<T, string>();
  const give = (team: T, short: string): void => {
    made.set(team, short);
    taken.add(short);
  };
  let waiting = teams
    .filter((team) => uses.get(team.short.toUpperCase()) !== 1 && isAutomatic(team))
    .map((team) => ({ team, forms: alternativesOf(team.name) }));
  // A form that two teams want would tell neither apart, so both go on to their next.
  for (let turn = 0; waiting.some(({ forms }) => turn < forms.length); turn++) {
    const wanted = countsOf(waiting.flatMap(({ forms }) => forms[turn] ?? []));
    for (const { team, forms } of waiting) {
      const form = forms[turn];
      if (form && wanted.get(form) === 1 && !taken.has(form)) give(team, form);
    }
    waiting = waiting.filter(({ team }) => !made.has(team));
  }
  const tried = new Map<string, number>();
  for (const { team } of waiting) give(team, numberedFrom(team.short.toUpperCase(), taken, tried));
  return teams.map((team) => {
    const short = made.get(team);
    return short ? { ...team, short } : team;
  });
}

/**
 * A short name with the lowest ending that is free: OWL1 to OWL9, and then OW10.
 * `tried` keeps how far each such run has been searched, which many stems can share.
 */
function numberedFrom(stem: string, taken: Set<string>, tried: Map<string, number>): string {
  for (let digits = 1; ; digits++) {
    const start = [...stem].slice(0, Math.max(0, LIMITS.shortNameLength - digits)).join('');
    const run = `${digits} ${start}`;
    let number = tried.get(run) ?? 10 ** (digits - 1);
    while (number < 10 ** digits && taken.has(start + number)) number++;
    tried.set(run, number);
    if (number < 10 ** digits) return start + number;
  }
}

function countsOf(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}
