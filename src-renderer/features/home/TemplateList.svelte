<script lang="ts">
  import { SEASON_TEMPLATES } from '../../../src-shared/season/templates';
  import { SAMPLE, TEMPLATES } from '../../../src-shared/tournament/setup/templates';
  import { startSeasonTemplate } from '../../parts/tournament-actions/season-actions';
  import { startTemplate } from '../../parts/tournament-actions/tournament-actions';
  import { newId } from '../../state/ids';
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
    [
      'college-season',
      'M2 2h14v7H2zM2 12.5h14v7H2zM2 23h14v7H2zM16 5.5h9M16 16h9M16 26.5h9M25 5.5h12v21H25M25 16h24M49 9v14M49 9h12M49 23h12',
    ],
    [
      'divisions',
      'M2 2h38v11H2zM2 19h38v11H2zM2 7.5h38M2 24.5h38M49 26V6l-4 5M49 6l4 5M59 6v20l-4-5M59 26l4-5',
    ],
    ['own-season', 'M2 5h34v25H2zM2 12h34M10 2v6M28 2v6M52 10v16M44 18h16'],
  ]);
  const BRACKET = 'M2 3h16v9H2M18 7.5h18v17H18M2 20h16v9H2M36 16h20';
</script>

{#snippet card(id: string, label: string, hint: string, start: () => unknown)}
  <svg viewBox="0 0 64 32" aria-hidden="true"><path d={EMBLEMS.get(id) ?? BRACKET} /></svg>
  <button type="button" class="start" onclick={({ detail: clicks }) => clicks < 2 && start()}>
    {label}
  </button>
  <p class="soft small grow">{hint}</p>
{/snippet}

<section class="stack" aria-labelledby="templates">
  <h2 id="templates">Start one in a click</h2>
  <ul class="plain-list">
    {#each templates as template (template.id)}
      <li class="card">
        {@render card(template.id, template.label, template.hint, () => startTemplate(template))}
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

<section class="stack" aria-labelledby="seasons">
  <h2 id="seasons">Or play a whole season</h2>
  <ul class="plain-list">
    {#each SEASON_TEMPLATES as template (template.id)}
      <li class="card">
        {@render card(template.id, template.label, template.hint, () =>
          startSeasonTemplate(template),
        )}
      </li>
    {/each}
    <li class="card">
      {@render card('own-season', 'New season', 'Your own teams, conferences and schedule.', () =>
        router.go({ screen: 'new-tournament', season: newId() }),
      )}
    </li>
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
