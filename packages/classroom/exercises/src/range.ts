/** The integers from 0 to `length`, excluded. */
export function range(length: number): number[] {
  const integers: number[] = [];
  while (integers.length < Math.floor(length)) integers.push(integers.length);
  return integers;
}
