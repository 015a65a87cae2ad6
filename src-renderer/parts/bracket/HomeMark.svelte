<span title="Home" aria-hidden="true"></span>

<style>
  /* A little house with an H in it. */
  span {
    display: inline-grid;
    flex: none;
    place-items: end center;
    width: 1.5em;
    height: 1.6em;
    background: var(--ink-soft);
    color: var(--card);
    font: 800 0.62em/1.25 var(--font);
    clip-path: polygon(50% 0, 100% 36%, 100% 100%, 0 100%, 0 36%);
  }
  span::before {
    content: 'H';
  }
</style>
