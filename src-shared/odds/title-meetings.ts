import { undecided } from '../dice/distribution';
import type { PolicyKind } from '../handicap/policy';
import { timelineOf, type Match } from '../match/match';
import { meetingChance, styleIn, type Meeting } from '../match/terms';
import { at } from '../result';
import { SIDES } from '../side';
import { sportById } from '../sports/list';
import { settingsKey } from '../sports/settings';
import { fieldOf } from '../tournament/play/field';
import { gameKey } from '../tournament/play/ledger';
import { ledgerOf } from '../tournament/play/open';
import { gamesWon, hostIsHome, winsNeeded, type Series } from '../tournament/play/series';
import type { Tournament } from '../tournament/tournament';
import type { Game } from '../tournament/view/game';
import { gameOf, meetingOf, termsAt } from '../tournament/view/match';
import { entrantsOf } from '../tournament/view/progress';

/** What of the two teams each policy looks at. Pairs alike in that have the same terms. */
const GOES_BY: Readonly<Record<PolicyKind, 'nothing' | 'own handicap' | 'gap in seeds'>> = {
  home: 'nothing',
  even: 'nothing',
  team: 'own handicap',
  'team-and-home': 'own handicap',
  graded: 'gap in seeds',
};

/** The chances in any meeting of a tournament's teams, each set of terms being solved once. */
export class Meetings {
  private readonly kinds: number[];
  private readonly byGap: boolean;
  private readonly byTerms = new Map<string, number>();
  private readonly byPair = new Map<number, number>();
  private readonly positions = new Map<number, { state: unknown; chance: number }>();

  /** The games of `begun` count from where their dice have left them. */
  constructor(
    private readonly tournament: Tournament,
    begun: readonly Match[] = [],
  ) {
    const sport = sportById(tournament.sport);
    for (const match of begun) {
      const game = gameOf(tournament, match);
      const timeline = game && !game.result && timelineOf(match);
      if (!timeline || !timeline.ok) continue;
      const { state } = timeline.value;
      const key = gameKey(game.fixture, game.number - 1);
      this.positions.set(key, { state, chance: sport.odds.win(state) });
    }
    const goesBy = GOES_BY[tournament.policy.kind];
    const kinds = new Map<string, number>();
    this.byGap = goesBy === 'gap in seeds';
    this.kinds = entrantsOf(tournament).map(({ style, handicaps }) => {
      const own = (goesBy === 'own handicap' && handicaps[sport.id]) || {};
      return remembered(kinds, `${styleIn(sport, style)} ${settingsKey(own)}`, () => kinds.size);
    });
  }

  /** The host's chance in a match or series still to be set up. Teams count from 0. */
  hostWins(host: number, guest: number, bestOf: number): number {
    const { kinds } = this;
    const gap = this.byGap ? host - guest + kinds.length : 0;
    const pair = (gap * kinds.length + at(kinds, host)) * kinds.length + at(kinds, guest);
    const key = pair * 8 + bestOf;
    let chance = this.byPair.get(key);
    if (chance === undefined) {
      chance =
        bestOf === 1
          ? this.homeWins(this.policyTerms(host, guest))
          : seriesChance(bestOf, (game) =>
              hostIsHome(bestOf, game)
                ? this.hostWins(host, guest, 1)
                : 1 - this.hostWins(guest, host, 1),
            );
      this.byPair.set(key, chance);
    }
    return chance;
  }

  /** The sport's state in a game that is half played. */
  stateOf(fixture: number, game: number): unknown {
    return this.positions.get(gameKey(fixture, game))?.state;
  }

  /** The chance that this game's Home wins the whole fixture, series or not. */
  homeWinsFixture({ teams, fixture }: Game): number {
    return this.teamWins(teams.home.seed - 1, fixture, ledgerOf(this.tournament).seriesOf(fixture));
  }

  /** Home's chance in one game of a fixture with two teams, as it stands or was set up. */
  homeWinsGame(fixture: number, game: number): number {
    const position = this.positions.get(gameKey(fixture, game));
    if (position) return position.chance;
    const ledger = ledgerOf(this.tournament);
    const meeting = ledger.meeting(fixture, game);
    if (!ledger.handicaps.has(gameKey(fixture, game)))
      return this.hostWins(meeting[2], meeting[3], 1);
    return this.homeWins(termsAt(this.tournament, meeting));
  }

  /** A team's chance in a fixture where it has an opponent, taking the games of `played` as given. */
  teamWins(team: number, fixture: number, played: Series): number {
    const ledger = ledgerOf(this.tournament);
    return seriesChance(at(ledger.plan.blocks, fixture).round.bestOf, (game) => {
      if (played[game]) return gamesWon([played[game]], team);
      const chance = this.homeWinsGame(fixture, game);
      return ledger.meeting(fixture, game)[2] === team ? chance : 1 - chance;
    });
  }

  private policyTerms(home: number, visitor: number): Meeting {
    const { entrant } = fieldOf(this.tournament);
    return meetingOf(this.tournament, { home: entrant(home), visitor: entrant(visitor) });
  }

  private homeWins(terms: Meeting): number {
    const key = SIDES.map((side) => `${terms.styles[side]} ${settingsKey(terms.handicaps[side])}`);
    const sport = sportById(this.tournament.sport);
    return remembered(this.byTerms, key.join('|'), () => meetingChance(sport, terms));
  }
}

function remembered(known: Map<string, number>, key: string, compute: () => number): number {
  const value = known.get(key) ?? compute();
  known.set(key, value);
  return value;
}

/** Playing every game of a series, needed or not, does not change who wins most of them. */
function seriesChance(bestOf: number, chanceIn: (game: number) => number): number {
  let byWins = [1];
  for (let game = 0; game < bestOf; game++) {
    const chance = chanceIn(game);
    const before = byWins;
    byWins = [...before, 0].map(
      (stay, wins) => stay * (1 - chance) + (before[wins - 1] ?? 0) * chance,
    );
  }
  const total = (chances: number[]): number => chances.reduce((sum, chance) => sum + chance, 0);
  const wins = total(byWins.slice(winsNeeded(bestOf)));
  const loses = total(byWins.slice(0, winsNeeded(bestOf)));
  return wins === 0 || loses === 0 ? Math.round(wins) : undecided(wins);
}
