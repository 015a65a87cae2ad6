import { describe, expect, it } from 'vitest';
import { formatChance } from '../../../src-shared/base/words';
import { describePolicy } from '../../../src-shared/handicap/policy';
import { exactTitleOdds } from '../../../src-shared/odds/title';
import { INK } from '../../../src-shared/print/draw/ink';
import { playedMeetings } from '../../../src-shared/tournament/view/meeting';
import { placingsOf } from '../../../src-shared/tournament/view/placings';
import { SPORTS } from '../../fixtures/sports';
import { cup, played, teamName } from './cups';
import { boxesOn, drawn } from './drawn';
import { printed } from './read-back';
import { finished, matchSubject, unplayed } from './subjects';

const ratingOf = (place: number) => 20 - place * 1.5;
const SIDE_WORDS = /\b(Home|Visitors|HOME|VISITORS|H)\b(?! run)/;

describe('neutral ground', () => {
  it.each([
    ['programme', played(cup(6, { home: 'neutral' }))],
    ['programme', cup(4, { kind: 'league', home: 'neutral' })],
    ['pairings', played(cup(6, { home: 'neutral' }), { kind: 'round', id: 'k1' })],
    ['empty-bracket', cup(8, { home: 'neutral' })],
    ['box-score', matchSubject(finished({ ...unplayed(), neutral: true, log: '=43' }))],
  ] as const)('has no Home on the %s', async (sheet, subject) => {
    expect((await printed(sheet, subject)).text).not.toMatch(SIDE_WORDS);
  });

  it.each(SPORTS)('has no Home on a sheet for $name', async (sport) => {
    for (const sheet of ['score-sheet', 'blank-sheet'] as const) {
      const { text } = await printed(sheet, cup(2, { sport, home: 'neutral' }));
      expect(text).not.toMatch(SIDE_WORDS);
    }
  });

  it('for one round leaves the others their Home, under the names that they were given', async () => {
    const roundSettings = { f0: { name: 'The Big Dance', neutral: true } };
    const subject = played(cup(4, { roundSettings }));
    const { text } = await printed('pairings', subject);
    expect(text).toMatch(/Semi-finals Match Home Visitors .*The Big Dance Match Team Opponent/);
    const programme = await printed('programme', subject);
    expect(programme.text).toContain('On neutral ground: The Big Dance.');
    expect(programme.text).toContain('(The Big Dance)');
    const { words } = (await printed('bracket', subject)).pages[0]!;
    expect(words.filter((word) => word.text === 'H')).toHaveLength(2);
  });
});

describe('a rated tournament', () => {
  const fresh = cup(16, { ratingOf, home: 'neutral' });
  const over = played(fresh);
  const odds = exactTitleOdds(fresh.tournament)!.teams;

  it('has its ratings, its policy and the odds from before the first match in its programme', async () => {
    const { has } = await printed('programme', over);
    expect(has(describePolicy(over.tournament.sport, over.tournament.policy))).toBe(true);
    for (const [i, { entrant, title }] of odds.entries()) {
      const rating = String(ratingOf(i)).replace('-', '−');
      const { wins, losses, reached } = placingsOf(over.tournament).find(
        (placing) => placing.entrant.id === entrant.id,
      )!;
      const chance = formatChance(title, 1);
      expect(has([entrant.name, entrant.short, rating, chance].join('')), entrant.name).toBe(true);
      expect(has([entrant.name, reached!.name, wins, losses, chance].join(''))).toBe(true);
    }
    expect((await printed('programme', over, { chances: false })).text).not.toContain('Title odds');
  });

  it('says how a team with stars or no rating is taken', async () => {
    const ratings = [12, { stars: 4 }, undefined, 3];
    const { text } = await printed('programme', cup(4, { ratingOf: (i) => ratings[i] }));
    expect(text).toContain('4 stars');
    expect(text).toContain(`No rating for ${teamName(2)}`);
  });

  it('stamps as upsets the wins from under 40%, and not those of every lower seed', async () => {
    const meetings = playedMeetings(over.tournament);
    const upsets = meetings.filter(({ winnerChance }) => winnerChance! < 0.4);
    expect(upsets.length).toBeGreaterThan(0);
    expect((await printed('compact', over)).text.match(/UPSET/g)).toHaveLength(upsets.length);
    expect((await printed('bracket', over)).text).toContain('an upset: the winner had under 40%');
    const level = played(cup(16, { ratingOf: () => 0 }));
    expect((await printed('results', level)).text).not.toMatch(/upset/i);
  });

  it('lists its favourites between the wings of a large bracket', async () => {
    const large = cup(32, { ratingOf });
    const [best] = exactTitleOdds(large.tournament)!.teams;
    const { has } = await printed('bracket', played(large));
    expect(has(`TITLE ODDS AT THE START ${formatChance(best!.title)} ${teamName(0)}`)).toBe(true);
    expect((await printed('bracket', large, { chances: false })).text).not.toContain('%');
  });
});

it('draws coloured dice dark in a box score, and says what they do', async () => {
  const match = unplayed();
  const handicaps = {
    ...match.terms.handicaps,
    home: { rerolls: '12', colouredDice: 6, start: 0 },
  };
  const log = '44444444 44444444 55555555 44444444';
  const subject = matchSubject(finished({ ...match, log, terms: { ...match.terms, handicaps } }));
  const dark = boxesOn(drawn('box-score', subject)[0]!).filter(({ fill }) => fill === INK.die);
  expect(dark).toHaveLength(6);
  expect((await printed('box-score', subject)).text).toContain('A dark die re-rolls');
});

it('follows the order of regions and of lines', async () => {
  const regions = ['East', 'West', 'South', 'Midwest'];
  const regionOrder = ['West', 'East', 'Midwest', 'South'];
  const subject = cup(64, { regions, regionOrder, lineOrder: 'national' });
  const { words, width } = (await printed('bracket', subject)).pages[0]!;
  const wing = words.filter(({ left }) => left < width / 2).sort((a, b) => a.top - b.top);
  expect(wing.map(({ text }) => text).filter((text) => regions.includes(text))).toEqual([
    'West',
    'East',
  ]);
  const seeds = wing.filter(({ right, text }) => right > 50 && right < 55 && /^\d+$/.test(text));
  const upper = seeds.slice(0, 16).filter((_, i) => i % 2 === 0);
  expect(upper.map(({ text }) => text).join(' ')).toBe('1 8 5 4 6 3 7 2');
});
