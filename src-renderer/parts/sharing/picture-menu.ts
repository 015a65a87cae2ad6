import Copy from '@lucide/svelte/icons/copy';
import ImageDown from '@lucide/svelte/icons/image-down';
import { reasonOf } from '../../../src-shared/base/result';
import type { Tournament } from '../../../src-shared/tournament/tournament';
import { geometryOf } from '../../../src-shared/tournament/view/geometry';
import { saveFile } from '../../state/save-text';
import { toasts } from '../../state/toasts.svelte';
import type { MenuItem } from '../../ui/option';
import { copy } from './clipboard';
import { pictureCut, picturePlanOf } from './picture/plan';

/** Saves or copies a bracket as a picture, with a cut if one is `wanted`. Empty with no bracket. */
export function pictureMenu(tournament: Tournament, wanted = Infinity): MenuItem[] {
  const geometry = geometryOf(tournament);
  if (!geometry) return [];
  const cut = pictureCut(geometry, wanted);
  const part = cut === Infinity ? 'bracket' : `last ${2 * cut}`;
  const what = `the ${part}`;

  const withPicture = (use: (picture: Blob) => Promise<unknown>) => async (): Promise<void> => {
    try {
      const { paintBracket } = await import('./picture/paint-bracket');
      await use(await paintBracket(tournament, picturePlanOf(geometry, cut)));
    } catch (error) {
      toasts.fail(`The picture could not be made. ${reasonOf(error)}`);
    }
  };
  const save = async (picture: Blob): Promise<void> => {
    const name = `${tournament.name} ${part}`;
    await saveFile({ kind: 'png', name, bytes: new Uint8Array(await picture.arrayBuffer()) });
  };
  return [
    { label: `Save ${what} as a picture…`, icon: ImageDown, run: withPicture(save) },
    {
      label: `Copy ${what} as a picture`,
      icon: Copy,
      run: withPicture((picture) => copy(picture, `Copied ${what} as a picture`)),
    },
  ];
}
