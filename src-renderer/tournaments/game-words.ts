import { other, perSide, SIDE_LABELS } from '../../src-shared/side';
import type { Sport } from '../../src-shared/sports/sport';
import type { Entrant } from '../../src-shared/tournament/entrant';
import type { Tournament } from '../../src-shared/tournament/tournament';
import { pathOf, type Fixture, type Slot } from '../../src-shared/tournament/view/fixture';
import type { Game } from '../../src-shared/tournament/view/game';
import { counted, inProse, winnerFirst } from '../../src-shared/words';

/** "Owls beat Bears 94–88", "Ada beat Bruno 6–4 7–5". */
export function describeGame({ teams, result }: Game): string {
  const names = perSide((side) => inProse(teams[side].name));
  if (!result) return `${names.home} v ${names.visitor}`;
  if (!result.winner) return `${names.home} and ${names.visitor} both forfeited`;
  const how = result.outcome ? winnerFirst(result.outcome) : 'by forfeit';
  return `${names[result.winner]} beat ${names[other(result.winner)]} ${how}`;
}

/** The full score of a single game whose headline figures, such as sets, do not tell it all. */
export function detailOf({ round, game }: Fixture): string {
  const outcome = round.bestOf === 1 ? game?.result?.outcome : null;
  const plain = `${outcome?.totals.home}-${outcome?.totals.visitor}`;
  return outcome && outcome.scoreline !== plain ? winnerFirst(outcome) : '';
}

/** Its group or region, if any. The sides of a double knockout are in their rounds' names. */
export function groupOf({ section }: Pick<Fixture, 'section'>): string {
  return section.kind === 'region' || section.kind === 'group' ? section.name : '';
}

/** "East · Round of 16" */
export function placeOf(where: Pick<Fixture, 'section' | 'round'>): string {
  return [groupOf(where), where.round.name].filter(Boolean).join(' · ');
}

export function titleOf({ number }: Fixture): string {
  return number === null ? 'Bye' : `Match ${number}`;
}

export interface Flag {
  readonly text: string;
  readonly tone: 'plain' | 'accent' | 'good' | 'warn' | 'ink';
}

/** The badges that a fixture wears wherever it is shown. */
export function flagsOf(fixture: Fixture, sport: Sport, next: boolean, begun: boolean): Flag[] {
  const { status, game, round } = fixture;
  const single = round.bestOf === 1 ? game?.result : null;
  const overtimes = single?.outcome?.overtimes ?? 0;
  const flags: [unknown, string, Flag['tone']][] = [
    [round.bestOf > 1 && fixture.number, `Best of ${round.bestOf}`, 'plain'],
    [fixture.ifNeeded, 'If needed', 'plain'],
    [status === 'unneeded', 'Not needed', 'plain'],
    [status === 'walkover', 'Walkover', 'plain'],
    [status === 'forfeit', fixture.winner ? 'Forfeit' : 'Double forfeit', 'plain'],
    [single?.kind === 'typed', 'No dice', 'plain'],
    [overtimes, overtimeBadge(sport, overtimes), 'ink'],
    [fixture.upset, 'Upset', 'warn'],
    [begun, 'In play', 'good'],
    [next && !begun, 'Next', 'accent'],
  ];
  return flags.filter(([worn]) => worn).map(([, text, tone]) => ({ text, tone }));
}

/** All that a card shows, in words. `chances` go with the slots. */
export function spokenFixture(
  fixture: Fixture,
  flags: readonly Flag[],
  chances: readonly (string | null)[],
): string {
  const spoken = (slot: Slot, place: number): string => {
    if (slot.kind !== 'team') return slot.label;
    const notes = [
      `seed ${slot.seed}`,
      slot.side === 'home' && SIDE_LABELS.home,
      chances[place] && `${chances[place]} chance`,
      slot.withdrawn && 'withdrawn',
      slot.won && fixture.status !== 'bye' && 'winner',
    ];
    const score = slot.score === null ? '' : ` ${slot.score}`;
    return `${slot.label}${score} (${notes.filter(Boolean).join(', ')})`;
  };
  const heading = `${titleOf(fixture)}, ${placeOf(fixture)}: ${fixture.slots.map(spoken).join(' v ')}`;
  return [heading, detailOf(fixture), ...flags.map(({ text }) => text)].filter(Boolean).join('. ');
}

/** What to say of a fixture that has no game to show. */
export function describeIdle({ status, winner, ifNeeded, slots }: Fixture): string {
  if (ifNeeded) return 'Played only if the unbeaten team loses the grand final.';
  if (status === 'unneeded') return 'This match is not needed.';
  if (status === 'walkover') {
    return winner ? `${winner.name} won by walkover.` : 'Neither side could play.';
  }
  if (winner) return `${winner.name} had a bye.`;
  return slots.some(({ kind }) => kind === 'bye')
    ? 'Whoever arrives here goes straight on.'
    : 'It can be played once both teams are known.';
}

/** "Seed 3, with 3 wins. Final: Owls beat Bears 94–88." */
export function describeTitle(tournament: Tournament, champion: Entrant): string {
  const path = pathOf(tournament, champion).filter(({ status }) => status !== 'bye');
  const wins = path.filter(({ winner }) => winner?.id === champion.id).length;
  const losses = path.length - wins;
  const record = losses > 0 ? ` and ${counted(losses, 'loss', 'losses')}` : ', unbeaten';
  const run = `Seed ${champion.line}, with ${counted(wins, 'win')}${record}.`;
  const final = path.at(-1);
  return final?.stage.kind === 'bracket'
    ? `${run} ${final.round.name}: ${describeFixture(final)}.`
    : run;
}

/** How a fixture stands: its game, its series, or why it has neither. */
export function describeFixture(fixture: Fixture): string {
  const { game, round, status, slots, winner } = fixture;
  if (game && (round.bestOf === 1 || status === 'forfeit')) return describeGame(game);
  const [won, lost] = slots[1].kind === 'team' && slots[1].won ? [slots[1], slots[0]] : slots;
  if (status === 'played' && won.kind === 'team' && lost.kind === 'team') {
    return `${inProse(won.label)} beat ${inProse(lost.label)} by ${counted(won.score ?? 0, 'game')} to ${lost.score}`;
  }
  if (winner) return `${inProse(winner.name)} had a ${status === 'bye' ? 'bye' : 'walkover'}`;
  return slots.map(({ label }) => inProse(label)).join(' v ');
}

/** The line under a game's scoreboard. Empty before an ordinary game begins. */
export function describeStanding(game: Game, sport: Sport, begun: boolean): string {
  const { outcome, kind } = game.result ?? {};

  const parts = [
    begun && 'Half played',
    game.result && describeGame(game),

    outcome?.overtimes && overtimeBadge(sport, outcome.overtimes),
    game.upset && 'An upset!',
    kind === 'typed' && 'Typed in, with no dice',
    game.overridden && 'Handicaps set for this match only',
  ];
  return parts.filter(Boolean).join(' · ');
}

function overtimeBadge(sport: Sport, overtimes: number): string {
  return overtimes > 1 ? `${sport.overtimeBadge} ×${overtimes}` : sport.overtimeBadge;
}
