<script lang="ts">
  import { freeName } from '../../../src-shared/base/name';
  import { begunAmong } from '../../../src-shared/match/begun';
  import type { Sport } from '../../../src-shared/sports/core/sport';
  import { setupOf } from '../../../src-shared/tournament/edit/create';
  import { reviseSetup } from '../../../src-shared/tournament/edit/settings';
  import { defaultFormat } from '../../../src-shared/tournament/setup/format';
  import { defaultSetup, type Setup } from '../../../src-shared/tournament/setup/setup';
  import { SAMPLE, TEMPLATES } from '../../../src-shared/tournament/setup/templates';
  import type { Tournament } from '../../../src-shared/tournament/tournament';
  import { agreedEdit } from '../../parts/tournament-actions/confirm-edit';
  import { namesInUse, start } from '../../parts/tournament-actions/tournament-actions';
  import { library } from '../../state/library.svelte';
  import { router, type RouteTo } from '../../state/router.svelte';
  import { sports } from '../../state/sports';
  import { toasts } from '../../state/toasts.svelte';
  import Button from '../../ui/Button.svelte';
  import Screen from '../../ui/Screen.svelte';
  import { SetupDraft } from './draft.svelte';
  import { draftFor, dropDraft } from './drafts';
  import SetupForm from './SetupForm.svelte';

  const { route }: { route: RouteTo<'new-tournament'> } = $props();
  let key = '';
  let draft = $state.raw<SetupDraft | null>(null);

  /** The season that the tournament joins. With none of that id, it begins one. */
  const joined = $derived(library.seasons.find(({ id }) => id === route.season));
  const [title, verb] = $derived.by(() => {
    if (route.edit) return ['Edit the set-up', 'Save the set-up'];
    if (!route.season) return ['New tournament', 'Create tournament'];
    return joined ? ['Add a tournament', 'Add to the season'] : ['New season', 'Create season'];
  });

  function blankSetup(sport: Sport): Setup {
    if (!route.season) return defaultSetup(sport, { name: 'Game Night Cup' });
    const name = joined ? 'Division' : `Season ${new Date().getFullYear()}`;
    return defaultSetup(sport, { name, format: defaultFormat('league', 0) });
  }

  function firstDraft(edited: Tournament | null): SetupDraft {
    if (edited) return new SetupDraft(setupOf(edited));
    const template = [SAMPLE, ...TEMPLATES].find(({ id }) => id === route.template);
    const sport = sports.find(route.sport ?? '') ?? sports.usual;
    const setup = template?.setup(sports) ?? blankSetup(sport);
    return new SetupDraft({ ...setup, name: freeName(setup.name, namesInUse()) });
  }

  // The draft is made after an await, outside any effect, so its derived values outlive this screen.
  async function open(): Promise<void> {
    const edited = await (route.edit ? library.hold(route.edit) : null);
    if (route.edit && !edited) return router.replace({ screen: 'tournaments' });
    key = edited ? `${edited.id} ${edited.updatedAt}` : (route.template ?? route.sport ?? '');
    if (route.season) key = `season ${joined?.id ?? 'new'} ${key}`;
    draft = draftFor(key, () => firstDraft(edited));
  }
  void open();

  function startOver({ detail: clicks }: MouseEvent): void {
    // Ignore a double click: the button that opens this screen is in the same place as this one.
    if (clicks > 1) return;
    const old = draft;
    dropDraft(key);
    void open();
    const run = (): void => {
      dropDraft(key);
      if (old) draft = draftFor(key, () => old);
    };
    toasts.show('The form is as it began.', { action: { label: 'Undo', run } });
  }

  async function revise(id: string, { setup, changedTeams }: SetupDraft): Promise<boolean> {
    const tournament = await library.hold(id);
    const edit = tournament && reviseSetup(tournament, setup, Date.now());
    if (!tournament || !edit?.ok) {
      toasts.fail(edit && !edit.ok ? edit.reason : 'That tournament is no longer in the library.');
      return false;
    }
    const unfinished = await library.read('match:unfinished', id);
    const begun = begunAmong(unfinished.ok ? unfinished.value : []);
    const agreed = await agreedEdit(tournament, edit.value, begun);
    if (!agreed) return false;
    const saved = await library.edit(agreed, 'Changed the set-up', { teams: changedTeams });
    if (saved) router.replace({ screen: 'tournament', id });
    return saved;
  }

  async function finish(done: SetupDraft): Promise<void> {
    const saved = await (route.edit
      ? revise(route.edit, done)
      : start(done.setup, done.changedTeams, route.season));
    if (saved) dropDraft(key);
  }

  function goBack(): void {
    if (route.edit) router.go({ screen: 'tournament', id: route.edit });
    else router.go(joined ? { screen: 'season', id: joined.id } : { screen: 'tournaments' });
  }
</script>

<Screen {title} back={{ label: 'Back', go: goBack }} fill>
  {#snippet actions()}<Button look="quiet" onclick={startOver}>Start over</Button>{/snippet}
  {#each draft ? [draft] : [] as shown (shown)}
    <SetupForm draft={shown} {verb} onfinish={() => finish(shown)} />
  {/each}
</Screen>
