/** One sentence by signature: `name(needed, optional?)`, or `NAME` alone for a constant. */
export type Listing = Readonly<Record<string, string>>;

export interface Entry {
  readonly name: string;
  readonly parameters: readonly string[];
  /** How many of the first parameters must be given. */
  readonly required: number;
  readonly isConstant: boolean;
  readonly summary: string;
}

export function entriesOf(listing: Listing): Entry[] {
  return Object.entries(listing).map(([signature, summary]) => {
    const [name, ...parameters] = signature.split(/[(), ]+/).filter(Boolean);
    return {
      name,
      parameters: parameters.map((parameter) => parameter.replace('?', '')),
      required: parameters.filter((parameter) => !parameter.endsWith('?')).length,
      isConstant: name === signature,
      summary,
    };
  });
}
