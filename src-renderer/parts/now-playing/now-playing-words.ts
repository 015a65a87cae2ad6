import { SIDES, type PerSide } from '../../../src-shared/base/side';
import { dashed, inProse } from '../../../src-shared/base/words';
import type { Match } from '../../../src-shared/match/match';
import type { Fixture } from '../../../src-shared/tournament/view/fixture';
import type { Meeting } from '../../../src-shared/tournament/view/meeting';
import type { NowPlaying } from '../../../src-shared/tournament/view/now-playing';
import { homeFirst, placeOf } from '../../../src-shared/tournament/view/meeting-words';
import { scoreSoFar } from '../tournament-words/totals';

/** A table, or a match that is in play without one. */
export interface StationCard {
  readonly key: string;
  readonly station: number | null;
  /** Null for a free table. */
  readonly meeting: Meeting | null;
  /** Only once a die has been rolled on screen. */
  readonly totals?: PerSide<number>;
  /** "Match 5 · Round 2", after any fuller score, such as the games of each set. */
  readonly note: string;
  /** "Table 2: Owls 31 v Bears 28" */
  readonly label: string;
}

/** With more free tables than this, they would crowd out the matches, so they are not shown. */
const MOST_FREE_SHOWN = 6;

export function stationCards(
  { playing, free }: NowPlaying,
  begun: ReadonlyMap<string, Match>,
): StationCard[] {
  const idle = (free.length > MOST_FREE_SHOWN ? [] : free).map((station): StationCard => {
    const label = `Table ${station} is free`;
    return { key: label, station, meeting: null, note: '', label };
  });
  const busy = playing.flatMap(({ meeting }) =>
    meeting ? cardOf(meeting, begun.get(meeting.matchId)) : [],
  );
  const rank = ({ station }: StationCard): number => station ?? Number.MAX_SAFE_INTEGER;
  return [...busy, ...idle].sort((a, b) => rank(a) - rank(b));
}

function cardOf(meeting: Meeting, match?: Match): StationCard {
  const { id, station, teams, title } = meeting;
  const { totals, scoreline = '' } = (match && scoreSoFar(match)) ?? {};
  const detail = scoreline === `${totals?.home}-${totals?.visitor}` ? '' : dashed(scoreline);
  const note = [detail, title, placeOf(meeting)].filter(Boolean).join(' · ');
  const sides = SIDES.map((side) => `${teams[side].name}${totals ? ` ${totals[side]}` : ''}`);
  const label = `${station ? `Table ${station}` : 'In play'}: ${sides.join(' v ')}`;
  return { key: id, station, meeting, totals, note, label };
}

export { homeFirst };

/** Whether it is in a Swiss round that has not been paired. */
export function isUnpaired({ stage, status }: Fixture): boolean {
  return stage.kind === 'tables' && status === 'waiting';
}

/** A line for each queued fixture, or one for a round that has not been paired. */
export function describeQueue(queue: readonly Fixture[]): string[] {
  const [first] = queue;
  if (first && isUnpaired(first)) return [`${first.round.name}, paired when these are over`];
  return queue.map((fixture) =>
    homeFirst(fixture)
      .map(({ label }) => inProse(label))
      .join(' v '),
  );
}
