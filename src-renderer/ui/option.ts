import type { Icon } from './icon';

export interface Option<T> {
  readonly value: T;
  readonly label: string;
  readonly hint?: string;
  readonly disabled?: boolean;
}

export interface MenuItem {
  readonly label: string;
  readonly icon?: Icon;
  readonly danger?: boolean;
  readonly disabled?: boolean;
  /** Draws a line above the item. */
  readonly divided?: boolean;
  run(): unknown;
}
