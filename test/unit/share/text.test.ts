import fc from 'fast-check';
import { parsers } from 'prettier/plugins/markdown';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { withNote } from '../../../src-shared/match/note';
import { boxScoreTables } from '../../../src-shared/share/text/box-score-tables';
import { writeTables } from '../../../src-shared/share/text/formats';
import type { TextTable } from '../../../src-shared/share/text/text-table';
import { roundText, standingsText } from '../../../src-shared/share/text/tournament-tables';
import { roundsOf } from '../../../src-shared/tournament/view/fixture';
import { tablesOf } from '../../../src-shared/tournament/view/table';
import { SPORTS } from '../../fixtures/sports';
import { cup, played } from '../print/cups';
import { finished, unplayed, WORKED_GAME } from '../print/subjects';
import { after, make } from '../tournament/build';
import { hostileText } from './hostile';

const SMALL: TextTable = {
  title: 'Cup',
  columns: [{ label: 'Team' }, { label: 'W', align: 'right' }],
  rows: [
    [{ text: '東京', strong: true }, '10'],
    ['A|B', '9'],
  ],
  notes: ['One.\nTwo.'],
};

const tableOf = ([title, head, cell, strong, note]: string[]): TextTable => ({
  title: `T${title}`,
  columns: [{ label: head! }, { label: 'End' }],
  rows: [
    [cell!, 'x'],
    [{ text: strong!, strong: true }, 'x'],
  ],
  notes: [note!],
});
const hostileStrings = fc.array(hostileText, { minLength: 5, maxLength: 5 });
/** As a reader sees it. */
const seen = (text: string) =>
  text
    .replace(/[\u200b\u200e\u2068\u2069]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
const linesOf = (note: string) => note.split('\n').map(seen).filter(Boolean);
const ACTED_ON = /@\w|:\/\/|www\.|#\d|:smile:/;

describe('plain text', () => {
  it('lines up wide characters', () => {
    expect(writeTables([SMALL], 'plain')).toBe(
      'Cup\n\nTeam   W\n--------\n東京  10\nA|B    9\n\nOne.\nTwo.\n',
    );
  });

  it('keeps any cell whole, on its line and in its column', () => {
    fc.assert(
      fc.property(hostileStrings, (strings) => {
        const { columns, rows } = tableOf(strings);
        const [head, , ...body] = writeTables([{ columns, rows }], 'plain').split('\n');
        expect(body.map(seen)).toEqual([seen(`${strings[2]} x`), seen(`${strings[3]} x`), '']);
        for (const line of body.slice(0, 2)) expect(stringWidth(line)).toBe(stringWidth(head!) - 2);
      }),
    );
  });

  it('keeps a row with a right-to-left name running from the left', () => {
    const text = writeTables([{ ...SMALL, rows: [['النسور', '3']] }], 'plain');
    expect(text).toContain('\n\u200e\u2068النسور\u2069  3\n');
  });
});

describe('Markdown', () => {
  interface Node {
    type: string;
    value?: string;
    children?: Node[];
  }
  const kindsIn = (node: Node): string[] => [node.type, ...(node.children ?? []).flatMap(kindsIn)];
  const textIn = (node: Node): string => node.value ?? (node.children ?? []).map(textIn).join('');

  it('is a table with its alignment', () => {
    expect(writeTables([SMALL], 'markdown')).toBe(
      '**Cup**\n\n| Team | W |\n| :-- | --: |\n| **東京** | 10 |\n| A\\|B | 9 |\n\nOne.\n\nTwo.\n',
    );
  });

  it('reads back, in a real parser, as the same text and nothing else', async () => {
    await fc.assert(
      fc.asyncProperty(hostileStrings, async (strings) => {
        const [title, head, cell, strong, note] = strings as [string, ...string[]];
        const written = writeTables([tableOf(strings)], 'markdown');
        const root: Node = await parsers.markdown.parse(written, {} as never);
        const [heading, table, ...notes] = root.children!;
        const others = kindsIn(root).filter(
          (kind) => !/^(root|paragraph|table.*|text)$/.test(kind),
        );
        expect(others).toEqual(seen(strong!) ? ['strong', 'strong'] : ['strong']);
        expect(seen(textIn(heading!))).toBe(seen(`T${title}`));
        expect(table!.children!.map((row) => row.children!.map(textIn).map(seen))).toEqual([
          [seen(head!), 'End'],
          [seen(cell!), 'x'],
          [seen(strong!), 'x'],
        ]);
        expect(notes.map(textIn).map(seen)).toEqual(linesOf(note!));
        expect(textIn(root).replaceAll('x', '')).not.toMatch(/:\/\/|www\.|@everyone/);
      }),
      { numRuns: 500 },
    );
  });
});

describe('BBCode', () => {
  it('is a table of rows and cells', () => {
    expect(writeTables([SMALL], 'bbcode').split('\n')).toEqual([
      '[b]Cup[/b]',
      '[table]',
      '[tr][td][b]Team[/b][/td][td][b]W[/b][/td][/tr]',
      '[tr][td][b]東京[/b][/td][td]10[/td][/tr]',
      '[tr][td]A|B[/td][td]9[/td][/tr]',
      '[/table]',
      'One.',
      'Two.',
      '',
    ]);
  });

  it('has no tag, link or mention but its own, and loses no text', () => {
    const TAG = /\[[^\u200b][^\]]*\]/g;
    fc.assert(
      fc.property(hostileStrings, (strings) => {
        const written = writeTables([tableOf(strings)], 'bbcode');
        const tame = strings.map((text) => text.replace(/\S/g, 'a'));
        expect(written.match(TAG)).toEqual(writeTables([tableOf(tame)], 'bbcode').match(TAG));
        expect(written).not.toMatch(ACTED_ON);
        expect(written).not.toMatch(/<[\w/!]|&[\w#]/);
        const [title, head, cell, strong, note] = strings;
        const all = `T${title}${head}End${cell}x${strong}x${note}`;
        expect(seen(written.replace(TAG, '')).replaceAll(' ', '')).toBe(all.replace(/\s/g, ''));
      }),
      { numRuns: 500 },
    );
  });
});

describe('what is copied', () => {
  const league = after(make('league', 3, {}, { name: 'Spring' }), '2>3 5');
  const plain = (...tables: TextTable[]) => writeTables(tables, 'plain');

  it('has a table’s figures', () => {
    const lines = plain(standingsText(league, tablesOf(league)[0]!)).split('\n');
    expect(lines[0]).toBe('Spring');
    expect(lines[2]).toBe('#  Team  P  W  L  For  Against  +/−');
    expect(lines[4]).toBe('1  T2    1  1  0   85       80   +5');
  });

  it('has a round’s results with Home first, and what is still to play', () => {
    const rounds = roundsOf(league).map((round) => plain(roundText(league, round)));
    expect(rounds[0]).toMatch(/^Spring · Round 1\n\nHome +Score +Visitors\n-+\n +T1 +v +T3\n$/);
    expect(rounds.join('')).toMatch(/T2 +85–80 +T3|T3 +80–85 +T2/);
  });

  it('has a box score’s line, note and statistics', () => {
    const match = withNote(finished({ ...unplayed(), log: WORKED_GAME }), 'At the buzzer.\nWow');
    const text = plain(...boxScoreTables(SPORTS[0]!, match));
    expect(text).toContain(
      'Owls    43   51     94\nBears   41   47     88\n\nAt the buzzer.\nWow\n',
    );
    expect(text).toMatch(/Statistics +Owls +Bears/);
  });

  it.each(SPORTS)('has the final score in $name', (sport) => {
    const { tournament, matches } = played(cup(2, { sport }));
    const [{ rows, title }] = boxScoreTables(sport, matches[0]!, tournament) as [TextTable];
    const { totals } = matches[0]!.outcome!;
    expect(title).toMatch(/^Kitchen Table Cup · Final · Match 1/);
    expect(rows.map((row) => row.at(-1))).toMatchObject(
      [totals.home, totals.visitor].map((total) => ({ text: expect.stringContaining(`${total}`) })),
    );
  });
});
