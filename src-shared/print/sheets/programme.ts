import { isolated } from '../../base/text-direction';
import { counted, formatChance, formatCount, listed } from '../../base/words';
import { ratingRemarks } from '../../handicap/field-ratings';
import { describePolicy, partsOf, usesOwnHandicaps, usesRatings } from '../../handicap/policy';
import { UPSET_BELOW } from '../../match/upset';
import type { TitleOdds } from '../../odds/title';
import { rankedUpsets } from '../../odds/title-upsets';
import { formatRating, type Rating } from '../../teams/rating';
import type { Entrant } from '../../tournament/setup/entrant';
import { HOME_RULES } from '../../tournament/setup/format';
import type { Tournament } from '../../tournament/tournament';
import { pathOf } from '../../tournament/view/fixture';
import { placingsOf } from '../../tournament/view/placings';
import { allowsDraws } from '../../tournament/view/table-columns';
import type { Booklet } from '../draw/booklet';
import { STYLES } from '../draw/ink';
import { flowTable, noteBlock, type PrintedCell, type PrintedColumn } from '../draw/table';
import { roundsOf } from '../request/offer';
import type { TitleStory } from './cover-and-certificate';
import { titleOf } from './entries';
import { figureColumn } from './standings';

/** The pages that only a programme has. */

function rankColumn(head: string): PrintedColumn {
  return { head, width: 36, style: { role: 'figures', size: 11 } };
}

function teamCell({ name, colour }: Entrant, strong = false): PrintedCell {
  return { text: name, colour, strong };
}

/** A column of title odds, or none if the programme leaves the odds out. */
function oddsColumn(odds: TitleOdds | null): {
  columns: PrintedColumn[];
  cellsOf: (entrant: Entrant) => string[];
  note: string;
} {
  if (!odds) return { columns: [], cellsOf: () => [], note: '' };
  const chances = new Map(odds.teams.map(({ entrant, title }) => [entrant.id, title]));
  const method = odds.exact ? '' : `, from ${formatCount(odds.trials)} simulations`;
  return {
    columns: [figureColumn('Title odds', 56)],
    cellsOf: ({ id }) => [formatChance(chances.get(id) ?? 0, odds.exact ? 1 : 0)],
    note: `Title odds are each team’s chance before the first match${method}.`,
  };
}

export function flowTerms(booklet: Booklet, tournament: Tournament): void {
  const { sport, policy, entrants } = tournament;
  const hosted = roundsOf(tournament).some(({ neutral }) => !neutral);
  const remarks = policy.kind === 'rating' ? ratingRemarks(sport, policy.scale, entrants) : [];
  const terms = [
    `${sport.name}. ${sport.tagline}`,
    sport.rules.describe({ ...sport.rules.defaults, ...tournament.rules }),
    hosted ? describeVenues(tournament) : 'Every round is on neutral ground.',
    sport.scoresOnly
      ? ''
      : `Handicaps. ${describePolicy(sport, hosted ? policy : partsOf(policy).strength)}.`,
    ...remarks.map(({ text }) => text),
  ];
  const style = { ...STYLES.body, size: 10.5 };
  booklet.flow(terms.filter(Boolean).map((term) => noteBlock(booklet.sketch(), term, style)));
}

function describeVenues(tournament: Tournament): string {
  const rounds = roundsOf(tournament);
  const { home, playoffHome } = tournament.format;
  const asListed = tournament.schedule && home !== 'neutral';
  const rule = HOME_RULES[home === 'neutral' ? playoffHome : home];
  const neutral = rounds.filter((round) => round.neutral).map(({ name }) => isolated(name));
  const except = neutral.length > 0 ? ` On neutral ground: ${listed(neutral)}.` : '';
  return `Who is Home. ${asListed ? 'The schedule says, for each of its matches.' : rule.hint}${except}`;
}

export function flowTeams(booklet: Booklet, tournament: Tournament, odds: TitleOdds | null): void {
  const chances = oddsColumn(odds);
  const { sport, entrants, policy } = tournament;
  const regions = entrants.some(({ region }) => region !== null);
  const own = usesOwnHandicaps(policy);
  const rated = usesRatings(policy);
  const columns = [
    rankColumn('Seed'),
    { head: 'Team' },
    ...(regions ? [{ head: 'Region', width: 110 }] : []),
    ...(own ? [{ head: 'Own handicap', width: 150 }] : []),
    figureColumn('Short', 46),
    ...(rated ? [figureColumn('Rating', 56)] : []),
    ...chances.columns,
  ];
  const rows = entrants.map((entrant) => {
    const handicap = sport.handicap.describe({
      ...sport.handicap.defaults,
      ...entrant.handicaps[sport.id],
    });
    const rest = [...(regions ? [entrant.region ?? ''] : []), ...(own ? [handicap] : [])];
    return {
      cells: [
        String(entrant.line),
        teamCell(entrant),
        ...rest,
        entrant.short,
        ...(rated ? [ratingText(entrant.ratings?.[sport.id])] : []),
        ...chances.cellsOf(entrant),
      ],
    };
  });
  flowTable(booklet, '', { columns, rows }, chances.note);
}

function ratingText(rating: Rating | undefined): string {
  if (rating === undefined) return '–';
  return typeof rating === 'number' ? formatRating(rating) : counted(rating.stars, 'star');
}

export function flowUpsets(booklet: Booklet, tournament: Tournament): void {
  const upsets = rankedUpsets(tournament);
  const under = `under ${formatChance(UPSET_BELOW)}`;
  const aside = allowsDraws(tournament) ? ', leaving draws aside' : '';
  if (upsets.length === 0) {
    const none = `No upsets: no team has won from a chance of ${under}${aside}.`;
    return booklet.put(noteBlock(booklet.sketch(), none, STYLES.body));
  }
  const columns = [
    { head: 'Winner' },
    { head: 'Beat' },
    figureColumn('Score', 60),
    figureColumn('Chance', 46),
  ];
  const rows = upsets.map(({ fixture, chance }) => {
    const teams = fixture.seats
      .filter((seat) => seat.kind === 'team')
      .sort((a, b) => Number(b.won) - Number(a.won));
    const where = titleOf(fixture, `Match ${fixture.number}`);
    const cells = teams.map(({ entrant, seed, won }) => ({
      ...teamCell(entrant, won),
      note: won ? `Seed ${seed} · ${where}` : `Seed ${seed}`,
    }));
    return { cells: [...cells, teams.map(({ score }) => score).join('–'), formatChance(chance)] };
  });
  const note = `An upset is a win from a chance of ${under} before the match${aside}. The least likely come first.`;
  flowTable(booklet, '', { columns, rows }, note);
}

export function flowPlacings(
  booklet: Booklet,
  tournament: Tournament,
  odds: TitleOdds | null,
): void {
  const chances = oddsColumn(odds);
  const drawable = allowsDraws(tournament);
  const columns = [
    rankColumn('Place'),
    { head: 'Team' },
    { head: 'Last round', width: 120 },
    figureColumn('Won'),
    ...(drawable ? [figureColumn('Drawn')] : []),
    figureColumn('Lost'),
    ...chances.columns,
  ];
  const rows = placingsOf(tournament).map(
    ({ place, entrant, wins, draws, losses, reached, withdrawn }) => {
      const last = withdrawn ? 'Withdrew' : (reached?.name ?? '–');
      return {
        cells: [
          String(place),
          teamCell(entrant, place === 1),
          last,
          String(wins),
          ...(drawable ? [String(draws)] : []),
          String(losses),
          ...chances.cellsOf(entrant),
        ],
      };
    },
  );
  flowTable(booklet, '', { columns, rows }, chances.note);
}

export function titleStoryOf(tournament: Tournament, champion: Entrant): TitleStory {
  const {
    wins = 0,
    draws = 0,
    losses = 0,
  } = placingsOf(tournament).find(({ entrant }) => entrant.id === champion.id) ?? {};
  const defeats = losses === 0 ? 'no defeats' : counted(losses, 'defeat');
  const drawn = draws > 0 ? `, ${counted(draws, 'draw')}` : '';
  const lines = [`with ${counted(wins, 'win')}${drawn} and ${defeats}`];
  const last = pathOf(tournament, champion).at(-1);
  const beaten = last?.seats.find((seat) => seat.kind === 'team' && !seat.won);
  if (last?.stage.kind === 'bracket' && last.status === 'played' && beaten) {
    const { name, usualName } = last.round;
    // A name that someone chose keeps its capitals, and may bring its own article.
    const where = name === usualName ? `in the ${name.toLowerCase()}` : `(${isolated(name)})`;
    lines.push(`beating ${isolated(beaten.label)} ${where}`);
  }
  return { champion: champion.name, colour: champion.colour, lines };
}
