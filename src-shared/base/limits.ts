export const LIMITS = {
  nameLength: 80,
  shortNameLength: 4,
  knockoutTeams: 4096,
  swissTeams: 1024,
  groupTeams: 128,
  /** In a schedule of one's own, whose tables may also be as large as a Swiss. */
  fixtures: 20_000,
  rounds: 1000,
  teamFileBytes: 5 * 1024 * 1024,
} as const;
