import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
import Copy from '@lucide/svelte/icons/copy';
import CopyPlus from '@lucide/svelte/icons/copy-plus';
import Download from '@lucide/svelte/icons/download';
import Pencil from '@lucide/svelte/icons/pencil';
import Trash from '@lucide/svelte/icons/trash-2';
import type { TournamentSummary } from '../../src-shared/tournament/summary';
import { exportArchive } from '../safety/exporting';
import type { MenuItem } from '../ui/option';

/** The tournament engine is loaded only when one of these is chosen, so the app starts sooner. */
const keeping = (): Promise<typeof import('./keeping')> => import('./keeping');

export function keepingItems(
  { id, finished }: Pick<TournamentSummary, 'id' | 'finished'>,
  rename: () => void,
): MenuItem[] {
  return [
    { label: 'Rename…', icon: Pencil, run: rename },
    { label: 'Duplicate', icon: Copy, run: async () => (await keeping()).copy(id, true) },
    {
      label: 'Duplicate without results',
      icon: CopyPlus,
      run: async () => (await keeping()).copy(id, false),
    },
    {
      label: 'Next season',
      icon: CalendarPlus,
      disabled: !finished,
      run: async () => (await keeping()).startNextSeason(id),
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
      run: async () => (await keeping()).remove(id),
    },
  ];
}
