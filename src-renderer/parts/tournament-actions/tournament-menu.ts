import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
import CalendarRange from '@lucide/svelte/icons/calendar-range';
import Copy from '@lucide/svelte/icons/copy';
import CopyPlus from '@lucide/svelte/icons/copy-plus';
import Download from '@lucide/svelte/icons/download';
import Pencil from '@lucide/svelte/icons/pencil';
import Trash from '@lucide/svelte/icons/trash-2';
import { seasonWith, type Season } from '../../../src-shared/season/season';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { exportArchive } from '../../state/export-archive';
import { library } from '../../state/library.svelte';
import { router } from '../../state/router.svelte';
import type { MenuItem } from '../../ui/option';

/** The tournament engine is loaded only when one of these is chosen, so the app starts sooner. */
const loadActions = (): Promise<typeof import('./tournament-actions')> =>
  import('./tournament-actions');

const loadSeasonActions = (): Promise<typeof import('./season-actions')> =>
  import('./season-actions');

export function seasonMenu({ id }: Season, rename: () => void): MenuItem[] {
  return [
    { label: 'Rename…', icon: Pencil, run: rename },
    { label: 'Export…', icon: Download, run: () => exportArchive(id) },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      divided: true,
      run: async () => (await loadSeasonActions()).removeSeason(id),
    },
  ];
}

export function tournamentMenu(
  { id, finished }: Pick<TournamentSummary, 'id' | 'finished'>,
  rename: () => void,
): MenuItem[] {
  const season = seasonWith(library.seasons, id);
  const common: MenuItem[] = [
    { label: 'Rename…', icon: Pencil, run: rename },
    { label: 'Duplicate', icon: Copy, run: async () => (await loadActions()).copy(id, true) },
    {
      label: 'Duplicate without results',
      icon: CopyPlus,
      run: async () => (await loadActions()).copy(id, false),
    },
  ];
  const exporting = { label: 'Export…', icon: Download, run: () => exportArchive(id) };
  // A season rolls its tournaments over, and removes them, itself.
  if (season) {
    const open = (): void => router.go({ screen: 'season', id: season.id });
    return [...common, exporting, { label: 'Open its season', icon: CalendarRange, run: open }];
  }
  return [
    ...common,
    {
      label: 'Build a season on it',
      icon: CalendarRange,
      run: async () => (await loadSeasonActions()).buildSeasonOn(id),
    },
    {
      label: 'Next season',
      icon: CalendarPlus,
      disabled: !finished,
      run: async () => (await loadActions()).startNextSeason(id),
    },
    exporting,
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      divided: true,
      run: async () => (await loadActions()).remove(id),
    },
  ];
}
