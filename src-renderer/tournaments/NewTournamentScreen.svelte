<script lang="ts">
  import { freeName } from '../../src-shared/library/name';
  import { at } from '../../src-shared/result';
  import { SPORTS } from '../../src-shared/sports/list';
  import { changeOf } from '../../src-shared/tournament/edit/edit';
  import { reviseSetup } from '../../src-shared/tournament/edit/settings';
  import { defaultSetup, setupOf } from '../../src-shared/tournament/setup';
  import { SAMPLE, TEMPLATES } from '../../src-shared/tournament/templates';
  import type { Tournament } from '../../src-shared/tournament/tournament';
  import { library } from '../app/library.svelte';
  import { router, type RouteTo } from '../app/router.svelte';
  import { toasts } from '../app/toasts.svelte';
  import Button from '../ui/Button.svelte';
  import Screen from '../ui/Screen.svelte';
  import { agreeTo, begunAmong } from './agreement';
  import { namesInUse, start } from './keeping';
  import { Draft } from './setup/draft.svelte';
  import { draftFor, dropDraft } from './setup/drafts';
  import SetupForm from './setup/SetupForm.svelte';

  const { route }: { route: RouteTo<'new-tournament'> } = $props();
  let key = '';
  let draft = $state.raw<Draft | null>(null);

  function firstDraft(edited: Tournament | null): Draft {
    if (edited) return new Draft(setupOf(edited));
    const template = [SAMPLE, ...TEMPLATES].find(({ id }) => id === route.template);
    const setup = template?.setup() ?? defaultSetup(at(SPORTS, 0), { name: 'Game Night Cup' });
    return new Draft({ ...setup, name: freeName(setup.name, namesInUse()) });
  }

  // A draft made outside any effect outlives this screen with its derived values alive.
  async function open(): Promise<void> {
    const edited = await (route.edit ? library.hold(route.edit) : null);
    if (route.edit && !edited) return router.replace({ screen: 'tournaments' });
    key = edited ? `${edited.id} ${edited.updatedAt}` : (route.template ?? '');
    draft = draftFor(key, () => firstDraft(edited));
  }
  void open();

  function startOver({ detail: clicks }: MouseEvent): void {
    // The button that leads here is in the same place, and may have been clicked twice.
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

  async function revise(id: string, { setup, newTeams }: Draft): Promise<boolean> {
    const tournament = await library.hold(id);
    const edit = tournament && reviseSetup(tournament, setup, Date.now());
    if (!edit?.ok) {
      toasts.fail(edit?.reason ?? 'That tournament is no longer in the library.');
      return false;
    }
    const unfinished = await library.read('match:list', { tournament: id, unfinishedOnly: true });
    if (!(await agreeTo(edit.value, begunAmong(unfinished.ok ? unfinished.value : []))))
      return false;
    const { remove, put } = changeOf(edit.value);
    const saved = await library.change(
      { remove, put: { ...put, teams: newTeams } },
      'Changed the set-up',
    );
    if (saved) router.replace({ screen: 'tournament', id });
    return saved;
  }

  async function finish(done: Draft): Promise<void> {
    const saved = await (route.edit ? revise(route.edit, done) : start(done.setup, done.newTeams));
    if (saved) dropDraft(key);
  }

  const back = $derived({
    label: 'Back',
    go: () =>
      router.go(route.edit ? { screen: 'tournament', id: route.edit } : { screen: 'tournaments' }),
  });
</script>

<Screen title={route.edit ? 'Edit the set-up' : 'New tournament'} {back} fill>
  {#snippet actions()}<Button look="quiet" onclick={startOver}>Start over</Button>{/snippet}
  {#each draft ? [draft] : [] as shown (shown)}
    <SetupForm
      draft={shown}
      verb={route.edit ? 'Save the set-up' : 'Create tournament'}
      onfinish={() => finish(shown)}
    />
  {/each}
</Screen>
