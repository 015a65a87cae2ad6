import type { Component } from 'svelte';

/** Import each by its own path, `@lucide/svelte/icons/play`: the index makes builds slow. */
export type Icon = Component<{ size?: number | string; 'aria-hidden'?: 'true' }>;
