/** A name with a word such as "Owls" or "Ducks" in it is taken to be plural. */
const PLURAL = /[^s\s]s(?!\p{L})/iu;

/** "Owls roll", but "Dad rolls". `action` starts with its verb in the plural. */
export function does(name: string, action: string): string {
  if (PLURAL.test(name)) return `${name} ${action}`;
  return `${name} ${action.replace(/^[a-z-]+/, singular).replace(' and keep ', ' and keeps ')}`;
}

function singular(verb: string): string {
  if (verb === 'have') return 'has';
  if (verb.endsWith('ss')) return `${verb}es`;
  return verb.endsWith('ry') ? `${verb.slice(0, -1)}ies` : `${verb}s`;
}
