import { nameKey } from '../library/name';
import { colourAt, newTeam, shortNameOf, type Team } from '../library/team';
import { at } from '../result';
import { SPORTS, sportById } from '../sports/list';
import type { Applicant } from './entrant';
import { defaultFormat } from './format';
import { defaultSetup, type Setup } from './setup';

/** A tournament that starts in one click. Its teams are invented, and are not in the library. */
export interface Template {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  setup(): Setup;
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

function clubs(count: number): Team[] {
  return TOWNS.slice(0, count).map((town, place) =>
    // Regions and groups take every fourth or eighth team, and should not be all one colour.
    invented(`${town} ${at(MASCOTS, place)}`, place + (place >> 4), shortNameOf(town)),
  );
}

/** Seed lines 1 to 16 in each region, with play-ins on two 11 lines and two 16 lines. */
function nationalField(): Applicant[] {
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
  return clubs(places.length).map((team, place) => ({ ...team, ...at(places, place) }));
}

/** What "Try a sample tournament" opens. */
export const SAMPLE: Template = {
  id: 'sample',
  label: 'Sample tournament',
  hint: 'Eight teams in a knockout, with home advantage.',
  setup: () =>
    defaultSetup(at(SPORTS, 0), {
      name: 'Kitchen Table Cup',
      teams: MASCOTS.slice(0, 8).map((name, place) => invented(name, place)),
    }),
};

export const TEMPLATES: readonly Template[] = [
  {
    id: 'national',
    label: 'National bracket',
    hint: '68 teams, four regions and four play-ins.',
    setup: () =>
      defaultSetup(at(SPORTS, 0), { name: 'National Championship', teams: nationalField() }),
  },
  {
    id: 'open',
    label: 'Tennis open',
    hint: '32 players in a knockout.',
    setup: () =>
      defaultSetup(sportById('tennis'), {
        name: 'Boxcars Open',
        teams: SURNAMES.map((surname, place) =>
          invented(`${at(FIRST_NAMES, place)} ${surname}`, place, shortNameOf(surname)),
        ),
      }),
  },
  {
    id: 'groups',
    label: 'Groups and last 16',
    hint: 'Eight groups of four; the top two of each go on.',
    setup: () =>
      defaultSetup(at(SPORTS, 0), {
        name: 'World Trophy',
        teams: clubs(32),
        format: defaultFormat('groups-knockout', 32, { thirdPlace: true }),
      }),
  },
  {
    id: 'family',
    label: 'Family league',
    hint: 'Four teams play each other at home and away.',
    setup: () =>
      defaultSetup(at(SPORTS, 0), {
        name: 'Family League',
        teams: words('Sofa Rockets, Kitchen Kings, Attic Owls, Garden Gnomes').map((name, place) =>
          invented(name, place),
        ),
        format: defaultFormat('league', 4, { legs: 2 }),
      }),
  },
];
