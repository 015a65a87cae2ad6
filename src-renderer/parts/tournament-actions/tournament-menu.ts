import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
import Copy from '@lucide/svelte/icons/copy';
import CopyPlus from '@lucide/svelte/icons/copy-plus';
import Download from '@lucide/svelte/icons/download';
import Pencil from '@lucide/svelte/icons/pencil';
import Trash from '@lucide/svelte/icons/trash-2';
import type { TournamentSummary } from '../../../src-shared/tournament/summary';
import { exportArchive } from '../../state/export-archive';
import type { MenuItem } from '../../ui/option';

/** The tournament engine is loaded only when one of these is chosen, so the app starts sooner. */
const loadActions = (): Promise<typeof import('./tournament-actions')> =>
  import('./tournament-actions');

export function tournamentMenu(
  { id, finished }: Pick<TournamentSummary, 'id' | 'finished'>,
  rename: () => void,
): MenuItem[] {
  return [
    { label: 'Rename…', icon: Pencil, run: rename },
    { label: 'Duplicate', icon: Copy, run: async () => (await loadActions()).copy(id, true) },
    {
      label: 'Duplicate without results',
      icon: CopyPlus,
      run: async () => (await loadActions()).copy(id, false),
    },
    {
      label: 'Next season',
      icon: CalendarPlus,
      disabled: !finished,
      run: async () => (await loadActions()).startNextSeason(id),
    },
    {
      label: 'Export…',
      icon: Download,
      run: () => exportArchive(id),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      divided: true,
      run: async () => (await loadActions()).remove(id),
    },
  ];
}
