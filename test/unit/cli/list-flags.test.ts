import { expect, test } from 'vitest';
import { boxcars, file, refusal } from './boxcars';

const forecasts = file(
  'forecasts.csv',
  [
    'gender,as of date,team_name,team_seed,Elo,Clay Elo',
    'mens,1 May,Owls,1,"1,900",1500',
    'mens,1 May,Bears,2,"1,500",1900',
    'mens,2 May,Owls,1,"1,910",1510',
    'mens,2 May,Bears,2,"1,490",1890',
    'womens,1 May,Bears,1,"1,700",1600',
    'womens,1 May,Owls,2,"1,600",1700',
  ].join('\n'),
);
const ONE_FIELD = ['--where', 'gender=mens', '--where', 'as of date=1 May'];
const RATED = 'odds --json --handicap rating --rating-scale elo';

test('names that repeat are refused with the flags that would keep one field', async () => {
  expect(await refusal('run', forecasts)).toContain(
    'add --where gender=mens --where "as of date=1 May".',
  );
  const { code, stdout, stderr } = await boxcars('run', forecasts, ...ONE_FIELD);
  expect(code).toBe(0);
  expect(stdout).toContain('Owls');
  expect(stderr).toContain('and not “Clay Elo”. To choose, add --column "rating=Clay Elo".');
});

test('a doubtful rating stops only a tournament that goes by ratings', async () => {
  expect(await refusal(RATED, forecasts, ...ONE_FIELD)).toMatch(
    /Row 2: “1,900” could mean two numbers.*--decimal-mark point/,
  );
});

test('the column and the decimal mark decide who is the favourite', async () => {
  const favourite = async (...flags: string[]) => {
    const { stdout } = await boxcars(RATED, forecasts, ...ONE_FIELD, ...flags);
    const { teams } = JSON.parse(stdout) as { teams: { name: string; title: number }[] };
    return teams.find(({ title }) => title > 0.85)?.name;
  };
  expect(await favourite('--decimal-mark', 'point')).toBe('Owls');
  expect(await favourite('--column', 'rating=Clay Elo')).toBe('Bears');
});

test.each([
  ['--column Elo', /--column takes FIELD=HEADING/],
  ['--column skill=Elo', /“skill” is not a field/],
  ['--column seed=Rank', /No column is headed “Rank”. The headings are “gender”/],
  ['--column seed=Elo --column rating=Elo', /seed and the rating cannot both be “Elo”/],
  ['--where mens', /--where takes HEADING=VALUE/],
  ['--where gender=men', /No row has “men” in “gender”, which holds “mens” and “womens”/],
  ['--decimal-mark dash', /must be point or comma/],
])('%s is refused', async (flags, message) => {
  expect(await refusal(`run ${flags}`, forecasts)).toMatch(message);
});
