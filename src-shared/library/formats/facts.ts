import type { PerSide, Side } from '../../base/side';
import type { SportCatalogue } from '../../sports/core/catalogue';
import { scoreOf, winnerOf } from '../../tournament/play/result';
import { entrantOf, type Tournament } from '../../tournament/tournament';
import { decodeTournament } from '../codec/decode-tournament';
import type { Library, Streamed } from '../library';

// What no upgrade may change, put in words that belong to no format. Each format has a function
// that gives these for a library, record by record, and an upgrade must leave them all the same.

export interface Fact {
  /** "the team “Owls”" */
  readonly about: string;
  readonly text: string;
}

interface NamedThing {
  readonly id: string;
  readonly name: string;
}

/** Teams go by their ids. A forfeit has no scoreline, and a double forfeit no winner. */
export type PlainResult =
  | readonly [
      fixture: number,
      index: number,
      home: string,
      visitor: string,
      winner: Side | null,
      scoreline: string | null,
    ]
  | readonly [withdrawn: string];

export function namedFact(noun: 'team' | 'preset', { id, name }: NamedThing): Fact {
  return { about: `the ${noun} “${name}”`, text: id };
}

export function tournamentFact(
  { id, name, seed }: NamedThing & { readonly seed: number },
  teams: readonly NamedThing[],
  results: readonly PlainResult[],
): Fact {
  const text = JSON.stringify([id, seed, teams.map((team) => [team.id, team.name]), results]);
  return { about: `the teams or results of “${name}”`, text };
}

export function matchFact(match: {
  readonly sport: string;
  readonly seed: number;
  readonly teams: PerSide<NamedThing>;
  readonly log: string;
  readonly outcome: { readonly scoreline: string } | null;
}): Fact {
  const { sport, seed, teams, log, outcome } = match;
  const text = JSON.stringify([
    sport,
    seed,
    teams.home.id,
    teams.visitor.id,
    log,
    outcome?.scoreline,
  ]);
  return { about: `the match “${teams.home.name} v ${teams.visitor.name}”`, text };
}

/** For the current format. Tournaments are opened, so these are the results that would be shown. */
export async function* factsOf(
  library: Streamed<Library>,
  sports: SportCatalogue,
): AsyncGenerator<Fact> {
  for (const team of library.teams) yield namedFact('team', team);
  for (const preset of library.presets) yield namedFact('preset', preset);
  for (const stored of library.tournaments) {
    const opened = decodeTournament(stored, sports);
    if (!opened.ok) throw new Error(`The tournament “${stored.name}”: ${opened.reason}`);
    yield tournamentFact(stored, opened.value.entrants, resultsOf(opened.value));
  }
  for await (const match of library.matches()) yield matchFact(match);
}

function resultsOf(tournament: Tournament): PlainResult[] {
  const idOf = (key: number): string => entrantOf(tournament, key).id;
  return tournament.journal.events.flatMap((event): PlainResult[] => {
    if (event.kind === 'withdrawal') return [[idOf(event.entrant)]];
    if (event.kind !== 'result') return [];
    const { fixture, index, home, visitor } = event.meeting;
    const [winner = null, scoreline = null] = [
      winnerOf(event.result),
      scoreOf(event.result)?.scoreline,
    ];
    return [[fixture, index, idOf(home), idOf(visitor), winner, scoreline]];
  });
}
