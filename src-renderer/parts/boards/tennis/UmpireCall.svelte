<script lang="ts">
  import type { PerSide } from '../../../../src-shared/base/side';
  import type { Badge } from '../../../../src-shared/teams/team';
  import type { CourtCall } from './court-call';

  const { courtCall, teams }: { courtCall: CourtCall; teams: PerSide<Badge> } = $props();
  const { call, prize, big } = $derived(courtCall);
</script>

<p class={{ big }}>
  {#if call}<strong class="numerals">{call}</strong>{/if}
  {#if prize}
    <span>{prize.label}:</span>
    <bdi class="truncate">{teams[prize.side].name}</bdi>
  {/if}
</p>

<style>
  /* Over the tramlines, where no ball comes down. */
  p {
    position: absolute;
    inset: 0.3em 0 auto;
    display: flex;
    align-items: center;
    gap: 0.3em;
    width: fit-content;
    max-width: 100%;
    height: 1.9em;
    margin: auto;
    padding: 0 0.75em;
    border-radius: 0.45em;
    background: var(--board);
    box-shadow: 0 0.15em 0.5em #0007;
    color: var(--on-board);
    font-weight: 600;
    white-space: nowrap;
    animation: call 0.25s 0.2s cubic-bezier(0.3, 1.6, 0.6, 1) backwards;
  }
  strong {
    color: var(--lamp);
    font-size: 1.35em;
    letter-spacing: 0.03em;
    line-height: 1;
    text-transform: uppercase;
  }
  strong:not(:last-child) {
    margin-right: 0.25em;
  }
  .big {
    background: var(--lamp);
    color: var(--board);
    font-weight: 700;
  }
  .big strong {
    color: inherit;
  }
  @keyframes call {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
</style>
