export const LIMITS = {
  nameLength: 80,
  shortNameLength: 4,
  knockoutTeams: 4096,
  swissTeams: 1024,
  groupTeams: 128,
  teamFileBytes: 5 * 1024 * 1024,
} as const;
