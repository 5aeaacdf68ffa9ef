import type { Card } from '@nsi/cards';

/** Bottom card first: the next to be played is the last. */
export type Pile = readonly Card[];
