import type { Option } from '../../../ui/option';

/** The phrases for a rule that a game either has or leaves out. */
export function yesOrNo(yes: string, no: string): Option<boolean | undefined>[] {
  return [
    { value: undefined, label: no },
    { value: true, label: yes },
  ];
}
