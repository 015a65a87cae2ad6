import { nameKey, tidyName } from '../../../../src-shared/base/name';
import { teamFollowing, teamIn } from '../../../../src-shared/library/follow-games';
import type { Rating } from '../../../../src-shared/teams/rating';
import { newTeam, TEAM_COLOURS, withRating, type Team } from '../../../../src-shared/teams/team';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { newId } from '../../../state/ids';
import { library } from '../../../state/library.svelte';
import { sports } from '../../../state/sports';

/** A team that is being typed into a tournament under way: a stored one if the name is known. */
export class Newcomer {
  name = $state('');
  error = $state<string | null>(null);
  readonly #id = newId();
  readonly #tournament: () => Tournament;

  constructor(tournament: () => Tournament) {
    this.#tournament = tournament;
  }

  readonly stored: Team | undefined = $derived.by(() => {
    const team = library.teams.find(({ name }) => nameKey(name) === nameKey(this.name));
    return team && teamIn(this.#tournament().sport, team, sports);
  });
  rating: Rating | undefined = $derived.by(
    () => this.stored?.ratings?.[this.#tournament().sport.id],
  );

  get team(): Team {
    const { sport, entrants } = this.#tournament();
    const unused = TEAM_COLOURS.find(({ hex }) => !entrants.some(({ colour }) => colour === hex));
    const fresh = newTeam(this.#id, tidyName(this.name), unused && { colour: unused.hex });
    return withRating(this.stored ?? fresh, sport.id, this.rating);
  }

  /** What the library gains with it. */
  get newTeams(): Team[] {
    return this.stored ? [] : [teamFollowing(this.team, sports)];
  }
}
