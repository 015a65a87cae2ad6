import { describePolicy } from '../../handicap/policy';
import { rankedUpsets } from '../../odds/title-upsets';
import { sportById } from '../../sports/list';
import type { Entrant } from '../../tournament/entrant';
import { HOME_RULES } from '../../tournament/format';
import type { Tournament } from '../../tournament/tournament';
import { pathOf } from '../../tournament/view/fixture';
import { placingsOf } from '../../tournament/view/placings';
import { entrantsOf } from '../../tournament/view/progress';
import { counted, formatChance, formatCount } from '../../words';
import type { Booklet } from '../draw/booklet';
import { INK, PENS, STYLES } from '../draw/ink';
import type { Sketch } from '../draw/sketch';
import { flowTable, headingBlock, noteBlock, type Cell, type Column } from '../draw/table';
import { isolated } from '../type/direction';
import type { Honour } from './ceremony';
import { titleOf } from './entries';
import { figureColumn } from './standings';

/** The pages that only a programme has. */

const CONTENTS_LINE = 30;
const MOST_CHAPTERS = 8;

function rankColumn(head: string): Column {
  return { head, width: 36, style: { voice: 'figures', size: 11 } };
}

function teamCell({ name, colour }: Entrant, strong = false): Cell {
  return { text: name, colour, strong };
}

/** Leaves room on this page, and returns what fills it in once the other pages are there. */
export function reserveContents(booklet: Booklet, tournament: Tournament): () => void {
  const place = booklet.reserve(MOST_CHAPTERS * CONTENTS_LINE);
  const first = booklet.pages.length;
  const list = booklet.sketch();
  booklet.put(termsBlock(booklet.sketch(), tournament), 24);
  return () => {
    booklet.pages.forEach(({ chapter }, i) => {
      if (!chapter || i < first) return;
      const y = (list.height += CONTENTS_LINE) - CONTENTS_LINE / 2;
      const from = list.text(chapter, 0, y, { voice: 'heading', size: 15 }, i + 1);
      const style = { voice: 'figures', size: 18, align: 'right', colour: INK.accent } as const;
      const to = list.width - list.text(formatCount(i + 1), list.width, y, style, i + 1);
      list.line(from + 8, y + 5, to - 8, y + 5, PENS.dashed);
    });
    place(list);
  };
}

function termsBlock(block: Sketch, tournament: Tournament): Sketch {
  const sport = sportById(tournament.sport);
  const home = HOME_RULES[tournament.format.home];
  const terms = [
    `${sport.name}. ${sport.tagline}`,
    sport.rules.describe({ ...sport.rules.defaults, ...tournament.rules }),
    `Who is Home: ${home.label.toLowerCase()}. ${home.hint}`,
    `Handicaps. ${describePolicy(sport, tournament.policy)}`,
  ];
  block.append(headingBlock(block, 'How it is played'));
  for (const term of terms.filter(Boolean))
    block.append(noteBlock(block, term, { ...STYLES.body, size: 11 }));
  return block;
}

export function flowTeams(booklet: Booklet, tournament: Tournament): void {
  const sport = sportById(tournament.sport);
  const entrants = entrantsOf(tournament);
  const regions = entrants.some(({ region }) => region !== null);
  const own = tournament.policy.kind === 'team' || tournament.policy.kind === 'team-and-home';
  const columns = [
    rankColumn('Seed'),
    { head: 'Team' },
    ...(regions ? [{ head: 'Region', width: 110 }] : []),
    ...(own ? [{ head: 'Own handicap', width: 150 }] : []),
    figureColumn('Short', 46),
  ];
  const rows = entrants.map((entrant) => {
    const handicap = sport.handicap.describe({
      ...sport.handicap.defaults,
      ...entrant.handicaps[sport.id],
    });
    const rest = [...(regions ? [entrant.region ?? ''] : []), ...(own ? [handicap] : [])];
    return { cells: [String(entrant.line), teamCell(entrant), ...rest, entrant.short] };
  });
  flowTable(booklet, counted(entrants.length, 'team'), { columns, rows });
}

export function flowUpsets(booklet: Booklet, tournament: Tournament): void {
  const upsets = rankedUpsets(tournament);
  if (upsets.length === 0) {
    const none = 'No upsets: no lower seed has won a match.';
    return booklet.put(noteBlock(booklet.sketch(), none, STYLES.body));
  }
  const columns = [
    { head: 'Winner' },
    { head: 'Beat' },
    figureColumn('Score', 60),
    figureColumn('Chance', 46),
  ];
  const rows = upsets.map(({ fixture, chance }) => {
    const teams = fixture.slots
      .filter((slot) => slot.kind === 'team')
      .sort((a, b) => Number(b.won) - Number(a.won));
    const where = titleOf(fixture, `Match ${fixture.number}`);
    const cells = teams.map(({ entrant, seed, won }) => ({
      ...teamCell(entrant, won),
      note: won ? `Seed ${seed} · ${where}` : `Seed ${seed}`,
    }));
    return { cells: [...cells, teams.map(({ score }) => score).join('–'), formatChance(chance)] };
  });
  const note = 'The least likely come first. The chance is the winner’s, before the first roll.';
  flowTable(booklet, counted(upsets.length, 'upset'), { columns, rows }, note);
}

export function flowPlacings(booklet: Booklet, tournament: Tournament): void {
  const columns = [
    rankColumn('Place'),
    { head: 'Team' },
    { head: 'Last round', width: 120 },
    figureColumn('Won'),
    figureColumn('Lost'),
  ];
  const rows = placingsOf(tournament).map(
    ({ place, entrant, wins, losses, reached, withdrawn }) => {
      const last = withdrawn ? 'Withdrew' : (reached?.name ?? '–');
      return {
        cells: [String(place), teamCell(entrant, place === 1), last, String(wins), String(losses)],
      };
    },
  );
  flowTable(booklet, 'Where everyone finished', { columns, rows });
}

export function honourOf(tournament: Tournament, champion: Entrant): Honour {
  const { wins = 0, losses = 0 } =
    placingsOf(tournament).find(({ entrant }) => entrant.id === champion.id) ?? {};
  const defeats = losses === 0 ? 'no defeats' : counted(losses, 'defeat');
  const deeds = [`with ${counted(wins, 'win')} and ${defeats}`];
  const last = pathOf(tournament, champion).at(-1);
  const beaten = last?.slots.find((slot) => slot.kind === 'team' && !slot.won);
  if (last?.stage.kind === 'bracket' && last.status === 'played' && beaten) {
    deeds.push(`beating ${isolated(beaten.label)} in the ${last.round.name.toLowerCase()}`);
  }
  return { champion: champion.name, colour: champion.colour, deeds };
}
