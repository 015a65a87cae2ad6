import { counted } from '../base/words';
import { newMatch, type Match } from '../match/match';
import { cachedChances } from '../match/terms';
import { titleOddsNow } from '../odds/title';
import { describeFormat, hasTables } from '../tournament/setup/format';
import type { Tournament } from '../tournament/tournament';
import type { Round } from '../tournament/view/fixture';
import { geometryOf } from '../tournament/view/geometry';
import { hasOdds } from '../tournament/view/has-odds';
import { matchSetupOf } from '../tournament/view/match';
import { openMeeting } from '../tournament/view/meeting';
import { beforeFirstMatch } from '../tournament/view/outset';
import { championOf, progressOf } from '../tournament/view/progress';
import { addBracket, addPoster, followWithBracket } from './bracket/sheet';
import type { Booklet, Masthead } from './draw/booklet';
import { hasWallChart, roundsOf } from './request/offer';
import { SHEETS, type SheetKind } from './request/request';
import { flowBoxScores, flowCompactScores } from './sheets/box-score';
import { addCertificate, addCover, type TournamentHeading } from './sheets/cover-and-certificate';
import { boxEntries, sheetMatch, titleOf } from './sheets/entries';
import { flowPairings } from './sheets/pairings';
import { flowPlacings, flowTeams, flowTerms, flowUpsets, titleStoryOf } from './sheets/programme';
import { flowMatches } from './sheets/score-sheet';
import { flowStandings } from './sheets/standings';
import { flowWallChart, wallChartOrientation } from './sheets/wall-chart';

export type TournamentSheet = Exclude<SheetKind, 'blank-sheet' | 'rules-card'>;

export interface BookOptions {
  readonly matches: readonly Match[];
  /** The one round to print, or null for every round. */
  readonly round: Round | null;
  readonly chances: boolean;
  readonly progress?: (done: number) => void;
}

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long' });

/** The chapters that a tournament's documents are put together from. */
export class TournamentBook {
  private readonly heading: TournamentHeading;
  private readonly rounds: readonly Round[];

  constructor(
    private readonly booklet: Booklet,
    private readonly tournament: Tournament,
    private readonly options: BookOptions,
  ) {
    const teams = counted(progressOf(tournament).teams, 'team');
    this.rounds = options.round ? [options.round] : roundsOf(tournament);
    this.heading = {
      name: tournament.name,
      sport: tournament.sport.name,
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
        flowPairings(this.booklet, this.tournament, this.rounds, this.options);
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
    const { name, sport, detail } = this.heading;
    const parts = [this.options.round?.name, sport, detail];
    return { title: name, chapter, detail: parts.filter(Boolean).join(' · ') };
  }

  private open(chapter: string): void {
    this.booklet.follow(this.masthead(chapter));
  }

  private boxScores(sheet: 'box-score' | 'compact'): boolean {
    const { matches, chances, progress } = this.options;
    const entries = boxEntries(this.tournament, matches, this.rounds);
    if (entries.length === 0) return false;
    const { scoresOnly } = this.tournament.sport;
    this.open(scoresOnly ? 'Results' : 'Box scores');
    if (sheet === 'compact' || scoresOnly) flowCompactScores(this.booklet, entries);
    else flowBoxScores(this.booklet, entries, chances, progress);
    return true;
  }

  private scoreSheets(): boolean {
    const { tournament } = this;
    const wanted = new Set(this.rounds.flatMap(({ fixtures }) => fixtures));
    const meetings = tournament.journal.plan.order
      .flatMap((fixture) => (wanted.has(fixture) && openMeeting(tournament, fixture)) || [])
      .map((meeting) => {
        const { neutral } = meeting;
        const match = newMatch(matchSetupOf(tournament, meeting, 0));
        const title = titleOf(meeting, meeting.title);
        const chances = this.options.chances ? cachedChances(tournament.sport, match.terms) : null;
        return sheetMatch({ sport: tournament.sport, title, match, neutral }, chances);
      });
    if (meetings.length === 0) return false;
    this.open('Score sheets');
    flowMatches(this.booklet, meetings);
    return true;
  }

  private bracket(
    sheet: 'bracket' | 'empty-bracket' | 'poster',
    add = sheet === 'poster' ? addPoster : addBracket,
  ): void {
    const { booklet, tournament } = this;
    const geometry = geometryOf(tournament);
    if (!geometry) return;
    const masthead = this.masthead(SHEETS[sheet].label);
    const { chances } = this.options;
    add(booklet, { tournament, geometry, masthead, chances, empty: sheet === 'empty-bracket' });
  }

  private tables(): void {
    const { booklet, tournament } = this;
    if (hasWallChart(tournament)) {
      booklet.open(this.masthead('Wall chart'), wallChartOrientation(tournament));
      flowWallChart(booklet, tournament);
    } else if (hasTables(tournament.format)) {
      this.open(SHEETS.tables.label);
      flowStandings(booklet, tournament);
    }
  }

  private results(): void {
    this.tables();
    // A bracket with nothing before or after it may as well have the whole page.
    const alone = this.booklet.pages.length === 0 && !progressOf(this.tournament).started;
    this.bracket('bracket', alone ? addBracket : followWithBracket);
    this.boxScores('box-score');
  }

  private certificate(): boolean {
    const champion = championOf(this.tournament);
    if (champion)
      addCertificate(this.booklet, this.heading, titleStoryOf(this.tournament, champion));
    return champion !== null;
  }

  private programme(): void {
    const { booklet, tournament } = this;
    const { started, finished } = progressOf(tournament);
    const odds = this.options.chances ? titleOddsNow(beforeFirstMatch(tournament)) : null;
    const fillContents = addCover(booklet, this.heading);
    this.open('How it is played');
    flowTerms(booklet, tournament);
    this.open('Teams');
    flowTeams(booklet, tournament, odds);
    this.tables();
    this.bracket('bracket', followWithBracket);
    if (started && hasOdds(tournament)) {
      this.open('Upsets');
      flowUpsets(booklet, tournament);
    }
    if (finished) {
      this.open('Final places');
      flowPlacings(booklet, tournament, odds);
    }
    this.boxScores('box-score');
    if (!finished && hasTables(tournament.format)) this.add('pairings');
    this.certificate();
    fillContents();
  }
}
