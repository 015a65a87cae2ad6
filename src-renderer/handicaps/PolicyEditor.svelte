<!-- @component How a tournament's handicaps follow from who is playing, with their chances. -->
<script lang="ts">
  import {
    defaultPolicy,
    POLICY_KINDS,
    type Policy,
    type PolicyKind,
  } from '../../src-shared/handicap/policy';
  import { fixedHandicaps } from '../../src-shared/handicap/presets';
  import { meetingChance, standardTerms } from '../../src-shared/match/terms';
  import { SIDE_LABELS, type PerSide } from '../../src-shared/side';
  import type { Settings } from '../../src-shared/sports/settings';
  import type { Sport } from '../../src-shared/sports/sport';
  import ChanceMeter from '../odds/ChanceMeter.svelte';
  import Select from '../ui/Select.svelte';
  import SettingsForm from '../ui/SettingsForm.svelte';
  import DesignButton from './DesignButton.svelte';
  import GradedEditor from './GradedEditor.svelte';
  import PresetTools from './PresetTools.svelte';
  import Sides from './Sides.svelte';

  interface Props {
    sport: Sport;
    rules: Settings;
    value: Policy;
    /** The number of teams, where that is known. */
    field?: number;
    /** Whether to offer saved handicaps, and saving. */
    presets?: boolean;
    onchange: (policy: Policy) => void;
  }

  const { sport, rules, value, field = 0, presets = true, onchange }: Props = $props();
  const EXAMPLE_FIELD = 16;
  const KINDS = Object.entries(POLICY_KINDS).map(([kind, words]) => ({
    value: kind as PolicyKind,
    ...words,
  }));

  /** What was last set under each sport and kind, so that a look at another loses nothing. */
  const drafts: Record<string, Policy> = {};

  function pickKind(kind: PolicyKind): void {
    drafts[`${sport.id} ${value.kind}`] = value;
    onchange(drafts[`${sport.id} ${kind}`] ?? defaultPolicy(sport, kind));
  }

  const { defaults, describe, stepUp } = $derived(sport.handicap);
  const meeting = $derived(
    standardTerms(sport, {
      rules,
      handicaps: fixedHandicaps(sport, value) ?? {
        home: value.kind === 'team-and-home' ? stepUp(defaults) : defaults,
        visitor: defaults,
      },
    }),
  );
  const setSides = (handicaps: PerSide<Settings>): void => onchange({ kind: 'home', handicaps });
</script>

<div class="stack">
  <Select label="Handicap policy" value={value.kind} options={KINDS} onchange={pickKind} />

  {#if value.kind === 'home'}
    <Sides {sport} {meeting} onchange={setSides} />
  {:else if value.kind === 'graded'}
    <GradedEditor
      {sport}
      {rules}
      field={field < 2 ? EXAMPLE_FIELD : field}
      upsetRate={value.upsetRate}
      onchange={(upsetRate) => onchange({ kind: 'graded', upsetRate })}
    />
  {:else}
    {#if value.kind === 'even'}
      <SettingsForm
        label="Everyone’s handicap"
        spec={sport.handicap}
        value={value.handicap}
        onchange={(handicap) => onchange({ kind: 'even', handicap })}
      />
    {:else}
      <p class="small">
        Between two teams without one:
        <span class="soft">
          Home: {describe(meeting.handicaps.home)}. Visitors: {describe(defaults)}.
        </span>
      </p>
    {/if}
    <ChanceMeter chance={meetingChance(sport, meeting)} names={SIDE_LABELS} digits={1} />
  {/if}

  {#if presets || value.kind === 'home'}
    <div class="row wrap">
      {#if value.kind === 'home'}<DesignButton {sport} {meeting} onapply={setSides} />{/if}
      {#if presets}<PresetTools {sport} {value} onpick={onchange} />{/if}
    </div>
  {/if}
</div>
