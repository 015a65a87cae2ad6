/** The words that stand in a schedule's cells in place of a team, a date or a score. */

const NOTHING = /^([-–—−:?_.\s]*|tb[acd]\.?|n\/?a|null|nan|none|unknown|to be \p{L}+)$/iu;
const PUT_OFF =
  /^\(?(match |game )?(postponed|postp|ppd|pp|pst|p ?[-–:] ?p|a ?[-–:] ?a|abandoned|suspended|delayed|rescheduled|rained (out|off)|(status_)?(scheduled|postponed)|not (played|started)|unplayed|upcoming|timed|preview|to play|off)\.?\)?$/i;
const UNDER_WAY =
  /^(status_)?(live|in[ _-]?(progress|play)|paused|ht|half[ _-]?time|(1st|2nd|first|second)[ _]half)$/i;
const CALLED_OFF =
  /^\(?(match |game |status_)?(cancell?ed|canc|void|no contest|c ?[-–] ?c)\.?\)?$/i;

export function isUndecided(text: string): boolean {
  return NOTHING.test(text);
}

/** The match is still to be played. */
export function isPutOff(text: string): boolean {
  return PUT_OFF.test(text);
}

/** The match has begun, so any score is not its last. */
export function isUnderWay(text: string): boolean {
  return UNDER_WAY.test(text);
}

/** The match will never be played. */
export function isCalledOff(text: string): boolean {
  return CALLED_OFF.test(text);
}

export function isBye(text: string): boolean {
  return /^[-–(*[ ]*(bye|bye week|idle|open date|no game|spielfrei)[-–)*\] ]*$/i.test(text);
}

/** What stands between two teams, or in a column that says where the first of them plays. */
export function siteIn(text: string): 'home' | 'away' | 'neutral' | null {
  if (/^(@|at|a|away|road)$/i.test(text)) return 'away';
  if (/^\(?(n|neutral(\b.{0,30})?)\)?$|\(neutral( \w+)?\)$/i.test(text)) return 'neutral';
  return /^(h|home|vs?\.?|versus)$/i.test(text) ? 'home' : null;
}

/** How many periods of extra play a cell such as "OT", "2OT" or "aet" tells of. */
export function overtimesIn(text: string): number | null {
  const [whole, before, after] =
    /^\(?(?:f(?:inal)?\/)?(\d{1,2})? ?(?:ot|a\.?e\.?t\.?|et)(\d)?\)?$/i.exec(text) ?? [];
  return whole ? Number(before ?? after ?? 1) : null;
}
