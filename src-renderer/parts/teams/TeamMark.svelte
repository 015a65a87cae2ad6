<!-- @component A team's short name on its colour. It scales with the font size around it. -->
<script lang="ts">
  import type { Badge } from '../../../src-shared/teams/team';
  import { inkOn } from '../../../src-shared/base/colour';

  const { team }: { team: Pick<Badge, 'short' | 'colour'> } = $props();
</script>

<span
  aria-hidden="true"
  data-short={team.short}
  style:background={team.colour}
  style:color={inkOn(team.colour)}
></span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    min-width: 2.7em;
    height: 1.6em;
    padding: 0 0.25em;
    border-radius: 0.3em;
    box-shadow: inset 0 0 0 1px #8885;
    font: 600 0.92em/1 var(--font-score);
    letter-spacing: 0.04em;
    white-space: nowrap;
  }
  span::before {
    content: attr(data-short);
  }
</style>
