import type { OptionTable, Text } from '@nsi/core';
import type { Terminal } from '../terminal';

/** A drawing whose options are settled. */
export interface Picture {
  toText(): string;
  toSvg(): string;
}

/** The flags of `nsi draw` that only some drawings take. */
export interface Extras {
  readonly solution?: boolean;
  readonly watch?: boolean;
}

/** All that the command line knows of a generator. */
export interface Drawing<Options extends object = object> {
  readonly title: Text;
  readonly options: OptionTable<Options>;
  readonly extras: readonly (keyof Extras)[];
  /** What `nsi demo` shows. */
  readonly demo: { readonly options: Options; readonly solution?: boolean };
  draw(options: Options, terminal: Terminal, extras: Extras): Picture;
}
