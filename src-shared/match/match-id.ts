/** The id under which the match of a tournament's meeting is stored: "cup/k2.1". */
export function matchIdOf(tournamentId: string, meetingId: string): string {
  return `${tournamentId}/${meetingId}`;
}

/** The inverse of `matchIdOf`. Null for a quick match, which belongs to no tournament. */
export function parseMatchId(id: string): { tournamentId: string; meetingId: string } | null {
  const slash = id.lastIndexOf('/');
  return slash < 0 ? null : { tournamentId: id.slice(0, slash), meetingId: id.slice(slash + 1) };
}
