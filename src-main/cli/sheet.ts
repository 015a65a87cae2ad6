import { parse } from 'node:path';
import { sheetsFor } from '../../src-shared/print/request/request';
import { oneOf, type FlagGroup, type Flags } from './flags';
import { PAPER_FLAG, paperOf, writePdf, type VerbReport } from './output';
import { anySportOf, catalogueFor, rulesOf, SPORT_FLAGS } from './sport-flags';

export const SHEET_FLAGS: FlagGroup = {
  title: 'Options',
  flags: [
    ...SPORT_FLAGS,
    ['--pdf <FILE>', 'where to write it (default: SPORT-KIND.pdf)'],
    PAPER_FLAG,
    ['--json', 'print JSON instead of text'],
  ],
};

/** Prints what needs no teams: a sport's blank score sheets, or its rules card. */
export async function sheetVerb(kind: string, flags: Flags): Promise<VerbReport> {
  const warnings: string[] = [];
  const sheet = oneOf('The sheet', sheetsFor('sport'), kind);
  const sport = anySportOf(flags);
  const rules = rulesOf(flags, sport, warnings);
  const { game } = flags.sports;
  const path = flags.text('--pdf') ?? `${game ? parse(game.path).name : sport.id}-${sheet}.pdf`;
  const options = { path, sheet, paper: paperOf(flags), sports: catalogueFor(flags) };
  warnings.push(...(await writePdf(options, { kind: 'sport', sport: sport.id, rules })));
  return { warnings, json: () => ({ sport: sport.id, sheet, path }), text: () => `Wrote ${path}` };
}
