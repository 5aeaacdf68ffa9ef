/** A camelCase name with another separator: `landingRow` and `_` give `landing_row`. */
export function joinWords(name: string, separator: string): string {
  return name.replace(/[A-Z]/g, (letter) => separator + letter.toLowerCase());
}
