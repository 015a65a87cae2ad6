<script lang="ts">
  import { bridge } from './app/bridge';
  import { onCommand, runCommand, runShortcut } from './app/commands';
  import ConfirmDialog from './app/ConfirmDialog.svelte';
  import { deliverDrop } from './app/drops';
  import { library } from './app/library.svelte';
  import { preferences } from './app/preferences.svelte';
  import { router } from './app/router.svelte';
  import SaveFailure from './app/SaveFailure.svelte';
  import ScreenOutlet from './app/ScreenOutlet.svelte';
  import { toasts } from './app/toasts.svelte';
  import ToastStack from './app/ToastStack.svelte';
  import TopBar from './app/TopBar.svelte';
  import { stage } from './big-screen/stage.svelte';
  import Safety from './safety/Safety.svelte';
  import TeamListDrop from './teams/TeamListDrop.svelte';

  void library.reload();

  bridge.on('library:changed', () => void library.reload());
  bridge.on('menu:command', runCommand);
  onCommand('undo', () => library.undo());
  onCommand('redo', () => library.redo());
  onCommand('print', () => router.go({ screen: 'print' }));
  onCommand('find', () => document.querySelector<HTMLElement>('main [type=search]')?.focus());
  for (const screen of ['new-tournament', 'quick-match'] as const) {
    onCommand(screen, () => router.go({ screen }));
  }
  for (const screen of ['tournaments', 'teams', 'handicaps', 'odds', 'records', 'rules'] as const) {
    onCommand(`go-${screen}`, () => router.go({ screen }));
  }

  // Main remembers the theme, and any request but the first would hold up start-up.
  let themeInMain = preferences.theme;
  $effect(() => {
    const { theme } = preferences;
    document.documentElement.dataset.theme = theme;
    const amiss = theme !== 'system' && !matchMedia(`(prefers-color-scheme: ${theme})`).matches;
    if (amiss || theme !== themeInMain) void bridge.ask('window:theme', (themeInMain = theme));
  });

  const staged = $derived(['match', 'tournament'].includes(router.route.screen));
  onCommand('big-screen', () =>
    staged
      ? stage.set(!stage.on)
      : toasts.show('Open a match or a tournament to put it on the big screen.'),
  );
  $effect(() => {
    if (!staged) stage.set(false);
    document.documentElement.classList.toggle('big-screen', stage.on);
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
  onkeydown={runShortcut}
  ondragover={(event) => carriesFiles(event) && event.preventDefault()}
  {ondrop}
/>

<div class="app">
  {#if !stage.on}<TopBar />{/if}
  <!-- In this order, a dropped file is offered as an archive before it is read as a list. -->
  <TeamListDrop />
  <Safety />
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
