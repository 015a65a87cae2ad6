import { expect, test } from 'vitest';
import { releasedJson } from '../../fixtures/released';
import { boxcars, file } from './boxcars';

interface Call {
  readonly args: readonly string[];
  readonly files: Readonly<Record<string, string>>;
  readonly json: Output;
}

const callsOf = (release: number) =>
  (releasedJson(release, 'commands') as Call[]).map((call) => [call.args.join(' '), call] as const);

async function madeAgain({ args, files }: Call) {
  const paths = new Map(Object.entries(files).map(([name, text]) => [name, file(name, text)]));
  const [verb, ...rest] = args.map((arg) => paths.get(arg) ?? arg);
  const { code, stdout, stderr } = await boxcars(verb!, ...rest);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

interface Output {
  readonly matches?: readonly { stage: string; round: number; home: string; visitor: string }[];
  readonly teams: readonly { title: number }[];
  readonly margin: number;
}

/** The seeding of play-offs from groups is a correction, so the same is promised only of the groups. */
function expectSameGroups(now: Output, then: Output) {
  const inGroups = ({ matches }: Output) => matches?.filter(({ stage }) => stage === 'Groups');
  if (then.matches) {
    expect(now.teams).toMatchObject(then.teams);
    expect(inGroups(now)).toMatchObject(inGroups(then)!);
    expect(now.matches).toHaveLength(then.matches.length);
    return;
  }
  expectWithinMargin(now, then);
}

function expectWithinMargin(now: Output, then: Output) {
  // The two are separate samples, so both margins count.
  const margin = Math.hypot(now.margin, then.margin);
  for (const [place, { title }] of then.teams.entries()) {
    expect(Math.abs(now.teams[place]!.title - title)).toBeLessThan(margin);
  }
}

/** The first round in which a Swiss gave someone three Home or away games running, if one did. */
function unfairRound({ matches = [] }: Output) {
  const sides = new Map<string, string>();
  return matches.find(({ stage, home, visitor }) => {
    sides.set(home, `${sides.get(home) ?? ''}H`).set(visitor, `${sides.get(visitor) ?? ''}A`);
    return stage === 'Swiss' && [home, visitor].some((team) => /HHH|AAA/.test(sides.get(team)!));
  })?.round;
}

/** Home in a Swiss is a correction, so the same is promised only of the rounds before that one. */
function expectSameUntil(unfair: number, now: Output, then: Output) {
  const before = ({ matches }: Output) =>
    matches!.filter(({ stage, round }) => stage === 'Swiss' && round < unfair);
  expect(now.teams).toMatchObject(then.teams);
  expect(before(now)).toMatchObject(before(then));
  expect(now.matches).toHaveLength(then.matches!.length);
  expect(unfairRound(now)).toBeUndefined();
}

/** Exact chances are now summed in another order, which changes only their last digits. */
function withinRounding(json: unknown): unknown {
  if (typeof json === 'number') return Number.isInteger(json) ? json : expect.closeTo(json, 12);
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(withinRounding);
  return Object.fromEntries(Object.entries(json).map(([key, part]) => [key, withinRounding(part)]));
}

test.each(callsOf(1))('as in release 1: %s', async (_, call) => {
  const [{ args, json }, now] = [call, await madeAgain(call)];
  if (args.includes('groups-knockout')) return expectSameGroups(now, json);
  if (json.margin) {
    const teams = json.teams.map((team) => ({
      ...team,
      title: expect.any(Number),
      reach: expect.any(Array),
    }));
    expect(now).toMatchObject({ ...json, teams });
    return expectWithinMargin(now, json);
  }
  const unfair = unfairRound(json);
  if (unfair) return expectSameUntil(unfair, now, json);
  // An object may gain fields, at any depth. An array keeps its length and order.
  expect(now).toMatchObject(withinRounding(json) as object);
});

test.each(callsOf(2))('as in release 2: %s', async (_, call) => {
  expect(await madeAgain(call)).toMatchObject(withinRounding(call.json) as object);
});
