<script lang="ts">
  import StorageDialogs from '../features/backups/StorageDialogs.svelte';
  import TeamListDrop from '../features/teams/TeamListDrop.svelte';
  import { bigScreen } from '../state/big-screen.svelte';
  import { bridge } from '../state/bridge';
  import { onCommand, runCommand, runShortcut } from '../state/commands';
  import { deliverDrop } from '../state/drops';
  import { library } from '../state/library.svelte';
  import { moveOldSettings } from '../state/old-settings';
  import { painted } from '../state/painted';
  import { tournamentIn } from '../state/places';
  import { preferences } from '../state/preferences.svelte';
  import { router } from '../state/router.svelte';
  import { toasts } from '../state/toasts.svelte';
  import ConfirmDialog from './ConfirmDialog.svelte';
  import { ignoreHeldKey, ignoreSecondClick } from './repeats';
  import SaveFailure from './SaveFailure.svelte';
  import ScreenOutlet from './ScreenOutlet.svelte';
  import ToastStack from './ToastStack.svelte';
  import TopBar from './TopBar.svelte';
  import { leaveToInputMethod, typeFigure } from './typing';

  void library.reload();

  for (const listener of [leaveToInputMethod, ignoreHeldKey, typeFigure]) {
    addEventListener('keydown', listener, true);
  }
  bridge.on('library:changed', () => void library.reload());
  bridge.on('menu:command', runCommand);
  onCommand('undo', () => library.undo());
  onCommand('redo', () => library.undo('future'));
  onCommand('print', () => router.go({ screen: 'print' }));
  onCommand('find', () => document.querySelector<HTMLElement>('main [type=search]')?.focus());
  for (const screen of ['new-tournament', 'quick-match'] as const) {
    onCommand(screen, () => router.go({ screen }));
  }
  for (const screen of ['tournaments', 'teams', 'handicaps', 'odds', 'records'] as const) {
    onCommand(`go-${screen}`, () => router.go({ screen }));
  }
  onCommand('go-rules', () => {
    const { held } = library;
    if (router.route.screen === 'games') return;
    if (!held || held.id !== tournamentIn(router.route)) return router.go({ screen: 'games' });
    const back = 'Back to the tournament';
    router.go({ screen: 'games', sport: held.sport.id, rules: held.rules, back });
  });

  $effect(() => {
    if (library.loaded && !library.locked) void painted().then(moveOldSettings);
  });

  // Main stores the theme too. It is told only of a change, since an extra request slows start-up.
  let themeInMain: typeof preferences.theme | undefined;
  $effect(() => {
    if (!library.loaded || library.locked) return;
    const { theme } = preferences;
    themeInMain ??= theme;
    document.documentElement.dataset.theme = theme;
    const amiss = theme !== 'system' && !matchMedia(`(prefers-color-scheme: ${theme})`).matches;
    if (amiss || theme !== themeInMain) void bridge.ask('window:theme', (themeInMain = theme));
  });

  const hasBigScreen = $derived(['match', 'tournament'].includes(router.route.screen));
  onCommand('big-screen', () =>
    hasBigScreen
      ? bigScreen.set(!bigScreen.on)
      : toasts.show('Open a match or a tournament to put it on the big screen.'),
  );
  $effect(() => {
    if (!hasBigScreen) bigScreen.set(false);
    document.documentElement.classList.toggle('big-screen', bigScreen.on);
  });

  const carriesFiles = (event: DragEvent): boolean =>
    event.dataTransfer?.types.includes('Files') ?? false;

  function ondrop(event: DragEvent): void {
    if (!carriesFiles(event)) return;
    event.preventDefault();
    const [file, ...more] = event.dataTransfer?.files ?? [];
    if (more.length > 0) toasts.fail('Drop one file at a time.');
    else if (file && !deliverDrop(file)) toasts.fail(`Boxcars cannot use “${file.name}” here.`);
  }
</script>

<svelte:window
  onclickcapture={ignoreSecondClick}
  onkeydown={runShortcut}
  ondragover={(event) => carriesFiles(event) && event.preventDefault()}
  {ondrop}
/>

<div class="app">
  {#if !bigScreen.on}<TopBar />{/if}
  <!-- In this order, a dropped file is offered as an archive before it is read as a list. -->
  <TeamListDrop />
  <StorageDialogs />
  <ScreenOutlet />
</div>
<ToastStack />
<ConfirmDialog />
<SaveFailure />

<style>
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
</style>
