import { DEFAULT_SHEETS, sheetsFor, type SheetKind, type Subject } from './request';

export interface Offer {
  readonly sheets: readonly SheetKind[];
  readonly rounds: readonly { readonly id: string; readonly name: string }[];
  first(round: string | null): SheetKind;
}

export function offerFor(subject: Subject): Offer {
  return { sheets: sheetsFor(subject.kind), rounds: [], first: () => DEFAULT_SHEETS[subject.kind] };
}
