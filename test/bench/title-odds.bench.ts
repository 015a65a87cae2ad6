import { defaultPolicy } from '../../src-shared/handicap/policy';
import { playOut } from '../../src-shared/match/answer';
import { exactTitleOdds } from '../../src-shared/odds/title';
import { unwrap } from '../../src-shared/result';
import { sportById } from '../../src-shared/sports/list';
import { scoreRow } from '../../src-shared/tournament/journal';
import { fieldOf } from '../../src-shared/tournament/play/field';
import { Ledger } from '../../src-shared/tournament/play/ledger';
import { championIn } from '../../src-shared/tournament/play/places';
import { createTournament } from '../../src-shared/tournament/setup';
import { TEMPLATES } from '../../src-shared/tournament/templates';
import { termsAt } from '../../src-shared/tournament/view/match';
import { cpuTime, medians, reportFigure, reportRatio } from './measure';
import { make, ORIGIN } from '../unit/tournament/build';

const RUNS = 10_000;
const national = TEMPLATES.find(({ id }) => id === 'national')!.setup();
const tournament = unwrap(createTournament(national, ORIGIN));
const sport = sportById(tournament.sport);

// The leanest honest simulation: every die is rolled, but no log or match is kept.
let favouriteTitles = 0;
const simulated = await cpuTime(() => {
  for (let seed = 0; seed < RUNS; seed++) {
    const ledger = new Ledger(fieldOf(tournament), seed);
    for (let fixture; (fixture = ledger.firstOpen()) !== null;) {
      const game = ledger.meeting(fixture);
      const start = sport.start({ ...termsAt(tournament, game), first: 'home' });
      const score = sport.score(playOut(sport, start, ledger.diceSeed(fixture, 0)));
      ledger.apply(scoreRow('played', game, { ...score, winner: score.winner! }));
    }
    if (championIn(ledger) === 0) favouriteTitles++;
  }
});

// The first call pays for compiling and for solving the match itself.
const solve = () => exactTitleOdds({ ...tournament })!;
const first = await cpuTime(solve);
const [later] = await medians(15, [() => cpuTime(solve)]);
reportRatio('68 teams: 10,000 simulations cost more than exact odds', simulated, later, {
  atLeast: 100,
});
reportRatio('the same, on the first call', simulated, first, { atLeast: 100 });

const { title } = solve().teams[0]!;
const error = Math.sqrt((title * (1 - title)) / RUNS);
if (Math.abs(favouriteTitles / RUNS - title) > 4 * error) {
  throw new Error(`The top seed won ${favouriteTitles} times, against a chance of ${title}.`);
}
reportFigure(
  'exact odds for 4,096 teams',
  await cpuTime(() => exactTitleOdds(make('knockout', 4096))),
);
const graded = make(
  'knockout',
  68,
  { home: 'balanced', bestOf: [7] },
  { policy: defaultPolicy(sport, 'graded') },
);
reportFigure('for 68, graded, balanced and best of 7', await cpuTime(() => exactTitleOdds(graded)));
