import { sheetsFor } from '../../src-shared/print/request';
import { oneOf, type FlagGroup, type Flags } from './flags';
import { PAPER_FLAG, paperOf, writePdf, type Report } from './output';
import { rulesOf, SPORT_FLAG, sportOf } from './sport-flags';

export const SHEET_FLAGS: FlagGroup = {
  title: 'Options',
  flags: [
    SPORT_FLAG,
    ['--pdf <FILE>', 'where to write it (default: SPORT-KIND.pdf)'],
    PAPER_FLAG,
    ['--json', 'print JSON instead of text'],
  ],
};

/** Prints what needs no teams: a sport's blank score sheets, or its rules card. */
export async function sheetVerb(kind: string, flags: Flags): Promise<Report> {
  const warnings: string[] = [];
  const sheet = oneOf('The sheet', sheetsFor('sport'), kind);
  const sport = sportOf(flags);
  const rules = rulesOf(flags, sport, warnings);
  const path = flags.text('--pdf') ?? `${sport.id}-${sheet}.pdf`;
  const order = { path, sheet, paper: paperOf(flags) };
  warnings.push(...(await writePdf(order, { kind: 'sport', sport: sport.id, rules })));
  return { warnings, json: () => ({ sport: sport.id, sheet, path }), text: () => `Wrote ${path}` };
}
