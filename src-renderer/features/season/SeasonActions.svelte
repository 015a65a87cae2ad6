<script lang="ts">
  import Globe from '@lucide/svelte/icons/globe';
  import ListPlus from '@lucide/svelte/icons/list-plus';
  import Medal from '@lucide/svelte/icons/medal';
  import Plus from '@lucide/svelte/icons/plus';
  import Users from '@lucide/svelte/icons/users';
  import { allTournaments } from '../../../src-shared/season/open-season';
  import type { SeasonHonours } from '../../../src-shared/season/season';
  import RenameSeason from '../../parts/tournament-actions/RenameSeason.svelte';
  import { seasonMenu } from '../../parts/tournament-actions/tournament-menu';
  import { describeSeason } from '../../parts/tournament-words/summary-words';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { MenuItem } from '../../ui/option';
  import CompetitionDialog from './CompetitionDialog.svelte';
  import type { SeasonController } from './season-controller.svelte';

  interface Props {
    controller: SeasonController;
    honours: readonly SeasonHonours[];
  }

  const { controller, honours }: Props = $props();
  const { season, open, summary } = $derived(controller);
  let dialog = $state<'rename' | 'add' | null>(null);
  const onclose = (): null => (dialog = null);

  const adding: MenuItem[] = [
    { label: 'A competition for teams that qualify…', icon: ListPlus, run: () => (dialog = 'add') },
    {
      label: 'A tournament with teams of its own…',
      icon: Users,
      run: () =>
        router.go({
          screen: 'new-tournament',
          season: season.id,
          sport: summary.tournaments[0]?.sport,
        }),
    },
  ];

  async function save(): Promise<void> {
    if (!open) return;
    const { savePage } = await import('../../parts/sharing/save-page');
    await savePage({
      name: season.name,
      subtitle: describeSeason(summary),
      title: summary.title,
      tournaments: allTournaments(open),
      honours: honours
        .map(({ name, titles }) => ({ season: name, titles: titles.filter(({ group }) => !group) }))
        .filter(({ titles }) => titles.length > 0),
    });
  }
</script>

<Menu text="Add" icon={Plus} items={adding} disabled={!open} />
<Button icon={Medal} onclick={() => router.go({ screen: 'records', season: season.id })}>
  Records
</Button>
<Button icon={Globe} disabled={!open} onclick={save}>Save as a web page</Button>
<Menu label="More for this season" items={seasonMenu(season, () => (dialog = 'rename'))} />

{#if dialog === 'rename'}
  <RenameSeason {season} {onclose} />
{:else if dialog === 'add' && open}
  <CompetitionDialog {controller} {open} {onclose} />
{/if}
