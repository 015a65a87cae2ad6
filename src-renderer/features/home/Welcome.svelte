<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import Play from '@lucide/svelte/icons/play';

  import Die from '../../parts/dice/Die.svelte';
  import { router } from '../../state/router.svelte';
  import Button from '../../ui/Button.svelte';

  const THROW = [
    { face: 6, x: 30, y: 22, turn: -11, size: 5.6 },
    { face: 6, x: 58, y: 34, turn: 13, size: 5.6, marked: true },
    { face: 3, x: 8, y: 58, turn: 24, size: 2.9 },
    { face: 5, x: 42, y: 72, turn: -20, size: 2.9 },
    { face: 1, x: 82, y: 8, turn: 34, size: 2.6 },
  ];

  async function trySample(): Promise<void> {
    await (await import('../../parts/tournament-actions/tournament-actions')).startTemplate();
  }
</script>

<section aria-labelledby="welcome">
  <div class="stack">
    <h2 id="welcome">Pick your teams.<br />Roll for the title.</h2>
    <p>
      Run a whole tournament of dice basketball, tennis, soccer or a game of your own. Play on
      screen or with real dice, give the underdog a chance, and print the box scores.
    </p>
    <div class="row wrap">
      <Button look="primary" size="large" icon={Play} onclick={trySample}>
        Try a sample tournament
      </Button>
      <Button size="large" icon={Dices} onclick={() => router.go({ screen: 'quick-match' })}>
        Quick match
      </Button>
    </div>
  </div>
  <div class="throw">
    {#each THROW as { face, x, y, turn, size, marked }, place (place)}
      <span style:left="{x}%" style:top="{y}%" style:rotate="{turn}deg" style:--die="{size}rem">
        <Die {face} look={marked ? 'marked' : 'plain'} tumble={place} decorative />
      </span>
    {/each}
  </div>
</section>

<style>
  section {
    --focus: var(--lamp);
    --gap: var(--space-4);
    display: grid;
    grid-template-columns: 1fr 21rem;
    gap: var(--space-5);
    padding: var(--space-6);
    border-radius: var(--radius-l);
    background: var(--felt);
    color: var(--on-felt);
    box-shadow: inset 0 0 4rem #0005;
  }
  h2 {
    font-size: 2.4rem;
    line-height: 1.1;
  }
  p {
    max-width: 34rem;
    color: var(--on-felt-soft);
    font-size: 1.1rem;
  }
  .throw {
    position: relative;
  }
  span {
    position: absolute;
  }
</style>
