<!-- @component Chooses what kind of rule something is. Coming back to a kind finds it as it was. -->
<script lang="ts" module>
  export interface RuleKind<T> {
    readonly label: string;
    is(value: T): boolean;
    start(): T;
  }
</script>

<script lang="ts" generics="T">
  import type { Rule } from '../draft/rule';
  import ChoiceBlank from './ChoiceBlank.svelte';

  interface Props {
    rule: Rule<T>;
    label: string;
    kinds: readonly RuleKind<T>[];
  }

  const { rule, label, kinds }: Props = $props();
  const current = $derived(kinds.findIndex((kind) => kind.is(rule.value)));
  let earlier: (T | undefined)[] = [];

  function pick(index: number): void {
    earlier[current] = rule.value;
    rule.set(earlier[index] ?? (kinds[index] as RuleKind<T>).start());
  }
</script>

<!-- What is remembered lasts while the keyboard is here, since rows can change places. -->
<span onfocusout={() => (earlier = [])}>
  <ChoiceBlank
    rule={rule.as(current)}
    {label}
    options={kinds.map((kind, value) => ({ value, label: kind.label }))}
    onchange={pick}
  />
</span>
