<script lang="ts">
  import { facesSetting } from '../../../../src-shared/sports/definition/amounts';
  import FacesPicker from '../../../parts/pickers/FacesPicker.svelte';
  import type { Rule } from '../draft/rule';

  const { rule, label }: { rule: Rule<readonly number[]>; label: string } = $props();
</script>

<div data-rule={rule.path.join('.')}>
  <FacesPicker
    {label}
    hideLabel
    value={facesSetting(rule.value)}
    onchange={(faces) => rule.set([...faces].map(Number))}
  />
</div>

<style>
  div {
    --control: 1.9rem;
    position: relative;
    display: inline-block;
    margin-inline: 0.15rem;
    vertical-align: middle;
  }
</style>
