import { counted, formatChance, formatCount } from '../../src-shared/base/words';
import {
  titleOdds,
  titleOddsNow,
  usualTrials,
  type TitleOdds,
  type TitleProgress,
} from '../../src-shared/odds/title';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { UsageError, type FlagGroup, type Flags } from './flags';
import { checkDistinct, pdfOptionsOf, send, writePdf, type VerbReport } from './output';
import { tournamentHeadline } from './results';
import { blocks, faint, table } from './text';
import { tournamentOf } from './tournament-flags';

const MOST_TRIALS = 1_000_000;
/** Earlier rounds would make the table wider than a terminal. */
const ROUNDS_SHOWN = 3;

export const TRIAL_FLAGS: FlagGroup = {
  title: 'Where the odds cannot be exact',
  flags: [['--trials <N>', 'how many tournaments to simulate (default: up to 40,000)']],
};

export async function titleOddsVerb(path: string, flags: Flags): Promise<VerbReport> {
  const warnings: string[] = [];
  const pdf = pdfOptionsOf(flags, 'tournament');
  checkDistinct(flags, path, ['--pdf']);
  const trials = flags.whole('--trials');
  if (trials !== undefined && (trials < 1 || trials > MOST_TRIALS)) {
    throw new UsageError(`--trials must be from 1 to ${formatCount(MOST_TRIALS)}, not ${trials}.`);
  }
  const { tournament, matches } = await tournamentOf(path, flags, warnings);
  warnings.push(...(await writePdf(pdf, { kind: 'tournament', tournament, matches })));
  const odds = process.stderr.isTTY
    ? await watched(titleOdds(tournament, trials))
    : titleOddsNow(tournament, trials ?? usualTrials(tournament));
  return {
    warnings,
    json: () => ({
      exact: odds.exact,
      seed: tournament.seed,
      trials: odds.trials,
      margin: odds.margin,
      rounds: odds.rounds.map(({ name }) => name),
      teams: odds.teams.map(({ entrant: { name, seed }, title, reach }) => ({
        name,
        seed,
        title,
        reach,
      })),
    }),
    text: () => oddsText(tournament, odds),
  };
}

/** A terminal is shown the favourite's chance at once, and then as it is refined. */
async function watched(run: Generator<TitleProgress, TitleOdds>): Promise<TitleOdds> {
  let [percent, shown] = [-1, ''];
  for (;;) {
    const step = run.next();
    if (!step.done && Math.floor(step.value.progress * 100) === percent) continue;
    percent = step.done ? 100 : Math.floor(step.value.progress * 100);
    const line = step.done ? '' : `Simulating… ${percent}%. ${favouriteIn(step.value.estimate())}`;
    if (line !== shown) await send(process.stderr, `\r${line.padEnd(shown.length)}\r`);
    if (step.done) return step.value;
    shown = line;
  }
}

/** By its seed, since a long name would wrap the line, which could then not be written over. */
function favouriteIn({ teams, margin }: TitleOdds): string {
  const { entrant, title } = teams.reduce((best, team) => (team.title > best.title ? team : best));
  return `Seed ${entrant.seed} leads with ${formatChance(title, 1)}, ±${(100 * margin).toFixed(1)} points.`;
}

function oddsText(
  tournament: Tournament,
  { exact, trials, margin, rounds, teams }: TitleOdds,
): string {
  const head = ['Seed', 'Team', ...rounds.slice(-ROUNDS_SHOWN).map(({ name }) => name), 'Title'];
  const rows = teams
    .toSorted((a, b) => b.title - a.title)
    .map(({ entrant, title, reach }) => [
      String(entrant.seed),
      entrant.name,
      ...[...reach.slice(-ROUNDS_SHOWN), title].map((chance) => formatChance(chance, 1)),
    ]);
  const basis = exact
    ? 'These chances are exact.'
    : `Simulated ${counted(trials, 'time')}: each figure is within ${(100 * margin).toFixed(1)} points, 19 times in 20.\nA larger --trials narrows that.`;
  return blocks([
    tournamentHeadline(tournament),
    table([head, ...rows], 'rlr'),
    [faint(basis), faint(`Seed ${tournament.seed}`)],
  ]);
}
