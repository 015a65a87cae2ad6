/** The outline of a cup, as an SVG path in a square of 24. */
export const TROPHY_PATH =
  'M7 3h10v6a5 5 0 0 1-10 0zM7 5H3v2a4 4 0 0 0 4.2 4M17 5h4v2a4 4 0 0 1-4.2 4M12 14v4M9 18h6l1 3H8z';
