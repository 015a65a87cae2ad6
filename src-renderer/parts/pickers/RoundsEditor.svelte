<!-- @component Each round's name, and whether it is played on neutral ground. -->
<script lang="ts">
  import { LIMITS } from '../../../src-shared/base/limits';
  import type { Round } from '../../../src-shared/tournament/layout/plan';
  import {
    roundSettingOf,
    withRoundSetting,
  } from '../../../src-shared/tournament/layout/round-settings';
  import type { Format, RoundSetting } from '../../../src-shared/tournament/setup/format';

  interface Props {
    format: Format;
    rounds: readonly Round[];
    onchange: (format: Format) => void;
  }

  const { format, rounds, onchange }: Props = $props();
  const set = (round: Round, change: RoundSetting): void =>
    onchange(withRoundSetting(format, round, change));
</script>

<ol class="plain-list" aria-label="Rounds">
  {#each rounds as round (round.settingsKey)}
    {const { name, neutral } = $derived(roundSettingOf(format, round))}
    <li>
      <b class="truncate" title={round.usualName}>{round.usualName}</b>
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        maxlength={LIMITS.nameLength}
        aria-label="Another name for {round.usualName}"
        placeholder="Another name"
        value={name}
        oninput={({ currentTarget }) => set(round, { name: currentTarget.value })}
      />
      <label class="row">
        <input
          type="checkbox"
          aria-label="Neutral: {round.usualName}"
          checked={neutral}
          onchange={({ currentTarget }) => set(round, { neutral: currentTarget.checked })}
        />
        Neutral
      </label>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr) max-content;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3);
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  b {
    font-weight: 600;
  }
  [type='checkbox'] {
    width: 1.05rem;
    height: 1.05rem;
    accent-color: var(--accent);
  }
</style>
