import { GameError } from '@nsi/core';
import { SEARCH } from './search.generated';

/** What `assembly/index.ts` exports. Sets of cells are 64-bit integers. */
export interface Search {
  readonly nodes: { readonly value: bigint };
  allocate(megabytes: number): number;
  allowNodes(budget: bigint): void;
  hasFour(cells: bigint): number;
  probe(mover: bigint, filled: bigint, bar: number): number;
}

// Every runtime has this, but TypeScript only declares it along with the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Search };
};

/** Thrown through the search when its budget is spent. */
export class OutOfNodes extends Error {}

let compiled: object | undefined;

/** A search with an empty table of its own. */
export function createSearch(megabytes: number): Search {
  compiled ??= new WebAssembly.Module(Uint8Array.from(SEARCH));
  const outOfNodes = (): never => {
    throw new OutOfNodes();
  };
  const search = new WebAssembly.Instance(compiled, { search: { outOfNodes } }).exports;
  if (search.allocate(megabytes)) return search;
  const text = {
    fr: `Pas assez de mémoire pour une table de ${megabytes} Mo : réduisez tableMegabytes.`,
    en: `Not enough memory for a table of ${megabytes} MB: lower tableMegabytes.`,
  };
  throw new GameError('bad-options', text, { option: 'tableMegabytes' });
}

/** Joins the columns' bytes into one integer. */
export function cellsOf(columns: readonly number[]): bigint {
  return columns.reduceRight((cells, column) => (cells << 8n) | BigInt(column), 0n);
}
