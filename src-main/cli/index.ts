import { Command } from 'commander';

/** Runs the `boxcars` command, and returns its exit code. With no verb it calls `openApp`. */
export async function main(
  args: string[],
  openApp: (dataDir?: string) => Promise<number>,
): Promise<number> {
  const program = new Command('boxcars').option('--data-dir <DIR>', 'where the app keeps its data');
  program.parse(args, { from: 'user' });
  return openApp(program.opts<{ dataDir?: string }>().dataDir);
}
