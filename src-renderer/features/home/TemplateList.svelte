<script lang="ts">
  import { SAMPLE, TEMPLATES } from '../../../src-shared/tournament/setup/templates';
  import { startTemplate } from '../../parts/tournament-actions/tournament-actions';
  import { router } from '../../state/router.svelte';

  const { sample }: { sample: boolean } = $props();
  const templates = $derived(sample ? [SAMPLE, ...TEMPLATES] : TEMPLATES);

  /** A small drawing of each template, as one SVG path. */
  const EMBLEMS = new Map([
    [
      'national',
      'M2 4h9v8H2M11 8h9v16h-9M2 20h9v8H2M20 16h24M62 4h-9v8h9M53 8h-9v16h9M62 20h-9v8h9',
    ],
    ['open', 'M3 3h58v26H3zM3 7h58M3 25h58M32 0v32M17 7v18M47 7v18M17 16h30'],
    ['groups', 'M2 2h20v11H2zM2 19h20v11H2zM2 7.5h20M2 24.5h20M27 7.5h15v17H27M42 16h16'],
    ['family', 'M2 2h56v28H2zM2 9h56M2 16h56M2 23h56M30 2v28M44 2v28'],
  ]);
  const BRACKET = 'M2 3h16v9H2M18 7.5h18v17H18M2 20h16v9H2M36 16h20';
</script>

<section class="stack" aria-labelledby="templates">
  <h2 id="templates">Start one in a click</h2>
  <ul class="plain-list">
    {#each templates as template (template.id)}
      <li class="card">
        <svg viewBox="0 0 64 32" aria-hidden="true">
          <path d={EMBLEMS.get(template.id) ?? BRACKET} />
        </svg>
        <button
          type="button"
          class="start"
          onclick={({ detail: clicks }) => clicks < 2 && startTemplate(template)}
        >
          {template.label}
        </button>
        <p class="soft small grow">{template.hint}</p>
        <button
          type="button"
          class="link small"
          aria-label="Change it first: {template.label}"
          onclick={() => router.go({ screen: 'new-tournament', template: template.id })}
        >
          Change it first
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
    gap: var(--space-3);
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: start;
    gap: var(--space-1);
    padding-block: var(--space-3);
  }
  li:has(.start:hover) {
    border-color: var(--accent);
  }
  svg {
    height: 1.9rem;
    margin-block: var(--space-1);
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.8;
  }
  .start {
    padding: 0;
    border: 0;
    background: none;
    font: 700 1.05rem/1.25 var(--font-display);
    text-align: start;
  }
  /* Stretches the button over the whole card. */
  .start::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .link {
    position: relative;
  }
</style>
