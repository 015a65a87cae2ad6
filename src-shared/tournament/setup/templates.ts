import { at } from '../../base/arrays';
import { nameKey } from '../../base/name';
import { fairPolicy, ratedPolicy } from '../../handicap/policy';
import type { SportCatalogue } from '../../sports/core/catalogue';
import type { Sport } from '../../sports/core/sport';
import { shortNameOf } from '../../teams/short-name';
import { colourAt, newTeam, withRating, type Team } from '../../teams/team';
import type { Applicant } from './entrant';
import { defaultFormat } from './format';
import { defaultSetup, type Setup } from './setup';

/** A tournament that starts in one click. Its teams are invented, and are not in the library. */
export interface Template {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  setup(sports: SportCatalogue): Setup;
}

const words = (text: string): string[] => text.trim().split(/,\s*/);

const TOWNS = words(`
  Alder Bay, Brindle, Cinder Peak, Dunmarrow, Elmstow, Foxhollow, Gullwick, Harrowmere, Ivy Ford,
  Juniper, Kettle Rock, Larkmoor, Millrace, Nettlefield, Oxbow, Pinewhistle, Quillon, Rookery,
  Saltmarsh, Thistledown, Umber, Vesper, Wrenfield, Yarrow, Zephyr, Amberly, Bramble, Copperton,
  Driftwood, Ember Lake, Fernhill, Glimmer, Hazelmoor, Inkwell, Jackdaw, Knotwood, Lantern,
  Mossbank, Nutmeg, Orchard, Pebbleton, Quarry Hill, Redcap, Sorrel, Tinderbox, Upwater, Velvet,
  Whistler Gap, Yew Cross, Zinnia, Anvil, Birchmoor, Cloverdell, Dewpond, Eastwind, Flintlock,
  Gorse, Heronsgate, Icefall, Jasperton, Kiln Creek, Loamshire, Marigold, Northlight, Oatfield,
  Plumtree, Quince, Rushlight`);

const MASCOTS = words(`
  Owls, Bears, Comets, Foxes, Otters, Hornets, Herons, Bison, Lynx, Ravens, Badgers, Pilots,
  Moose, Marlins, Geckos, Storm, Rams, Falcons, Beavers, Cobras, Dragons, Elks, Ferrets, Giants,
  Hawks, Ibex, Jaguars, Kestrels, Llamas, Mammoths, Newts, Orcas, Pumas, Quails, Rockets, Stags,
  Tigers, Unicorns, Vipers, Wolves, Yaks, Zebras, Archers, Bobcats, Cranes, Dolphins, Eagles,
  Fireflies, Griffins, Hares, Iguanas, Jays, Knights, Lions, Miners, Narwhals, Ospreys, Penguins,
  Rhinos, Sharks, Toucans, Voyagers, Walruses, Weasels, Wrens, Turtles, Puffins, Pelicans`);

const FIRST_NAMES = words(`
  Ada, Bruno, Cleo, Dario, Esme, Felix, Gita, Hugo, Ines, Jonah, Kiko, Luca, Mina, Nils, Odile,
  Pavel, Quinn, Rosa, Sami, Tess, Umar, Vera, Wim, Xenia, Yuki, Zane, Anouk, Bodhi, Cora, Dev,
  Elio, Freya`);

const SURNAMES = words(`
  Acewell, Backspin, Chalkley, Dropshott, Edgecourt, Footfault, Gutstring, Halfvolley, Inswing,
  Jumpsmash, Kickserve, Lobb, Matchpoint, Netcord, Overhead, Passmore, Quickstep, Rallison,
  Slicer, Topspin, Underhand, Volleigh, Wideball, Crosscourt, Yardline, Zipshot, Advantage,
  Baseline, Clayfoot, Deuce, Endchange, Forehand`);

/** The id follows the name, so a team keeps one record over every tournament it appears in. */
function invented(name: string, place: number, short = shortNameOf(name)): Team {
  return newTeam(`invented:${nameKey(name)}`, name, { short, colour: colourAt(place) });
}

export function clubs(count: number): Team[] {
  return TOWNS.slice(0, count).map((town, place) =>
    // Regions and groups take every fourth or eighth team, and should not be all one colour.
    invented(`${town} ${at(MASCOTS, place)}`, place + (place >> 4), shortNameOf(town)),
  );
}

/**
 * The mean rating, in points, of seed lines 1 to 16. The gaps give seeds 1 to 8 the share of first
 * games that they have won in the real bracket since 1985: 99, 93, 85, 79, 65, 61, 61 and 48%.
 */
const LINE_RATINGS = [
  22, 18.6, 16.5, 15, 13.5, 12.6, 12, 10, 10.6, 8.9, 9.5, 9.3, 6.1, 5.1, 2.3, -3.6,
];
/** How far apart neighbours on one seed line are rated. */
const RATING_STEP = 0.4;

/** Seed lines 1 to 16 in each region, with play-ins on two 11 lines and two 16 lines. */
function nationalField(sport: Sport): Applicant[] {
  const regions = ['East', 'West', 'South', 'Midwest'];
  const playIns = ['11 West', '11 Midwest', '16 East', '16 Midwest'];
  const places = Array.from({ length: 16 }, (_, line) => line + 1).flatMap((seed) =>
    (seed % 2 === 1 ? regions : regions.toReversed()).flatMap((region) =>
      playIns.includes(`${seed} ${region}`)
        ? [
            { seed, region },
            { seed, region },
          ]
        : { seed, region },
    ),
  );
  return clubs(places.length).map((team, index) => {
    const place = at(places, index);
    const line = places.filter(({ seed }) => seed === place.seed);
    const aboveMean = RATING_STEP * ((line.length - 1) / 2 - line.indexOf(place));
    const rating = Math.round(10 * (at(LINE_RATINGS, place.seed - 1) + aboveMean)) / 10;
    return { ...withRating(team, sport.id, rating), ...place };
  });
}

/** Elo ratings that fall quickly from the top seed, and then level off. */
function tourPlayers(sport: Sport): Team[] {
  return SURNAMES.map((surname, place) => {
    const player = invented(`${at(FIRST_NAMES, place)} ${surname}`, place, shortNameOf(surname));
    return withRating(player, sport.id, Math.round(2150 - 100 * Math.log(place + 1)));
  });
}

/** What "Try a sample tournament" opens. */
export const SAMPLE: Template = {
  id: 'sample',
  label: 'Sample tournament',
  hint: 'Eight teams in a knockout, with the book’s home advantage.',
  setup: (sports) =>
    defaultSetup(sports.usual, {
      name: 'Kitchen Table Cup',
      teams: MASCOTS.slice(0, 8).map((name, place) => invented(name, place)),
    }),
};

export const TEMPLATES: readonly Template[] = [
  {
    id: 'national',
    label: 'National bracket',
    hint: '68 rated teams in four regions, on neutral courts.',
    setup: ({ usual: sport }) =>
      defaultSetup(sport, {
        name: 'National Championship',
        teams: nationalField(sport),
        policy: ratedPolicy(sport),
        format: defaultFormat('knockout', 68, { home: 'neutral', lineOrder: 'national' }),
      }),
  },
  {
    id: 'open',
    label: 'Tennis open',
    hint: '32 rated players in a knockout of short matches.',
    setup(sports) {
      const sport = sports.get('tennis');
      return defaultSetup(sport, {
        name: 'Boxcars Open',
        rules: sport.rules.forTournaments ?? sport.rules.defaults,
        teams: tourPlayers(sport),
        policy: ratedPolicy(sport),
        format: defaultFormat('knockout', SURNAMES.length, { home: 'neutral' }),
      });
    },
  },
  {
    id: 'groups',
    label: 'Groups and last 16',
    hint: 'Eight groups of four; the top two of each go on.',
    setup: (sports) =>
      defaultSetup(sports.usual, {
        name: 'World Trophy',
        teams: clubs(32),
        policy: fairPolicy(sports.usual),
        format: defaultFormat('groups-knockout', 32, { thirdPlace: true }),
      }),
  },
  {
    id: 'family',
    label: 'Family league',
    hint: 'Four equal teams play each other twice.',
    setup: (sports) =>
      defaultSetup(sports.usual, {
        name: 'Family League',
        teams: words('Sofa Rockets, Kitchen Kings, Attic Owls, Garden Gnomes').map((name, place) =>
          invented(name, place),
        ),
        policy: fairPolicy(sports.usual),
        format: defaultFormat('league', 4, { legs: 2 }),
      }),
  },
];
