import { ok, refuse, type Refusal, type Result } from '../../../../src-shared/base/result';
import type { HandOvers } from '../../../../src-shared/library/settings';
import type { Match } from '../../../../src-shared/match/match';
import { begunAmong } from '../../../../src-shared/match/begun';
import { recordMatch } from '../../../../src-shared/tournament/edit/results';
import { beginOutOfTurn } from '../../../../src-shared/tournament/edit/stations';
import type { Tournament } from '../../../../src-shared/tournament/tournament';
import { meetingOf, withCurrentNames } from '../../../../src-shared/tournament/view/match';
import { placeOf } from '../../../../src-shared/tournament/view/meeting-words';
import { meetingToPlay } from '../../../../src-shared/tournament/view/now-playing';
import { agreedEdit, type AgreedEdit } from '../../../parts/tournament-actions/confirm-edit';
import { playMeeting } from '../../../parts/tournament-actions/play-meeting';
import { library } from '../../../state/library.svelte';
import { router } from '../../../state/router.svelte';
import { toasts } from '../../../state/toasts.svelte';
import { handOversAfter, withHandOvers } from './hand-overs';
import type { MatchContext } from './match-context';
import { teamNotes } from './team-notes';

/** A tournament's match: its last roll records the result, and undoing that takes it back. */
export function tournamentContext(
  stored: Match,
  opened: Tournament,
): Result<{ match: Match; context: MatchContext }> {
  const { id } = opened;
  const meeting = meetingOf(opened, stored);
  if (!meeting) return refuse('It is no longer part of its tournament.');

  let tournament = opened;
  const handOvers = (): HandOvers =>
    library.handOvers.find((each) => each.id === id) ?? { id, teams: [] };
  const first = withHandOvers(tournament.sport, withCurrentNames(tournament, stored), handOvers());
  let { players } = first;
  let recorded = meeting.result !== null;
  /** A change of the result that reaches other matches. It is saved as an undo step. */
  let agreed: { log: string; edit: AgreedEdit } | null = null;
  const toBracket = (): void => router.go({ screen: 'tournament', id, meeting: meeting.id });

  function saveUnfinished(match: Match): void {
    const begun = meeting && match.log !== '';
    const edit = begun && beginOutOfTurn(tournament, meeting, Date.now());
    if (!edit) return void library.save({ put: { matches: [match] } });
    ({ tournament } = edit);
    void library.saveEdit({ ...edit, matches: [match] });
  }

  function save(match: Match): void {
    if (match.players !== players) {
      void library.save({ put: { handOvers: [handOversAfter(match, handOvers())] } });
    }
    ({ players } = match);
    if (!match.outcome && !recorded) return saveUnfinished(match);
    const costly = agreed?.log === match.log ? agreed.edit : null;
    agreed = null;
    const edit = costly ? ok(costly) : recordMatch(tournament, match, Date.now());
    if (!edit.ok) return toasts.fail(edit.reason);
    ({ tournament } = edit.value);
    recorded = match.outcome !== null;
    if (costly) void library.edit(costly, describeChange(costly, recorded));
    else void library.saveEdit(edit.value);
  }

  async function mayCorrect(match: Match): Promise<boolean> {
    const edit = recordMatch(tournament, match, Date.now());
    if (!edit.ok) return refused(edit);
    const later = await library.read('match:get', [...edit.value.discarded]);
    if (!later.ok) return refused(later);
    const begun = begunAmong(later.value.filter((other) => !other.outcome));
    const answer = await agreedEdit(tournament, edit.value, begun);
    if (!answer) return false;
    const { cleared, lapsed, asPaired } = edit.value;
    const costly = cleared.length + lapsed.length + begun.size > 0 || asPaired || answer.also;
    agreed = costly ? { log: match.log, edit: answer } : null;
    return true;
  }

  function ending(match: Match): ReturnType<MatchContext['ending']> {
    const next = meetingToPlay(tournament);
    const onward = next
      ? { label: 'Next match', go: () => playMeeting(tournament, next.id) }
      : { label: 'See the champion', go: toBracket };
    return { upset: meetingOf(tournament, match)?.upset ?? false, onward };
  }

  const table = meeting.station && `Table ${meeting.station}`;
  const label = [tournament.name, table, placeOf(meeting), meeting.title]
    .filter(Boolean)
    .join(' · ');
  const back = ['records', 'team'].includes(router.previous.screen)
    ? { label: 'Back', go: () => router.back() }
    : { label: 'Back to the tournament', go: toBracket };
  const notes = teamNotes(tournament, meeting);
  const context = { label, back, notes, tournament: () => tournament, save, mayCorrect, ending };
  return ok({ match: first, context });
}

function describeChange({ cleared, lapsed, discarded }: AgreedEdit, recorded: boolean): string {
  const done = recorded ? 'Corrected the result' : 'Took back the result';
  if (cleared.length + lapsed.length + discarded.length === 0) return done;
  return `${done}, and ${recorded ? 'cleared ' : ''}what followed it`;
}

function refused({ reason }: Refusal): false {
  toasts.fail(reason);
  return false;
}
