<!-- @component The court from above. It only pictures what the dice and the commentary say. -->
<script lang="ts">
  import { SIDES, type PerSide } from '../../../../src-shared/base/side';
  import type { Badge } from '../../../../src-shared/teams/team';
  import { COURT, GROUND, RACKET, type CourtScene, type Spot } from './flight';

  const { scene, teams }: { scene: CourtScene; teams: PerSide<Badge> } = $props();
  const { flight, trail, players } = $derived(scene);
  const { baseline, service, singles, doubles } = COURT;
  const LINES = [
    `M${-baseline} ${-singles}H${baseline}M${-baseline} ${singles}H${baseline}`,
    `M${-service} ${-singles}V${singles}M${service} ${-singles}V${singles}`,
    `M${-service} 0H${service}M${-baseline} 0h0.5M${baseline} 0h-0.5`,
  ].join('');
  const POST = doubles + 0.7;
  const placed = ({ x, y }: Spot): string => `${x}px ${y}px`;
</script>

<svg viewBox="{-GROUND.x} {-GROUND.y} {2 * GROUND.x} {2 * GROUND.y}" aria-hidden="true">
  <rect class="surface" x={-baseline} y={-doubles} width={2 * baseline} height={2 * doubles} />
  <path class="lines" d={LINES} />
  <path class="net-shadow" d="M0.25 {-POST}V{POST}" />
  <path class="net" d="M0 {-POST}V{POST}" />
  {#each [-POST, POST] as cy (cy)}<circle class="post" {cy} r="0.26" />{/each}

  {#if trail}
    {#key placed(trail.to)}
      <g class={['trail', { good: trail.good }]}>
        <line x1={trail.from.x} y1={trail.from.y} x2={trail.to.x} y2={trail.to.y} />
        <ellipse cx={trail.to.x} cy={trail.to.y} rx="0.55" ry="0.36" />
      </g>
    {/key}
  {/if}

  {#each SIDES as side (side)}
    <g class="player" style:translate={placed(players[side])}>
      <g transform={side === 'home' ? undefined : 'rotate(180)'}>
        <g class="racket" transform="translate({RACKET.x} {RACKET.y}) rotate(24)">
          <path d="M-1.2 0h0.5" />
          <ellipse rx="0.7" ry="0.52" />
        </g>
        <circle r="0.85" fill={teams[side].colour} />
      </g>
    </g>
  {/each}

  {#key flight.place}
    <g
      class="flight"
      style:--from={placed(flight.from)}
      style:--via={placed(flight.via)}
      style:--loft={flight.loft}
      style:translate={placed(flight.to)}
    >
      <ellipse class="shade" cx="0.15" cy="0.3" rx={flight.ball ? 0.9 : 0.5} ry="0.5" />
      <g class="ball">
        <circle r={flight.ball ? 0.92 : 0.5} />
        {#if flight.ball}<text class="numerals" y="0.46">{flight.ball}</text>{/if}
      </g>
    </g>
  {/key}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .surface {
    fill: light-dark(#b4552d, #8f4324);
  }
  .surface,
  .lines {
    stroke: #fbf3e2;
    stroke-width: 0.13;
  }
  .net {
    stroke: #fffdf6;
    stroke-width: 0.22;
  }
  .net-shadow {
    stroke: #0005;
    stroke-width: 0.45;
  }
  .post {
    fill: #fffdf6;
  }
  .trail {
    color: #ffd0c9;
    animation: appear 0.25s 0.25s backwards;
  }
  .good {
    color: var(--ball);
  }
  .trail line {
    stroke: currentColor;
    stroke-dasharray: 0.01 0.5;
    stroke-linecap: round;
    stroke-width: 0.2;
  }
  .trail ellipse {
    fill: #0003;
    stroke: currentColor;
    stroke-width: 0.12;
  }
  .player {
    stroke: #fffdf6;
    stroke-width: 0.16;
    transition: translate 0.35s ease-out;
  }
  .racket {
    fill: #fff3;
  }
  .flight {
    animation: fly 0.45s linear;
  }
  .shade {
    fill: #0005;
  }
  .ball {
    animation: loft 0.45s;
  }
  .ball circle {
    fill: var(--ball);
    stroke: var(--on-ball);
    stroke-width: 0.06;
  }
  text {
    fill: var(--on-ball);
    font-size: 1.3px;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  @keyframes fly {
    from {
      translate: var(--from);
    }
    65% {
      translate: var(--via);
    }
  }
  @keyframes loft {
    from {
      animation-timing-function: ease-out;
    }
    45% {
      scale: calc(1 + var(--loft) * 0.5);
      translate: 0 calc(var(--loft) * -2.4px);
      animation-timing-function: ease-in;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
