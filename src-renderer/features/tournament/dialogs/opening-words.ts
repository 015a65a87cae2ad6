import { at } from '../../../../src-shared/base/arrays';
import { counted, inProse } from '../../../../src-shared/base/words';
import { lateFixtures } from '../../../../src-shared/tournament/edit/late-fixtures';
import { fixtureOfSeat } from '../../../../src-shared/tournament/layout/plan';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { fixtureAt } from '../../../../src-shared/tournament/view/fixture';
import type { Opening } from '../../../../src-shared/tournament/view/openings';

/** A way in for a late entrant, as one of a list. */
export function openingLabel(tournament: Tournament, opening: Opening): string {
  const { groups } = tournament.journal.plan;
  if (opening.kind === 'group') {
    const { section, entrants } = at(groups, opening.group);
    return `${section.name || 'The league'}, which has ${counted(entrants.length, 'team')}`;
  }
  if (opening.kind === 'bye') {
    const { round, seats } = fixtureAt(tournament, fixtureOfSeat(opening.seat));
    return `${round.name}, against ${inProse(at(seats, 1 - (opening.seat % 2)).label)}`;
  }
  const { round, opponent } = opening;
  if (opponent) return `${round.name}, against ${inProse(opponent.name)}`;
  return at(at(groups, 0).stage.rounds, round.number).name;
}

/** What taking it would do. */
export function openingEffect({ journal, format, schedule }: Tournament, opening: Opening): string {
  if (opening.kind === 'bye')
    return 'The bye becomes a match. The rest of the draw stays as it is.';
  if (opening.kind === 'swiss') {
    const { round, opponent } = opening;
    const missed = round.number > 1 || !opponent ? ' Rounds missed score nothing.' : '';
    return opponent
      ? `It plays ${inProse(opponent.name)}, who has no opponent in ${round.name}.${missed}`
      : `To play in ${round.name} instead, pair it again afterwards, or add a second late team.${missed}`;
  }
  if (schedule) return 'It joins with no matches. Add its fixtures in the Schedule.';
  const { state, plan } = journal;
  const group = at(plan.groups, opening.group);
  const changes = lateFixtures(state, group, plan.seeds.length, format.legs);
  const moved = changes.filter(({ kind }) => kind === 'move').length;
  const last = Math.max(...changes.map((change) => ('round' in change ? change.round : 0)));
  const rounds = last - at(group.stage.rounds, group.stage.rounds.length - 1).number;
  const added = counted(changes.length - moved, 'match', 'matches');
  return [
    `This adds ${added}${rounds > 0 ? ` and ${counted(rounds, 'round')}` : ''}.`,
    moved > 0 && `To make room, it puts off ${counted(moved, 'match', 'matches')} not yet played.`,
  ]
    .filter(Boolean)
    .join(' ');
}
