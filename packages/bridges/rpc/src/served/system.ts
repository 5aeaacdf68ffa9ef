export interface Methods {
  /** Every method, with its parameters and what it does. */
  methods(): object[];
  /** The names of the bots of each game. */
  bots(): Record<string, string[]>;
}
