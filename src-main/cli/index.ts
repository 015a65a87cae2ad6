import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { sheetsFor } from '../../src-shared/print/request';
import { reasonOf } from '../../src-shared/result';
import { listed } from '../../src-shared/words';
import { EVEN_HANDICAP_FLAGS, TOURNAMENT_FLAGS } from './event';
import { Flags, flagsIn, Mistake, type FlagGroup } from './flags';
import { matchOddsVerb, matchVerb } from './match';
import { outputFlags, send, type Report } from './output';
import { POSITION_FLAGS, SIDE_HANDICAP_FLAGS } from './position';
import { CSV_FLAGS, runVerb } from './run';
import { SHEET_FLAGS, sheetVerb } from './sheet';
import { RULE_FLAGS, SEED_FLAG, SPORT_FLAG } from './sport-flags';
import { titleOddsVerb, TRIAL_FLAGS } from './title-odds';

const COMMON: FlagGroup = { title: 'Options', flags: [SPORT_FLAG, SEED_FLAG] };
const TEAMS = 'a list of teams: CSV, TSV, text or .xlsx, or - for standard input';

const EXAMPLES = `
Examples:
  boxcars run teams.csv --third-place --pdf cup.pdf
  boxcars match --sport tennis --home Ann --visitor Bo --sets 1
  boxcars odds --visitor-rerolls 12
  boxcars sheet blank-sheet --sport baseball

"boxcars VERB --help" lists the options of a verb.`;

/** Runs the `boxcars` command, and returns its exit code. With no verb it calls `openApp`. */
export async function main(
  args: string[],
  openApp: (dataDir?: string) => Promise<number>,
): Promise<number> {
  let [exitCode, help, opening] = [0, '', false];
  const program = new Command('boxcars')
    .description('A tournament manager for dice sports. With no verb, it opens the app.')
    .usage('[--data-dir DIR] | VERB [options]')
    .version(version, '-V, --version', 'print the version')
    .helpOption('-h, --help', 'print this help')
    .helpCommand('help [VERB]', 'print the help of a verb')
    .option('--data-dir <DIR>', 'where the app keeps its data')
    .addHelpText('after', EXAMPLES)
    .configureHelp({
      subcommandTerm: (verb) => `${verb.name()} ${verb.usage().replace('[options]', '').trim()}`,
    })
    .configureOutput({ writeOut: (text) => (help += text), writeErr: () => undefined })
    .exitOverride();
  addVerbs(program);
  const verbs = program.commands.map((verb) => verb.name());
  const notAVerb = (word?: string): Mistake =>
    new Mistake(`“${word}” is not a verb of boxcars. Use ${listed(verbs, 'or')}.`);
  program.allowExcessArguments().action(async ({ dataDir }: { dataDir?: string }) => {
    if (program.args.length > 0) throw notAVerb(program.args[0]);
    opening = true;
    exitCode = await openApp(dataDir);
  });

  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    // The launcher explains for itself why the app would not open.
    if (opening) throw error;
    if (!(error instanceof Mistake || error instanceof CommanderError)) {
      await send(process.stderr, lineOf('error', `Boxcars itself failed: ${reasonOf(error)}`));
      return 1;
    }
    if (error instanceof CommanderError && error.exitCode === 0) {
      await send(process.stdout, help);
      return 0;
    }
    const helpless = error instanceof CommanderError && error.code === 'commander.help';
    const { message } = helpless ? notAVerb(args.at(-1)) : error;
    await send(process.stderr, lineOf('error', message.replace(/^error: /, '')));
    return 2;
  }
}

function addVerbs(program: Command): void {
  const verb = (
    name: string,
    description: string,
    groups: readonly FlagGroup[],
    act: (flags: Flags, argument: string) => Promise<Report>,
  ): Command => {
    const command = program.command(name).description(description);
    const flags = new Flags(command, groups);
    return command.action(async () => tell(await act(flags, command.args[0] ?? ''), flags));
  };
  const handicaps = [SIDE_HANDICAP_FLAGS, EVEN_HANDICAP_FLAGS];

  verb(
    'run',
    'play a whole tournament',
    [COMMON, TOURNAMENT_FLAGS, RULE_FLAGS, ...handicaps, outputFlags('tournament', ...CSV_FLAGS)],
    (flags, path) => runVerb(path, flags),
  ).argument('<TEAMS>', TEAMS);

  verb(
    'match',
    'play one match, from a seed or from given dice',
    [COMMON, POSITION_FLAGS, RULE_FLAGS, SIDE_HANDICAP_FLAGS, outputFlags('match')],
    matchVerb,
  );

  const odds = verb(
    'odds',
    'give the chances in a match, or of each team’s winning a tournament',
    [
      COMMON,
      POSITION_FLAGS,
      TOURNAMENT_FLAGS,
      TRIAL_FLAGS,
      RULE_FLAGS,
      ...handicaps,
      outputFlags('tournament'),
    ],
    (flags, path) => {
      if (odds.args.length === 0) {
        const forTournaments = flagsIn([TOURNAMENT_FLAGS, TRIAL_FLAGS, EVEN_HANDICAP_FLAGS]);
        flags.forbid(forTournaments, 'is for a tournament, and needs a list of teams.');
        return matchOddsVerb(flags);
      }
      flags.forbid(flagsIn([POSITION_FLAGS]), 'is for one match, not for a list of teams.');
      return titleOddsVerb(path, flags);
    },
  ).argument('[TEAMS]', TEAMS);

  verb(
    'sheet',
    'print blank score sheets or a rules card',
    [SHEET_FLAGS, RULE_FLAGS],
    (flags, kind) => sheetVerb(kind, flags),
  ).argument('<KIND>', listed(sheetsFor('sport'), 'or'));
}

async function tell(report: Report, flags: Flags): Promise<void> {
  const text = flags.has('--json') ? JSON.stringify(report.json(), null, 2) : report.text();
  await send(process.stderr, report.warnings.map((warning) => lineOf('warning', warning)).join(''));
  await send(process.stdout, `${text}\n`);
}

/** One line, even where it quotes a file name or a value that has line ends in it. */
function lineOf(kind: string, message: string): string {
  return `${kind}: ${message.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}\n`;
}
