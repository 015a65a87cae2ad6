import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeGameFile } from '../../../src-shared/files/game/game-file';
import { READY_MADE } from '../../../src-shared/sports/games/ready-made';
import { CHESS, hockey } from '../../fixtures/own-games';
import { boxcars, file, folder, json, refusal } from './boxcars';

const HOCKEY = file('hockey.json', makeGameFile(hockey()));
const TEAMS = file('teams.csv', 'name,extra shots\nOwls,3\nBears,0\nFoxes,0\nHawks,1\n');
const spaced = (dice: string) => [...dice.replaceAll(' ', '')].join(' ');

describe('boxcars game', () => {
  it.each([...READY_MADE.keys()])('prints %s, which plays as the sport does', async (id) => {
    const { stdout } = await boxcars(`game ${id}`);
    // Under another name it is compiled from the file, and is not just the sport again.
    const path = file('copy.json', JSON.stringify({ ...JSON.parse(stdout), name: 'Copy' }));
    const own = await json('match --seed 5 --game', path);
    expect(own.sport).toMatch(/^copy-/);
    expect({ ...own, sport: id }).toEqual(await json(`match --seed 5 --sport ${id}`));
    expect((await json('match --game', file('same.json', stdout))).sport).toBe(id);
  });

  it('says why it has no tennis, and what it has', async () => {
    expect(await refusal('game tennis')).toContain('choices to make');
    expect(await refusal('game chess')).toContain('soccer, cricket or golf, not “chess”');
  });
});

describe('--game', () => {
  it('plays the file’s rules', async () => {
    const match = await json(
      `match --game=${HOCKEY} --dice`,
      spaced('1111 6611 6111 1111 1111 1116'),
    );
    expect(match).toMatchObject({ finished: true, winner: 'home', scoreline: '3-1' });
  });

  it('takes the game’s own handicaps, and no other sport’s', async () => {
    const dice = spaced('1111 66666 1111 11111 1111 11111');
    const match = await json(`match --game ${HOCKEY} --home-extra-shots 1 --dice`, dice);
    expect(match.scoreline).toBe('5-0');
    expect((await boxcars(`odds --game ${HOCKEY} --help`)).stdout).toContain('--home-extra-shots');
    expect(await refusal(`odds --game ${HOCKEY} --home-extra-shots 4`)).toContain('from 0 to 3');
    expect(await refusal(`odds --game ${HOCKEY} --home-rerolls 1`)).toContain('--home-rerolls');
  });

  it.each(['rating', 'seed', 'dice', 'help', 'homeEdge'])(
    'keeps a handicap called %s apart from the command’s flags',
    async (key) => {
      const path = file('clash.json', makeGameFile(hockey(4, 3, key)));
      const flag = `--home-game-${key.replace('E', '-e')}`;
      expect(await json(`odds --seed 1 --game ${path} ${flag} 2`)).toEqual(
        await json(`odds --game ${HOCKEY} --home-extra-shots 2`),
      );
    },
  );

  it('runs a tournament, with handicaps from its list, and prints it', async () => {
    const pdf = join(folder, 'league.pdf');
    const line = `${TEAMS} --game ${HOCKEY} --format league --handicap team --seed 1`;
    expect((await json(`run ${line} --pdf ${pdf}`)).matches).toHaveLength(6);
    expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF/);
    expect((await boxcars(`odds ${line} --trials 200`)).stdout).toMatch(/Owls[^]*Hawks[^]*Bears/);
  });

  it('prints the sheets of a game with scores only, and rolls nothing for it', async () => {
    const [chess, pdf] = [file('chess.json', makeGameFile(CHESS)), join(folder, 'chess.pdf')];
    expect(await json(`sheet blank-sheet --game ${chess} --pdf ${pdf}`)).toMatchObject({
      path: pdf,
    });
    for (const verb of ['match', 'odds', `run ${TEAMS}`]) {
      expect(await refusal(`${verb} --game ${chess}`)).toContain('Chess has scores only');
    }
  });

  it('says what is wrong with the flag or its file', async () => {
    const broken = file('broken.json', makeGameFile({ ...hockey(), periods: 0 }));
    expect(await refusal(`match --game ${broken}`)).toMatch(
      /broken\.json: Line \d+: .*from 1 to 30/,
    );
    expect(await refusal(`match --game ${join(folder, 'none.json')}`)).toContain('Cannot read');
    expect(await refusal('match --game --json')).toContain('--game needs a value.');
    expect(await refusal(`match --game ${HOCKEY} --sport golf`)).toContain(
      'does not go with --game',
    );
  });
});
