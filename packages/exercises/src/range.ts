/** The integers from 0 to `length`, excluded. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
