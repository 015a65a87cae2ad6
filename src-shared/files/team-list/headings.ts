import type { SportCatalogue } from '../../sports/core/catalogue';
import type { SettingField } from '../../sports/core/settings';
import type { Sport } from '../../sports/core/sport';
import { headingKey } from '../table/column-ref';
import type { ListColumn, ListSports, TeamProperty } from './columns';

type HeadingKind = TeamProperty | 'rating';

/** The headings that people use for each column, the likeliest to be meant first. */
const PLAIN_HEADINGS: Readonly<Record<HeadingKind, string>> = {
  name: `name, names, team name, player name, full name, player, players, team, teams, entrant,
    entrants, participant, participants, participant name, competitor, competitors, display name,
    school, college, club, club name, side, squad, student, students, student name, pupil, nom,
    nombre, nome, naam, equipe, equipo, mannschaft, squadra, joueur, jugador, spieler`,
  given: 'first name, given name, forename',
  family: 'last name, family name, surname',
  seed: 'seed, seeds, seeding, seed no, seed number, rank, ranking, #',
  region: 'region, regions, regional, section',
  group: 'group, groups',
  rating: 'rating, ratings',
  colour: 'colour, color, colours, colors, team colour, team color, primary color, hex, kit',
  short: 'short, short name, abbreviation, abbrev, abbr, initials, code',
  style: 'style, playing style, play style, computer style, tennis style',
};

/** Headings that can also mean something else: "Last" may be a year, and "Tm" a team's points. */
const RARE_HEADINGS: Readonly<Partial<Record<HeadingKind, string>>> = {
  name: 'tm, nm, franchise, athlete, university, institution',
  given: 'first, given, name first, fname',
  family: 'last, family, name last, lname',
  seed: 'sd, seed num, seed line, seed value, rk, rnk',
  region: 'region name, reg, rgn',
  group: `group name, group letter, grp, pool, groupe, grupo, gruppe, conference, conferences,
    conference name, conf, division, divisions, division name, div`,
  rating: `elo, elo rating, power rating, rtg, stars, star rating, strength, power, adj em,
    net rtg, net rating, srs, spi, bpi, fpi`,
};

const OWNER_PREFIX = /^(team|tm|player|school|club|entrant|participant|competitor|athlete)/;
const EVENT_PREFIX = /^(ncaa|tourney|tournament|bracket)+(?=seed|region|group)/;
const RANKING = /rank|rn?k$|#/;

const LOOSE_SEED = /\bseed$|^(world|overall|national|current|official|atp|wta|fifa) rank(ing)?$/;
const LOOSE_RATING = /\b(rating|\w?elo|net rtg)$/;
/** Words that make a seed or rating another's, another time's, or only a part of one. */
const NOT_ITS_OWN =
  /\b(prev\w*|prior|last|old|opp\w*|conf\w*|best|worst|peak|avg|average|min|max|off\w*|def\w*|sched\w*|random|home|away|winner|loser|[wlod])\b/;

const LOOKALIKES: readonly (readonly [HeadingKind, RegExp])[] = [
  ['seed', /seed|rank(ing)?s?\b|\brn?k\b/],
  [
    'rating',
    /rating|rtg\b|\b(\w?elo|adj ?em|power|strength|stars|srs|[rbsf]pi|ken ?pom|sagarin)\b/,
  ],
  ['region', /region|\b(section|quadrant)\b/],
  ['group', /\b(group|pool)\b/],
];

/** What a heading means. Of two headings that mean the same, the lower `rank` is taken. */
export interface HeadingMeaning {
  readonly column: ListColumn;
  readonly rank: number;
  /**
   * A `plain` heading is believed. Any other is believed only if the values under it suit, and
   * the person is told of a `loose` one.
   */
  readonly trust: 'plain' | 'rare' | 'loose';
}

const TRUST_RANKS = { plain: 0, rare: 1000, loose: 2000 };
const RANKING_RANK = 5000;

/** "HardEloRank" and "hard_elo_rank" are "hard elo rank". */
function headingWords(heading: string): string {
  return heading
    .slice(0, 80)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})|(?<=\p{L})(?=\d)/gu, ' ')
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

function meaningOf(
  column: ListColumn,
  key: string,
  trust: HeadingMeaning['trust'],
  place: number,
): HeadingMeaning {
  // Any seed comes before any ranking.
  const ranking = column.kind === 'seed' && RANKING.test(key);
  return { column, trust, rank: (ranking ? RANKING_RANK : 0) + TRUST_RANKS[trust] + place };
}

function columnOf(kind: HeadingKind, key: string, sport: Sport): ListColumn {
  if (kind !== 'rating') return { kind };
  return /^star|star(s|rating)$/.test(key) ? { kind, sport, stars: true } : { kind, sport };
}

const tables = new WeakMap<ListSports, ReadonlyMap<string, HeadingMeaning>>();

/** Every heading that is known outright, by its key. The first meaning given to a key stands. */
function tableFor(sports: ListSports): ReadonlyMap<string, HeadingMeaning> {
  const known = tables.get(sports);
  if (known) return known;
  const { chosen, catalogue } = sports;
  const table = new Map<string, HeadingMeaning>();
  const add = (key: string, ...[column, trust, place]: AddedHeading): void => {
    if (!table.has(key)) table.set(key, meaningOf(column, key, trust, place));
  };
  const addAll = (all: typeof RARE_HEADINGS, trust: 'plain' | 'rare', first: number): void => {
    for (const [kind, headings] of Object.entries(all) as [HeadingKind, string][]) {
      for (const [place, key] of headings.split(',').map(headingKey).entries())
        add(key, columnOf(kind, key, chosen), trust, first + place);
    }
  };
  addAll(PLAIN_HEADINGS, 'plain', 1);
  for (const sport of catalogue.all) {
    for (const name of namesOf(sport)) {
      for (const key of ['rating', 'elo', 'stars']) {
        add(name + key, columnOf('rating', key, sport), 'plain', 0);
        add(key + name, columnOf('rating', key, sport), 'plain', 0);
      }
      for (const [key, field] of fieldsByKey(sport))
        add(name + key, { kind: 'handicap', sport, field }, 'plain', 0);
    }
  }
  for (const sport of [chosen, ...catalogue.all]) {
    for (const [key, field] of fieldsByKey(sport)) {
      if (!isStatistic(field) && (sport === chosen || onlySportWith(key, catalogue)))
        add(key, { kind: 'handicap', sport, field }, 'plain', 1);
    }
  }
  addAll(RARE_HEADINGS, 'rare', 100);
  tables.set(sports, table);
  return table;
}

type AddedHeading = [column: ListColumn, trust: HeadingMeaning['trust'], place: number];

const fieldKeys = new WeakMap<Sport, ReadonlyMap<string, SettingField>>();

/** A sport's handicap settings under each of their names, in the singular and the plural. */
function fieldsByKey(sport: Sport): ReadonlyMap<string, SettingField> {
  const keys =
    fieldKeys.get(sport) ??
    new Map(
      sport.handicap.fields
        .toReversed()
        .flatMap((field) =>
          [field.key, field.label, ...(field.kind === 'faces' ? ['faces'] : [])]
            .map((name) => headingKey(name).replace(/s$/, ''))
            .flatMap((key) => [[key, field] as const, [`${key}s`, field] as const]),
        ),
    );
  fieldKeys.set(sport, keys);
  return keys;
}

/** Walks and turnovers are also in tables of real statistics, so their headings need the sport. */
function isStatistic(field: SettingField): boolean {
  return field.fine === true && !field.label.includes(' ');
}

function onlySportWith(key: string, catalogue: SportCatalogue): boolean {
  return catalogue.all.filter((sport) => fieldsByKey(sport).has(key)).length === 1;
}

/**
 * The heading of a rating or handicap may name its sport: "tennis start". Without one it belongs
 * to the chosen sport, or else to the only sport that has such a setting.
 */
export function parseHeading(heading: string, sports: ListSports): HeadingMeaning | null {
  if (!/[\p{L}#]/u.test(heading.slice(0, 80))) return null;
  const table = tableFor(sports);
  const key = headingKey(heading);
  const noted = table.get(headingKey(heading.slice(0, 80).replace(/[([]/, ' ')));
  const exact = noted?.column.kind === 'rating' ? noted : table.get(key);
  if (exact) return exact;

  const bare = table.get(key.replace(OWNER_PREFIX, '')) ?? table.get(key.replace(EVENT_PREFIX, ''));
  if (bare && bare.column.kind !== 'handicap')
    return meaningOf(bare.column, key, 'rare', bare.rank % TRUST_RANKS.rare);

  const words = headingWords(heading);
  const kind = LOOSE_SEED.test(words) ? 'seed' : LOOSE_RATING.test(words) ? 'rating' : null;
  if (!kind || NOT_ITS_OWN.test(words.replace('official', ''))) return null;
  return meaningOf(columnOf(kind, key, sports.chosen), key, 'loose', 0);
}

/** The seed, rating, region or group that a heading calls to mind, though it may not be one. */
export function resemblanceOf(heading: string, sport: Sport): ListColumn | null {
  const words = headingWords(heading);
  const kind = LOOKALIKES.find(([, form]) => form.test(words))?.[0];
  return kind ? columnOf(kind, '', sport) : null;
}

/** Whether a column could serve as the seed, region or group, although it is seldom meant as one. */
export function mayDivide(heading: string): boolean {
  return /\b(conf|conference|div|division|lg|league|zone|pos|position|place|line)\b/.test(
    headingWords(heading),
  );
}

/** The heading that `parseHeading` reads back, whichever sport is chosen. */
export function makeHeading(sport: Sport, field: SettingField, catalogue: SportCatalogue): string {
  const plain =
    !catalogue.own.includes(sport) &&
    !isStatistic(field) &&
    onlySportWith(headingKey(field.key), catalogue);
  return plain ? field.key : `${nameInHeadings(sport, catalogue)} ${field.key}`;
}

/**
 * The id of a game of one's own changes with its rules, so it goes by its name, as long as that is
 * short and tells it from every other sport.
 */
export function nameInHeadings(sport: Sport, catalogue: SportCatalogue): string {
  if (!catalogue.own.includes(sport)) return sport.id;
  const key = headingKey(sport.name);
  const namesakes = catalogue.all.filter((each) => namesOf(each).includes(key));
  const plain = /^[^()[\]]{1,40}$/u.test(sport.name) && namesakes.length === 1;
  return plain ? sport.name : sport.id;
}

function namesOf({ id, name, shortName }: Sport): string[] {
  return [id, name, shortName].map(headingKey).filter(Boolean);
}
