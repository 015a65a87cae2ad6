import { newMatch, type Match } from '../match/match';
import { sportById } from '../sports/list';
import { describeFormat, hasTables } from '../tournament/format';
import type { Tournament } from '../tournament/tournament';
import type { Round } from '../tournament/view/fixture';
import { readyGames } from '../tournament/view/game';
import { geometryOf } from '../tournament/view/geometry';
import { matchSetupOf } from '../tournament/view/match';
import { championOf, progressOf } from '../tournament/view/progress';
import { counted } from '../words';
import { addBracket, addPoster } from './bracket/sheet';
import type { Booklet, Masthead } from './draw/booklet';
import { roundsOf } from './offer';
import { SHEETS, type SheetKind } from './request';
import { flowBoxScores, flowCompactScores } from './sheets/box-score';
import { addCertificate, addCover, type Occasion } from './sheets/ceremony';
import { boxEntries, sheetGame, titleOf } from './sheets/entries';
import { flowPairings } from './sheets/pairings';
import { flowPlacings, flowTeams, flowUpsets, honourOf, reserveContents } from './sheets/programme';
import { flowGames } from './sheets/score-sheet';
import { flowStandings } from './sheets/standings';

export type TournamentSheet = Exclude<SheetKind, 'blank-sheet' | 'rules-card'>;

interface Options {
  readonly matches: readonly Match[];
  /** Null for them all. */
  readonly round: Round | null;
  readonly charts: boolean;
  readonly progress: (done: number) => void;
}

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

/** The chapters that a tournament's documents are put together from. */
export class TournamentBook {
  private readonly occasion: Occasion;
  private readonly rounds: readonly Round[];

  constructor(
    private readonly booklet: Booklet,
    private readonly tournament: Tournament,
    private readonly options: Options,
  ) {
    const teams = counted(progressOf(tournament).teams, 'team');
    this.rounds = options.round ? [options.round] : roundsOf(tournament);
    this.occasion = {
      name: tournament.name,
      sport: sportById(tournament.sport).name,
      detail: `${describeFormat(tournament.format)} · ${teams}`,
      date: longDate.format(tournament.updatedAt),
    };
  }

  /** Adds the pages of a sheet. Returns why there are none, if there is nothing to put on them. */
  add(sheet: TournamentSheet): string | null {
    const { round } = this.options;
    const where = round ? ` in ${round.name}` : '';
    switch (sheet) {
      case 'box-score':
      case 'compact':
        return this.boxScores(sheet) ? null : `No match${where} has been played yet.`;
      case 'score-sheet':
        return this.scoreSheets()
          ? null
          : `No match${where} is waiting to be played. Blank score sheets can always be printed.`;
      case 'certificate':
        return this.certificate() ? null : 'There is no champion yet, so there is no certificate.';
      case 'pairings':
        this.open(SHEETS.pairings.label);
        flowPairings(this.booklet, this.tournament, this.rounds);
        return null;
      case 'programme':
        this.programme();
        return null;
      case 'results':
        this.results();
        return null;
      case 'tables':
        this.tables();
        return null;
      case 'bracket':
      case 'empty-bracket':
      case 'poster':
        this.bracket(sheet);
        return null;
    }
  }

  private masthead(chapter: string): Masthead {
    const { name, sport, detail } = this.occasion;
    const parts = [this.options.round?.name, sport, detail];
    return { title: name, chapter, detail: parts.filter(Boolean).join(' · ') };
  }

  private open(chapter: string): void {
    this.booklet.open(this.masthead(chapter));
  }

  private boxScores(sheet: 'box-score' | 'compact'): boolean {
    const { matches, charts, progress } = this.options;
    const entries = boxEntries(this.tournament, matches, this.rounds);
    if (entries.length === 0) return false;
    this.open('Box scores');
    if (sheet === 'compact') flowCompactScores(this.booklet, entries);
    else flowBoxScores(this.booklet, entries, charts, progress);
    return true;
  }

  private scoreSheets(): boolean {
    const { tournament } = this;
    const ids = new Set(this.rounds.map(({ id }) => id));
    const games = readyGames(tournament)
      .filter(({ round }) => ids.has(round.id))
      .map((game) =>
        sheetGame(titleOf(game, game.title), newMatch(matchSetupOf(tournament, game, 0))),
      );
    if (games.length === 0) return false;
    this.open('Score sheets');
    flowGames(this.booklet, games);
    return true;
  }

  private bracket(sheet: 'bracket' | 'empty-bracket' | 'poster'): void {
    const { booklet, tournament } = this;
    const geometry = geometryOf(tournament);
    if (!geometry) return;
    const masthead = this.masthead(SHEETS[sheet].label);
    const bracket = { tournament, geometry, masthead, empty: sheet === 'empty-bracket' };
    (sheet === 'poster' ? addPoster : addBracket)(booklet, bracket);
  }

  private tables(): void {
    if (!hasTables(this.tournament.format)) return;
    this.open(SHEETS.tables.label);
    flowStandings(this.booklet, this.tournament);
  }

  private results(): void {
    this.tables();
    this.bracket('bracket');
    this.boxScores('box-score');
  }

  private certificate(): boolean {
    const champion = championOf(this.tournament);
    if (champion) addCertificate(this.booklet, this.occasion, honourOf(this.tournament, champion));
    return champion !== null;
  }

  private programme(): void {
    const { booklet, tournament } = this;
    const { started, finished } = progressOf(tournament);
    addCover(booklet, this.occasion);
    this.open('Contents');
    const fillContents = reserveContents(booklet, tournament);
    this.open('Teams');
    flowTeams(booklet, tournament);
    this.results();
    if (started) {
      this.open('Upsets');
      flowUpsets(booklet, tournament);
    }
    if (!finished && hasTables(tournament.format)) this.add('pairings');
    if (finished) {
      this.open('Final places');
      flowPlacings(booklet, tournament);
    }
    this.certificate();
    fillContents();
  }
}
