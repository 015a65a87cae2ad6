import { Command, CommanderError } from 'commander';
import { access } from 'node:fs/promises';
import { version } from '../../package.json';
import { reasonOf } from '../../src-shared/base/result';
import { listed } from '../../src-shared/base/words';
import { isImportableName } from '../../src-shared/files/archive/file-name';
import { sheetsFor } from '../../src-shared/print/request/request';
import { BUILT_IN_SPORTS } from '../../src-shared/sports/built-in';
import { causeOf } from '../system/disk';
import { Flags, flagsIn, UsageError, type FlaggedSports, type FlagGroup } from './flags';
import { GAME_IDS, gameIn, gameVerb } from './game';
import { TEAM_LIST_FLAGS } from './list-flags';
import { matchOddsVerb, matchVerb } from './match';
import { outputFlags, send, type VerbReport } from './output';
import { POSITION_FLAGS } from './position';
import { SCALE_FLAGS } from './rating-flags';
import { FILE_FLAGS, runVerb } from './run';
import { SCHEDULE_FLAGS } from './schedule-flags';
import { SHEET_FLAGS, sheetVerb } from './sheet';
import {
  evenHandicapFlags,
  ruleFlags,
  SEED_FLAG,
  sideHandicapFlags,
  SPORT_FLAGS,
} from './sport-flags';
import { titleOddsVerb, TRIAL_FLAGS } from './title-odds';
import { TOURNAMENT_FLAGS } from './tournament-flags';

const COMMON: FlagGroup = { title: 'Options', flags: [...SPORT_FLAGS, SEED_FLAG] };
const TEAMS = 'a list of teams: CSV, TSV, text or .xlsx, or - for standard input';

const EXAMPLES = `
Examples:
  boxcars run teams.csv --third-place --pdf cup.pdf
  boxcars run rated.csv --handicap rating --home-rule neutral
  boxcars run conferences.csv --schedule games.csv --html season.html
  boxcars match --sport tennis --home Ann --visitor Bo --sets 1
  boxcars odds --visitor-rerolls 12
  boxcars sheet blank-sheet --sport baseball
  boxcars game soccer > hockey.boxcarsgame
  boxcars odds --game hockey.boxcarsgame

"boxcars VERB --help" lists the options of a verb.`;

/** Runs the `boxcars` command, and returns its exit code. With no verb it calls `openApp`. */
export async function main(
  args: string[],
  openApp: (dataDir: string | undefined, files: string[]) => Promise<number>,
): Promise<number> {
  let [exitCode, help, opening] = [0, '', false];
  const program = new Command('boxcars')
    .description(
      'A tournament manager for dice sports. With no verb, it opens the app, and offers to import each FILE: a .boxcars file or a game.',
    )
    .usage('[--data-dir DIR] [FILE...] | VERB [options]')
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
  const verbs = (): string[] => program.commands.map((verb) => verb.name());
  const notAVerb = (word?: string): UsageError =>
    new UsageError(`“${word}” is not a verb of boxcars. Use ${listed(verbs(), 'or')}.`);
  program.action(async ({ dataDir }: { dataDir?: string }) => {
    for (const word of program.args) {
      if (!isImportableName(word)) throw notAVerb(word);
      await access(word).catch((cause: unknown) => {
        throw new UsageError(`Cannot read “${word}”: ${causeOf(cause)}.`);
      });
    }
    opening = true;
    exitCode = await openApp(dataDir, program.args);
  });

  try {
    addVerbs(program, await flaggedSportsIn(args));
    // Only now, or the verbs would inherit it.
    program.allowExcessArguments();
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    // The launcher reports its own errors when the app does not open.
    if (opening) throw error;
    if (!(error instanceof UsageError || error instanceof CommanderError)) {
      await send(process.stderr, lineOf('error', `Boxcars itself failed: ${reasonOf(error)}`));
      return 1;
    }
    if (error instanceof CommanderError && error.exitCode === 0) {
      await send(process.stdout, help);
      return 0;
    }
    const unknownHelpTopic = error instanceof CommanderError && error.code === 'commander.help';
    const { message } = unknownHelpTopic ? notAVerb(args.at(-1)) : error;
    await send(process.stderr, lineOf('error', message.replace(/^error: /, '')));
    return 2;
  }
}

async function flaggedSportsIn(args: readonly string[]): Promise<FlaggedSports> {
  const game = await gameIn(args);
  if (!game) return { all: BUILT_IN_SPORTS.all };
  const bare = new Command();
  addVerbs(bare, { all: [] });
  const taken = bare.commands.flatMap(({ options }) => options.map(({ long = '' }) => long));
  const reserved = new Set([...taken, '--help', '--version', '--data-dir']);
  return { all: game.sport.scoresOnly ? [] : [game.sport], game, reserved };
}

function addVerbs(program: Command, sports: FlaggedSports): void {
  const verb = (
    name: string,
    description: string,
    groups: readonly FlagGroup[],
    act: (flags: Flags, argument: string) => Promise<VerbReport>,
  ): Command => {
    const command = program.command(name).description(description);
    const flags = new Flags(command, groups, sports);
    return command.action(async () => tell(await act(flags, command.args[0] ?? ''), flags));
  };
  const [rules, bySide, even] = [
    ruleFlags(sports),
    sideHandicapFlags(sports),
    evenHandicapFlags(sports),
  ];
  const handicaps = [SCALE_FLAGS, bySide, even];

  verb(
    'run',
    'play a whole tournament',
    [
      COMMON,
      TEAM_LIST_FLAGS,
      TOURNAMENT_FLAGS,
      SCHEDULE_FLAGS,
      rules,
      ...handicaps,
      outputFlags('tournament', ...FILE_FLAGS),
    ],
    (flags, path) => runVerb(path, flags),
  ).argument('<TEAMS>', TEAMS);

  verb(
    'match',
    'play one match, from a seed or from given dice',
    [COMMON, POSITION_FLAGS, rules, SCALE_FLAGS, bySide, outputFlags('match')],
    matchVerb,
  );

  const odds = verb(
    'odds',
    'give the chances in a match, or of each team’s winning a tournament',
    [
      COMMON,
      POSITION_FLAGS,
      TEAM_LIST_FLAGS,
      TOURNAMENT_FLAGS,
      SCHEDULE_FLAGS,
      TRIAL_FLAGS,
      rules,
      ...handicaps,
      outputFlags('tournament'),
    ],
    (flags, path) => {
      if (odds.args.length === 0) {
        const forTournaments = flagsIn([
          TEAM_LIST_FLAGS,
          TOURNAMENT_FLAGS,
          SCHEDULE_FLAGS,
          TRIAL_FLAGS,
          even,
        ]);
        flags.forbid(forTournaments, 'is for a tournament, and needs a list of teams.');
        return matchOddsVerb(flags);
      }
      flags.forbid(flagsIn([POSITION_FLAGS]), 'is for one match, not for a list of teams.');
      return titleOddsVerb(path, flags);
    },
  ).argument('[TEAMS]', TEAMS);

  verb('sheet', 'print blank score sheets or a rules card', [SHEET_FLAGS, rules], (flags, kind) =>
    sheetVerb(kind, flags),
  ).argument('<KIND>', listed(sheetsFor('sport'), 'or'));

  verb(
    'game',
    'print a ready-made game as a file to change',
    [{ title: 'Options', flags: [['--json', 'the same: it is JSON already']] }],
    (_, id) => gameVerb(id),
  ).argument('<ID>', listed(GAME_IDS, 'or'));
}

async function tell(report: VerbReport, flags: Flags): Promise<void> {
  const text = flags.has('--json') ? JSON.stringify(report.json(), null, 2) : report.text();
  const warnings = [...(flags.sports.game?.warnings ?? []), ...report.warnings];
  await send(process.stderr, warnings.map((warning) => lineOf('warning', warning)).join(''));
  await send(process.stdout, `${text}\n`);
}

/** One line, even where it quotes a file name or a value that has line ends in it. */
function lineOf(kind: string, message: string): string {
  return `${kind}: ${message.replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')}\n`;
}
